const TYPES: Record<string, string> = { json: "application/json", csv: "text/csv", tsv: "text/tab-separated-values" };

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[name.split(".").pop() ?? ""] ?? "text/plain" }));
  link.download = name.replace(/[\\/:*?"<>|]/g, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
