import type { Game, View } from "fray-engine";
import { nameOf } from "../base/names.js";
import { PlaceTag } from "../roster/facts.js";
import { Meter, sideClass } from "../roster/roster.js";
import type { Frame } from "./frame.js";
import { placed } from "./placed.js";
import { useMapWords } from "./words.js";

/** Someone with no size is drawn so many feet across, but never too small to tap or so large that zooming parts nobody. */
const USUAL_FEET = 5;
const LEAST_PIXELS = 28;
/** Among walls, a token that large would hide the door that it stands at. */
const LEAST_WALLED = 22;
const MOST_PIXELS = 64;
/** Nor is a token less than this share of the map's width. */
const LEAST_SHARE = 1 / 18;
/** A token hides another whose middle is within this share of its width. */
const COVERS = 0.45;

/** Two letters, or one and the number that tells a wolf from the next. */
function initials(name: string): string {
  const [first, second = ""] = name;
  return first + (/ (\d+)$/.exec(name)?.[1] ?? second);
}

interface Props {
  game: Game;
  view: View;
  frame: Frame;
  caught?: string[];
  tappable: boolean;
}

/** Everyone, exactly where they stand. One who hides others says how many. */
export function Tokens({ game, view, frame, caught, tappable }: Props) {
  const say = useMapWords();
  const { scale, box } = frame;
  const least = view.map ? LEAST_WALLED : Math.max(LEAST_PIXELS, box[0] * LEAST_SHARE);
  const usual = Math.min(MOST_PIXELS, Math.max(least, USUAL_FEET * scale));
  const all = placed(view).map((who) => {
    const [x, y] = frame.pixels(who.at);
    const width = Math.max(usual, (who.size ?? 0) * scale);
    // The small are above the large, the standing above the fallen, and the one in turn above all of their size.
    const layer = who.status !== "active" ? 0 : (width > usual ? 1 : 3) + +(who.id === view.shownTurn);
    return { who, x, y, width, layer };
  });
  const Token = tappable ? "button" : "div";
  return all.map(({ who, x, y, width, layer }, i) => {
    const covered = all
      .filter((other, k) => other.layer > 0 && (other.layer - layer || k - i) < 0)
      .filter((other) => Math.hypot(other.x - x, other.y - y) + (other.width - width) / 2 < COVERS * width)
      .map((other) => other.who.id);
    return (
      <Token
        key={who.id}
        type={tappable ? "button" : undefined}
        class={`f-token ${sideClass(view, who.side)}`}
        title={nameOf(who)}
        aria-current={who.id === view.shownTurn || undefined}
        data-id={who.id}
        data-covers={covered.length ? JSON.stringify(covered) : undefined}
        data-out={who.status !== "active" || undefined}
        data-unseen={who.hidden || who.arrives || undefined}
        data-dim={who.outOfSight}
        data-covered={who.covered}
        data-caught={caught?.includes(who.id) || undefined}
        style={{
          left: `${x}px`,
          top: `${y}px`,
          zIndex: layer,
          "--f-width": `${width}px`,
          "--f-hurt": `${(100 * (who.damage ?? 0)) / (who.maxDamage ?? 1)}%`,
        }}
      >
        <b aria-hidden="true">{initials(nameOf(who))}</b>
        {covered.length > 0 && <i aria-hidden="true">+{covered.length}</i>}
        <span class="f-unseen">
          {nameOf(who)} {who.status !== "active" && say(`ui.status.${who.status}`)} <Meter game={game} who={who} />{" "}
          <PlaceTag who={who} /> {who.outOfSight ? say("maps.outOfSight") : who.covered && say("maps.covered")}
        </span>
      </Token>
    );
  });
}
