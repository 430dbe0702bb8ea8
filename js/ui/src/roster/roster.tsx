import type { CombatantView, Game, View } from "fray-engine";
import { useEffect, useRef } from "preact/hooks";
import { conditionLabel, nameOf, sideOf, timeLeft } from "../base/names.js";
import { useSay } from "../base/root.js";
import { PlaceTag, PowerTags } from "./facts.js";

/** Sides are told apart by colour as well as by name. A player's side always gets the first colour. */
export function sideClass(view: Pick<View, "combatants">, side: string): string {
  const all = [...view.combatants.filter((one) => one.player), ...view.combatants];
  return `f-side${[...new Set(all.map((one) => one.side))].indexOf(side) % 4}`;
}

const MOST_BUBBLES = 20;

export function Meter({ game, who }: { game: Game; who: CombatantView }) {
  const say = useSay();
  const { damage: landed, maxDamage: max, pending = 0 } = who;
  if (landed === null || max === null) return null;
  // The log already tells of damage that waits on a question, so the meter counts it too.
  const damage = pending ? Math.min(max, landed + pending) : landed;
  const counting = game.damage.style === "bubbles";
  const amount = counting ? damage : max - damage;
  return (
    <span class="f-meter" role="img" aria-label={`${game.damage.label} ${say("ui.amountOf", { amount, max })}`}>
      {counting && max <= MOST_BUBBLES ? (
        <span class="f-bubbles">
          {Array.from({ length: max }, (_, i) => (
            <i key={i} class={i < landed ? "f-full" : i < damage ? "f-pending" : ""} />
          ))}
        </span>
      ) : (
        <span class="f-bar">
          <i style={{ width: `${(100 * amount) / max}%` }} />
        </span>
      )}
      <b>
        {amount}
        <small>/{max}</small>
      </b>
    </span>
  );
}

export function Tags({ game, who }: { game: Game; who: CombatantView }) {
  const say = useSay();
  return (
    <span class="f-tags">
      {who.status !== "active" && <span class="f-tag f-status">{say(`ui.status.${who.status}`)}</span>}
      {who.arrives && <span class="f-tag f-status">{say("ui.arrives", { round: who.arrives })}</span>}
      {who.hint && who.status === "active" && <span class="f-tag">{say(`ui.hint.${who.hint}`)}</span>}
      {who.hidden && <span class="f-tag">{say("ui.hidden")}</span>}
      {who.neutral && <span class="f-tag">{say("ui.neutral")}</span>}
      {who.conditions.map((condition) => (
        <span
          key={condition.name}
          class="f-tag f-condition"
          title={game.conditions.find(({ name }) => name === condition.name)?.help}
        >
          {[condition.label ?? conditionLabel(game, condition.name), timeLeft(say, game, condition)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      ))}
      <PowerTags who={who} />
      {who.facts
        .filter(({ mark }) => mark)
        .map(({ label, value }, i) => (
          <span key={i} class="f-tag">
            {label} {value && <bdi>{value}</bdi>}
          </span>
        ))}
    </span>
  );
}

/** Each trait as a sentence, with the uses that are left. */
export function TraitLines({ who }: { who: CombatantView }) {
  const say = useSay();
  return who.traits?.map(({ label, text, uses, left = 0 }, i) => (
    <span key={i} class="f-trait" title={text}>
      <bdi>{uses ? say("ui.usesLeft", { name: label, left }) : label}</bdi> <span>{text}</span>
    </span>
  ));
}

const MOST_TRAIT_LINES = 3;

/** A roster has no room for a sentence on each of many traits, so it only names them. */
function TraitsInBrief({ who }: { who: CombatantView }) {
  const say = useSay();
  const { traits = [] } = who;
  if (traits.length <= MOST_TRAIT_LINES) return <TraitLines who={who} />;
  const names = traits.map(({ label, uses, left = 0 }) => (uses ? say("ui.usesLeft", { name: label, left }) : label));
  return (
    <span class="f-trait">
      <span dir="auto">{[...new Set(names)].join(" · ")}</span>
    </span>
  );
}

/** Everyone in turn order. With `onPick`, each row is a button. */
export function Roster({ game, view, onPick }: { game: Game; view: View; onPick?(id: string): void }) {
  const say = useSay();
  const ref = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would scroll a host's page too.
    const list = ref.current;
    const row = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !row) return;
    // The list shrinks when the turn's buttons arrive, which would push its row out of sight.
    const sizes = new ResizeObserver(() => {
      list.scrollTop = row.offsetTop - Math.max(0, list.clientHeight - row.offsetHeight) / 2;
    });
    sizes.observe(list);
    return () => sizes.disconnect();
  }, [view.shownTurn]);
  const place = (who: CombatantView) => view.order.indexOf(who.id) + 1 || Number.MAX_SAFE_INTEGER;
  const Row = onPick ? "button" : "div";
  return (
    <ol class="f-roster" ref={ref} aria-label={say("ui.combatants")} tabIndex={onPick ? undefined : 0}>
      {view.combatants
        .toSorted((a, b) => place(a) - place(b))
        .map((who) => (
          <li
            key={who.id}
            class={`${sideClass(view, who.side)} ${who.status === "active" && !who.arrives ? "" : "f-out"}`}
            aria-current={who.id === view.shownTurn || undefined}
          >
            <Row class="f-who" type={onPick && "button"} onClick={onPick && (() => onPick(who.id))}>
              <span class="f-name">
                <bdi>{nameOf(who)}</bdi> <small dir="auto">{sideOf(who)}</small> <PlaceTag who={who} />
              </span>
              <Meter game={game} who={who} />
              <Tags game={game} who={who} />
              {who.status === "active" && <TraitsInBrief who={who} />}
            </Row>
          </li>
        ))}
    </ol>
  );
}
