import { editParty, followEdit } from "../evening/party.js";
import { membersOf } from "../names.js";
import { differences } from "../same.js";
import type { SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { cuesAfter, planAfter } from "./plan.js";

const STEPS_KEPT = 200;

type Content = Pick<SetupRecord, "name" | "setup" | "origins" | "plan" | "picture">;
const contentOf = ({ name, setup, origins, plan, picture }: SetupRecord): Content => ({
  name,
  setup,
  origins,
  plan,
  picture,
});

/** The changes made to one setup during this visit, to undo and redo. */
export class Edits {
  static #all = new Map<string, Edits>();
  #past: Content[] = [];
  #future: Content[] = [];
  /** The field being typed in. A run of keystrokes there is one step. */
  #typing: string | undefined;

  private constructor(private id: string) {}

  static of(id: string): Edits {
    const edits = Edits.#all.get(id) ?? new Edits(id);
    Edits.#all.set(id, edits);
    return edits;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** `from` has, for each row of a changed setup, the row that it was. Without it no row has moved. */
  change(change: Partial<Content>, from?: (number | undefined)[]): void {
    const before = contentOf(this.#record());
    const paths = differences(before, { ...before, ...change });
    if (!paths.length) return;
    const typed = paths.length === 1 && document.activeElement?.matches("input[type=text], textarea");
    const field = typed ? paths[0] : undefined;
    if (!field || field !== this.#typing) this.#past = [...this.#past, before].slice(-STEPS_KEPT);
    [this.#typing, this.#future] = [field, []];
    const { setup } = change;
    const rows = from ?? (setup ? [...membersOf(setup).keys()] : []);
    const plan = setup && before.plan && planAfter(before.plan, before.setup, setup, rows);
    // Cues that the change itself gives name the combatants as they are now.
    const cues = setup?.cues && setup.cues === before.setup.cues && cuesAfter(before.setup, setup, rows);
    this.#save({ ...(plan && { plan }), ...change, ...(cues && { setup: { ...setup, cues } }) });
  }

  undo = () => this.#step(this.#past, this.#future);
  redo = () => this.#step(this.#future, this.#past);

  #step(from: Content[], to: Content[]): void {
    const content = from.pop();
    if (!content) return;
    to.push(contentOf(this.#record()));
    this.#typing = undefined;
    this.#save(content);
  }

  #record = () => store.records.get(this.id) as SetupRecord;

  #save(change: Partial<Content>): void {
    const before = store.records.get(this.id);
    if (before?.kind === "evening") {
      const { plan, picture, ...party } = change;
      editParty(before, party);
      return;
    }
    store.save({ ...(before as SetupRecord), ...change, edited: true });
    if (change.setup) followEdit(before as SetupRecord, change.setup);
  }
}
