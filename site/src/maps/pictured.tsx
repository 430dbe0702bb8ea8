import { MapPicture } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useAnswer } from "#ui";
import { store } from "../store/store.js";

export const pictureOf = async (id: string | undefined) => (id ? (await import("./pictures.js")).read(id) : undefined);

/** Lays a stored picture under the maps inside. Without it they are still drawn. */
export function Pictured({ id, children }: { id: string | undefined; children: ComponentChildren }) {
  const { value, fresh } = useAnswer(`${id} ${store.records.has(id ?? "")}`, () => pictureOf(id));
  return <MapPicture.Provider value={fresh ? value : undefined}>{children}</MapPicture.Provider>;
}
