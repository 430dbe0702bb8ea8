import type { Action, Answer, Field, Question } from "fray-engine";
import { useState } from "preact/hooks";
import { Fold } from "../base/bits.js";
import { nameIn } from "../base/names.js";
import { asValues, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { FieldsForm, gist } from "../sheet/form.js";
import { ownFields, type Table } from "../table/table.js";
import { Keypad } from "./keypad.js";
import { askedFor, Chances } from "./odds.js";

/** A choice may offer every stat and skill, so only this many show at first. */
const FIRST_OPTIONS = 3;

interface Props {
  table: Table;
  question: Question;
  /** What the engine lists now, which for a question is its answers. */
  actions: Action[];
}

/** The open question: a keypad for dice, or its options with their odds. */
export function Asking(props: Props) {
  const { table, question } = props;
  const { view, port } = table;
  const say = useSay();
  const answer = (fields: Partial<Answer>) => table.send({ ...fields, type: "answer", question: question.id });
  const waitingFor = question.by === "gm" ? say("ui.gm") : (nameIn(view, question.by) ?? say("ui.someone"));
  const roll = JSON.stringify([port.id ?? location.href, view.revision, question.id, question.by, question.dice]);
  return (
    <>
      <h2 class="f-ask">{question.text}</h2>
      {!question.default ? (
        <small>{say("ui.waiting", { name: waitingFor })}</small>
      ) : question.dice ? (
        <Keypad dice={question.dice} roll={roll} answer={answer} />
      ) : (
        <Choosing {...props} answer={answer} />
      )}
    </>
  );
}

/** The fields that the options differ in, and those that go with any option, such as helpers. */
function fieldsOf({ table, question, actions }: Props): { chosen: Field[]; extras: Field[] } {
  const named = new Set(question.options.flatMap((option) => Object.keys(option.answer)));
  const every = table.game.commands.find(({ type }) => type === "answer")?.fields ?? [];
  const listed = actions.find(({ type }) => type === "answer");
  return {
    chosen: without(every, "question", "dice").filter(({ name, gm }) => named.has(name) && (table.gm || !gm)),
    extras: listed ? ownFields(listed).filter(({ name }) => name !== "question" && !named.has(name)) : [],
  };
}

function Choosing(props: Props & { answer(fields: Partial<Answer>): void }) {
  const { table, question, answer } = props;
  const { people } = table;
  const say = useSay();
  const [own, setOwn] = useState<Partial<Answer>>({});
  const [extra, setExtra] = useState<Partial<Answer>>({});
  const [all, setAll] = useState(false);
  const key = (option: Answer | null) => JSON.stringify({ ...option, question: undefined });
  const usual = (option: { answer: Answer }) => key(option.answer) === key(question.default);
  const options = question.options.toSorted((a, b) => +usual(b) - +usual(a));
  const shown = all || options.length <= FIRST_OPTIONS + 1 ? options : options.slice(0, FIRST_OPTIONS);
  const short = shown.length < options.length;
  const { chosen, extras } = fieldsOf(props);
  const title = (
    <>
      {extras.length > 1 ? say("ui.options") : extras[0]?.label}{" "}
      <small>{extras.map((field) => gist(field, asValues(extra)[field.name])).join(" ")}</small>
    </>
  );
  return (
    <>
      {extras.length > 0 && (
        <Fold title={title}>
          <FieldsForm fields={extras} value={extra} onChange={setExtra} people={people} />
        </Fold>
      )}
      <div class="f-picks">
        {shown.map((option, i) => (
          <button
            key={i}
            type="button"
            class="f-pick"
            data-primary={i === 0 || undefined}
            onClick={() => answer({ ...extra, ...option.answer })}
          >
            <span class="f-name">
              {option.label} {usual(option) && <small>{say("ui.suggested")}</small>}
            </span>
            {(askedFor(table) === "defense" || askedFor(table) === "ruling") && (
              <Chances table={table} command={{ ...extra, ...option.answer }} />
            )}
          </button>
        ))}
        {short && (
          <button type="button" class="f-button f-quiet" onClick={() => setAll(true)}>
            {say("ui.moreActions")}
          </button>
        )}
      </div>
      {!short && chosen.length > 0 && (
        <Fold title={say("ui.ownAnswer")}>
          <FieldsForm fields={chosen} value={own} onChange={setOwn} people={people} />
          <button type="button" class="f-button" onClick={() => answer({ ...extra, ...own })}>
            {say("ui.answer")}
          </button>
        </Fold>
      )}
    </>
  );
}
