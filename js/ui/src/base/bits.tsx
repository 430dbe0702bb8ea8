import type { Die, Field } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useOpen } from "./hooks.js";
import { explain, type Problem } from "./paths.js";
import { useSay, useSettings } from "./root.js";

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  back: "M15 5l-7 7 7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  crown: "M4 19h16M4 15L3 6l5.500 4L12 4l3.500 6L21 6l-1 9z",
  log: "M5 6h14M5 12h14M5 18h9",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  die: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
  swords: "M4 3l13 13M20 3L7 16M14 19l6-6M10 19l-6-6M17 16l4 4M7 16l-4 4",
  chart: "M4 20h16M7 16v-5M12 16V4M17 16V8",
  screen: "M3 5h18v12H3zM8 21h8",
  book: "M5 19V5a2 2 0 012-2h12v14H7a2 2 0 000 4h12",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};
export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="f-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export function IconButton(props: { icon: IconName; label: string; onClick(): void; disabled?: boolean }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="f-round" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export const House = () => <span class="f-house">{useSay()("ui.house")}</span>;

/** With `fields`, each message starts with the label of the field that it is about. */
export function Problems({ list, fields, id }: { list: Problem[] | undefined; fields?: Field[]; id?: string }) {
  const { say, language } = useSettings();
  if (!list?.length) return null;
  const inWords = ({ phrase, ...problem }: Problem) =>
    phrase && language?.messages[phrase.$key] ? { ...problem, message: say(phrase.$key, phrase.values) } : problem;
  return (
    <div class="f-problem" role="alert" id={id}>
      {list.map(inWords).map((problem, i) => (
        <p key={i}>{fields ? explain(problem, fields) : problem.message}</p>
      ))}
    </div>
  );
}

/** Says what was just changed, with the way back. */
export function Undoable({ text, undo }: { text: string; undo: (() => void) | undefined }) {
  const say = useSay();
  return (
    <p class="f-note f-line f-undoable" role="status">
      <span>{text}</span>
      {undo && (
        <button type="button" class="f-button" onClick={undo}>
          {say("ui.undo")}
        </button>
      )}
    </p>
  );
}

/** A disclosure whose content is built only while it is open. */
export function Fold(props: { title: ComponentChildren; open?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useOpen(!!props.open);
  return (
    <details class="f-fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {open && <div class="f-stack">{props.children}</div>}
    </details>
  );
}

export function Dice({ dice }: { dice: Die[] }) {
  const say = useSay();
  return (
    <span class="f-dice">
      {dice.map((die, i) => (
        <span
          key={i}
          role="img"
          class={`f-die f-d${die.fate ? 6 : die.sides} ${die.kept ? "" : "f-unkept"}`}
          aria-label={`d${die.fate ? "F" : die.sides}: ${die.face}${die.kept ? "" : `, ${say("ui.notKept")}`}`}
        >
          {die.face}
        </span>
      ))}
    </span>
  );
}

/** Only what is certain shows as 0% or 100%. */
export function percent(p: number): string {
  if (p > 0 && p < 0.005) return "<1%";
  if (p < 1 && p >= 0.995) return ">99%";
  return `${Math.round(p * 100)}%`;
}

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
