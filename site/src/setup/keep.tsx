import { Panel } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { Problems } from "#ui";
import { detailOf, plainly } from "../names.js";
import { same } from "../same.js";
import { chooseRules, freeName, type Keepable, keep, keptFor, namesTaken } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";
import { tell } from "../toast.js";
import { Button, NameField } from "../ui.js";
import { say, when } from "../words.js";

export interface Keeping extends Keepable {
  /** The ids of the kept things that it came from. */
  origins: (string | undefined)[];
  onKept?(id: string): void;
}

/** What it might be meant to replace: what it came from, and whatever has its name. */
const rivalsOf = ({ kind, name, setup, origins }: Keeping) =>
  keptFor(kind, setup.rules).filter((old) => origins.includes(old.id) || plainly(old.name) === plainly(name));

function keepAs(keeping: Keeping, name: string, old?: SetupRecord): void {
  const id = keep({ ...keeping, name }, old);
  keeping.onKept?.(id);
  tell(say(old ? "site.keep.replaced" : "site.keep.done", { name }));
}

/** Keeps it if that changes nothing else. False if the GM must be asked. */
export function keptAtOnce(keeping: Keeping): boolean {
  const rivals = rivalsOf(keeping);
  const twin = rivals.find(({ setup }) => same(setup, { combatants: [], ...keeping.setup }));
  if (twin) {
    if (twin.kind === "rules") chooseRules(twin.setup.rules, twin.id);
    keeping.onKept?.(twin.id);
    tell(say("site.keep.already", { name: twin.name }));
  } else if (!rivals.length) keepAs(keeping, keeping.name);
  return !!twin || !rivals.length;
}

/** Asks whether something takes the place of what is kept, or goes beside it. */
export function KeepPanel({ keeping, onClose }: { keeping: Keeping; onClose(): void }) {
  const [name, setName] = useState(() => freeName(keeping));
  const taken = namesTaken(keeping).has(plainly(name));
  const finish = (as: string, old?: SetupRecord) => {
    keepAs(keeping, as, old);
    onClose();
  };
  return (
    <Panel
      title={say("site.keep.title")}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!name.trim() || taken} onClick={() => finish(name.trim())}>
          {say("site.keep.both")}
        </Button>
      }
    >
      <small>{say("site.keep.help")}</small>
      <ul class="rows">
        {rivalsOf(keeping).map((old) => (
          <li key={old.id}>
            <div>
              <bdi>{old.name}</bdi>{" "}
              <small>
                {detailOf(old)} · {when(old.updated)}
              </small>
            </div>
            <Button
              kind="quiet"
              label={say("site.keep.replaceName", { name: old.name })}
              onClick={() =>
                finish(old.kind === "creature" ? freeName(keeping, namesTaken(keeping, old.id)) : old.name, old)
              }
            >
              {say("site.keep.replace")}
            </Button>
          </li>
        ))}
      </ul>
      <NameField label={say("site.keep.newName")} value={name} onChange={setName} />
      {taken && <Problems list={[{ message: say("site.keep.taken") }]} />}
    </Panel>
  );
}
