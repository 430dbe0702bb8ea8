import type { Refuse } from "./error.js";

/** How each kind of picture starts, read a byte to a character. */
const STARTS = { "image/png": /^\x89PNG/, "image/jpeg": /^\xff\xd8\xff/, "image/webp": /^RIFF.{4}WEBP/s };

export const imageType = (start: string) => Object.entries(STARTS).find(([, mark]) => mark.test(start))?.[0];

/** The picture that a file holds in base64. */
export function imageIn(value: unknown, refuse: Refuse): Blob | null {
  if (value === undefined || value === null || value === "") return null;
  let binary = "";
  try {
    binary = atob(String(value).replace(/^data:[^,]*,/, ""));
  } catch {
    // It then has no type either.
  }
  const type = imageType(binary.slice(0, 12)) ?? refuse("mapfile.badImage", { path: "image" });
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes], { type });
}
