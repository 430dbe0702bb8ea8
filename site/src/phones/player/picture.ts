import type { Client } from "fray-engine/together";
import { useRef } from "preact/hooks";
import { useAnswer } from "#ui";

/** The picture under the fight's map. It is fetched once, or again if the link broke part way. */
export function usePicture(client: Client | undefined): Blob | undefined {
  const { status, fight } = client?.state ?? {};
  const id = fight?.view.map?.bounds && fight.id;
  const kept = useRef<{ id: string; picture: Blob | null }>(undefined);
  useAnswer(`${id} ${status}`, async () => {
    if (client && id && status === "ready" && kept.current?.id !== id) {
      const picture = await client.picture();
      if (client.state.fight?.id === id) kept.current = { id, picture };
    }
  });
  return (kept.current?.id === id && kept.current?.picture) || undefined;
}
