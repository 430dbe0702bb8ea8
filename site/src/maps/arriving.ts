import { go, route } from "../route.js";
import { Signal } from "../signal.js";
import { store } from "../store/store.js";

export const isMapFile = ({ name, type }: File) => /\.(dd2vtt|df2vtt|uvtt)\b/i.test(name) || type.startsWith("image/");

/** The file that is on its way to the map page. */
class Arriving extends Signal {
  file: File | undefined;

  set(file?: File): void {
    this.file = file;
    this.changed();
  }
}
export const arriving = new Arriving();

/** A file becomes the map of the setup that is open, or else a new one in the Library. */
export function openMapFile(file: File): void {
  const [page, id = "", ...rest] = route();
  arriving.set(file);
  if (page === "setup" && store.records.get(id)?.kind === "setup") go(["map", id, ...rest].join("/"));
  else if (page !== "map") go("map/new");
}

/** A browser would otherwise leave the app to show a dropped file. */
export function takeDrops(): void {
  const ours = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes("Files") && !(target as Element).matches?.("input[type=file]");
  addEventListener("dragover", (event) => ours(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !ours(event)) return;
    event.preventDefault();
    const [page = ""] = route();
    if (page === "map" || (isMapFile(file) && !["players", "join"].includes(page))) openMapFile(file);
  });
}
