import type { FrayEvent, Game, Modifier } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dice, House, signed } from "../base/bits.js";
import { duration } from "../base/names.js";
import { type Say, useSay } from "../base/root.js";
import { Sentence, splitter } from "./sentence.js";

type Line = [label: ComponentChildren, value?: ComponentChildren];

export const houseRule = (game: Game, name: string) =>
  [...game.options, ...game.rulings].find((rule) => rule.name === name) ?? { label: name, help: "" };

/** The facts that an event carries, as the lines of a sum. */
function workings(event: FrayEvent, game: Game, say: Say): Line[] {
  const parts = (list: Modifier[] = []) => list.map(({ amount, reason }): Line => [reason, signed(amount)]);
  const sum = (label: string, amount?: number): Line[] =>
    amount === undefined ? [] : [[<b key={label}>{label}</b>, amount]];
  switch (event.type) {
    case "roll": {
      const { dice = [], edges = [] } = event;
      const label = say(dice.some((die) => die.typed) ? "ui.typedDice" : "ui.dice");
      return [
        ...(dice.length ? [[label, <Dice key="dice" dice={dice} />] as Line] : []),
        ...edges.map((edge): Line => [edge]),
        ...parts(event.modifiers),
        ...sum(say("ui.total"), event.total),
        ...parts(event.againstModifiers),
        ...sum(say("ui.against"), event.against),
        ...(event.degree ? [[say(`ui.degree.${event.degree}`)] as Line] : []),
      ];
    }
    case "damage":
      return [
        ...parts(event.modifiers),
        ...parts(event.armor ? [{ amount: -event.armor, reason: say("ui.armor") }] : []),
        ...sum(say("ui.total"), event.amount),
        ...sum(say("ui.soFar"), event.damage),
      ];
    case "heal":
      return [...sum(say("ui.total"), event.amount), ...sum(say("ui.soFar"), event.damage)];
    case "time":
      return [[say("ui.elapsed"), duration(say, event.seconds)]];
    case "condition":
    case "conditionEnd": {
      const known = game.conditions.find(({ name }) => name === event.condition);
      return known ? [[known.help], [say("ui.ends", { how: known.ends })]] : [];
    }
    default:
      return "left" in event ? sum(say("ui.left"), event.left) : [];
  }
}

interface Props {
  game: Game;
  events: FrayEvent[];
  /** The combatants' names, so that the 2 of "Wolf 2" is not marked as a number. */
  names?: string[];
  earlier?: (() => void) | undefined;
}

interface EntryProps {
  event: FrayEvent;
  game: Game;
  split: RegExp;
  onOpen(line: HTMLElement): void;
}

/** The log is drawn several times for each command, and most of its lines read as they did. */
function Entry(props: EntryProps) {
  return useMemo(() => <DrawnEntry {...props} />, [JSON.stringify(props.event), props.game, props.split.source]);
}

function DrawnEntry({ event, game, split, onOpen }: EntryProps) {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (open && ref.current) onOpen(ref.current);
  }, [open]);
  const lines = workings(event, game, say);
  const house = event.house?.map((name) => houseRule(game, name)) ?? [];
  const mark = house.length > 0 && <House />;
  const text = <Sentence text={event.text} split={split} sums={lines.length > 0} />;
  return (
    <li class={`f-event f-on-${event.type}`} ref={ref}>
      {lines.length + house.length > 0 ? (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {text} {mark}
        </button>
      ) : (
        <p>{text}</p>
      )}
      {open && (
        <div class="f-workings">
          {lines.map(([label, value], i) => (
            <p key={i}>
              <span>{label}</span> <b>{value}</b>
            </p>
          ))}
          {house.map(({ label, help }) => (
            <small key={label}>
              <House /> {label}: {help}
            </small>
          ))}
        </div>
      )}
    </li>
  );
}

/** Events, oldest first, scrolled to the newest. A line with numbers opens to show where they came from. */
export function Log({ game, events, names = [], earlier }: Props) {
  const say = useSay();
  const split = splitter(names);
  const ref = useRef<HTMLElement>(null);
  const last = events.at(-1);
  useLayoutEffect(() => {
    // The column is reversed, so 0 is the bottom, and it stays there when the box changes size.
    if (ref.current) ref.current.scrollTop = 0;
  }, [last?.revision, last?.text]);
  const reveal = (line: HTMLElement) => {
    const box = ref.current as HTMLElement;
    box.scrollTop += Math.min(0, line.getBoundingClientRect().top - box.getBoundingClientRect().top);
  };
  let nth = 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="f-log" ref={ref} aria-label={say("ui.log")} tabIndex={0}>
      <div>
        {earlier && (
          <button type="button" class="f-button" onClick={earlier}>
            {say("ui.earlier")}
          </button>
        )}
        {!last && <small>{say("ui.emptyLog")}</small>}
        <ol>
          {events.map((event, i) => {
            nth = events[i - 1]?.revision === event.revision ? nth + 1 : 0;
            return <Entry key={`${event.revision}.${nth}`} event={event} game={game} split={split} onOpen={reveal} />;
          })}
        </ol>
      </div>
    </section>
  );
}
