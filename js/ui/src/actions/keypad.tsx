import type { Answer, Question } from "fray-engine";
import { useState } from "preact/hooks";
import { Dice, IconButton, Problems } from "../base/bits.js";
import { useSay } from "../base/root.js";
import { wholeNumber } from "../sheet/inputs.js";

/** Larger dice get digit keys instead of a key for each face. */
const MOST_KEYS = 20;
const STORED = "fray-half-roll";

/** What is not a number stays as typed, for the message that names it. */
export const typedFaces = (text: string) =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((face) => wholeNumber(face) ?? face);

interface HalfRoll {
  faces: number[];
  text: string;
}

function store(half: object): void {
  try {
    sessionStorage.setItem(STORED, JSON.stringify(half));
  } catch {}
}

/** What has been entered of one roll. The tab keeps it over a reload, if the browser allows storage. */
function useHalfRoll(roll: string): [HalfRoll, (next: HalfRoll) => void] {
  const [half, setHalf] = useState((): HalfRoll => {
    try {
      const kept = JSON.parse(sessionStorage.getItem(STORED) ?? "{}");
      if (kept.roll === roll) return kept;
    } catch {}
    return { faces: [], text: "" };
  });
  const change = (next: HalfRoll) => {
    setHalf(next);
    store({ ...next, roll });
  };
  return [half, change];
}

interface Props {
  dice: NonNullable<Question["dice"]>;
  /** Tells this roll from every other, in any fight. */
  roll: string;
  answer(fields: Partial<Answer>): void;
}

/** Takes the faces of real dice. The last one sends them. */
export function Keypad({ dice, roll, answer }: Props) {
  const say = useSay();
  const [{ faces, text }, setHalf] = useHalfRoll(roll);
  const [mistake, setMistake] = useState("");
  const { count, fate } = dice;
  const [min, max, sides] = fate ? [-1, 1, "F"] : [1, dice.sides, dice.sides];
  const finish: typeof answer = (fields) => {
    store({});
    answer(fields);
  };
  const enter = (more: (number | string)[]) => {
    const face = more.find((each) => typeof each !== "number" || each < min || each > max);
    const all = [...faces, ...(more as number[])];
    if (face !== undefined) return setMistake(say("ui.badFace", { sides, min, max, face }));
    if (all.length > count) return setMistake(say("ui.tooManyDice", { count }));
    setMistake("");
    if (all.length < count) return setHalf({ faces: all, text: "" });
    finish({ dice: all });
  };
  const digits = max > MOST_KEYS;
  const keys = digits ? [..."1234567890"] : Array.from({ length: max - min + 1 }, (_, i) => `${min + i}`);
  // On a phone, focusing the text box would raise the keyboard over the keys.
  const touch = matchMedia("(pointer: coarse)").matches;
  return (
    <>
      <Problems list={mistake ? [{ message: mistake }] : []} />
      <fieldset class="f-keypad" tabIndex={-1} data-primary={touch || undefined}>
        <legend>
          <span class="f-which">
            {say("ui.dieOf", { number: faces.length + 1, count, sides })}{" "}
            <Dice dice={faces.map((face) => ({ face, sides: dice.sides, fate, kept: true }))} />
          </span>
        </legend>
        <div class={`f-keys f-keys${keys.length}`} data-repeats={digits || faces.length < count - 1 || undefined}>
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              class="f-button"
              onClick={() => (digits ? setHalf({ faces, text: text + key }) : enter([Number(key)]))}
            >
              {key}
            </button>
          ))}
        </div>
      </fieldset>
      <form
        class="f-line"
        onSubmit={(event) => {
          event.preventDefault();
          enter(typedFaces(text));
        }}
      >
        <input
          type="text"
          // A phone's number pad has no minus.
          inputMode={fate ? "text" : "numeric"}
          autocomplete="off"
          data-primary={!touch || undefined}
          aria-label={say("ui.typeDice")}
          placeholder={say("ui.typeDice")}
          value={text}
          onInput={(event) => setHalf({ faces, text: event.currentTarget.value })}
        />
        {(digits || text) && (
          <button type="submit" class="f-button">
            {say("ui.enter")}
          </button>
        )}
        <IconButton
          icon="erase"
          label={say("ui.erase")}
          onClick={() => setHalf({ faces: text ? faces : faces.slice(0, -1), text: "" })}
        />
        <button type="button" class="f-button" onClick={() => finish({})}>
          {say("ui.rollForMe")}
        </button>
      </form>
    </>
  );
}
