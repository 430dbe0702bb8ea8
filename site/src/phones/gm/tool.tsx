import { useEffect, useRef } from "preact/hooks";
import { Icon, useChanges } from "#ui";
import { useAwake } from "../../../../js/ui/src/screen/awake.js";
import { tell } from "../../toast.js";
import { say as saySite } from "../../words.js";
import { say } from "../words.js";
import { nameOf } from "./guests.js";
import { TablePanel } from "./panel.js";
import { type Place, table } from "./table.js";

/** The Invite button once the table's code is loaded: it counts the phones, and tells the GM of any that knocks. */
export function TableTool({ place, open, setOpen }: { place: Place; open: boolean; setOpen(open: boolean): void }) {
  useChanges(table);
  useEffect(() => table.follow(place), [place.session, place.evening?.id]);
  const guests = table.host?.guests ?? [];
  const seated = guests.filter(({ admitted }) => admitted);
  const away = seated.filter(({ connected }) => !connected);
  const waiting = guests.filter(({ admitted }) => !admitted);
  useAwake(guests.some(({ connected }) => connected));

  const told = useRef(new Set<string>());
  useEffect(() => {
    const newcomer = waiting.find(({ id }) => !told.current.has(id));
    for (const { id } of waiting) told.current.add(id);
    if (!newcomer || open) return;
    tell(say("phones.knocking", { name: nameOf(newcomer) }), { action: [say("phones.see"), () => setOpen(true)] });
  });
  const unshown = !!place.session && away.length < seated.length && !table.shows(place);
  useEffect(() => {
    if (unshown && !open) tell(say("phones.unshown"), { action: [say("phones.showIt"), () => table.showPlace(place)] });
  }, [unshown]);

  return (
    <>
      <button
        type="button"
        class={`f-tool ${away.length || waiting.length || unshown ? "phones-missing" : ""}`}
        title={away.length ? say("phones.away", { names: away.map(nameOf) }) : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon name="plus" />
        {saySite("site.invite")}
        {seated.length > 0 && ` ${seated.length - away.length}/${seated.length}`}
      </button>
      {open && <TablePanel place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
