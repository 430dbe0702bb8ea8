import type { Action, Command, Point, Wall } from "fray-engine";
import { useState } from "preact/hooks";
import { closingWith } from "../actions/at-hand.js";
import { CloseIn } from "../actions/closing.js";
import { IconButton } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { findIn, nameIn } from "../base/names.js";
import { asValues } from "../base/paths.js";
import { controls, type Table } from "../table/table.js";
import { useAimed } from "./aimed.js";
import { doorChoices, doorsAtHand, isUseOf } from "./doors.js";
import type { Hand } from "./gestures.js";
import { placed } from "./placed.js";
import { wallAt } from "./shapes.js";
import { hasTerrain, Sketch } from "./sketch.js";
import { useMapWords } from "./words.js";

/** What has been picked and not yet confirmed: a point for someone, an enemy and maybe the way to them, a huddle or a door. */
interface Picked {
  revision: number;
  id?: string;
  at?: Point;
  enemy?: string;
  huddle?: string[];
  door?: Wall;
}

/** The keys step a square at a time, so they are at a door when this many feet from it. */
const DOORWAY = 3;

const moveIn = (actions: Action[] = []) => actions.find(({ type }) => type === "move");
const endOf = (move: Action | undefined) => asValues(move?.command).to as Point | undefined;
const isBlow = ({ type, role }: Action) => type === "attack" || role === "power";

export function PlayMap({ table, actions }: { table: Table; actions: Action[] }) {
  const { game, view, gm, port } = table;
  const say = useMapWords();
  const [last, setLast] = useState<Picked>();
  const [large, setLarge] = useState(false);
  const { id, at, enemy, huddle, door }: Partial<Picked> = last?.revision === view.revision ? last : {};
  const pick = (what?: Omit<Picked, "revision">) => setLast({ revision: view.revision, ...what });

  const move = moveIn(actions);
  const mover = move && !move.reason && findIn(view, move.actor)?.at ? move.actor : undefined;
  // The one in turn is only ever placed when the GM says so, even with no move left.
  const inTurn = view.begun && !view.over ? view.turn : undefined;
  const stuck = !!at && !mover && !!inTurn && id === inTurn;
  const walking = !!at && !!mover && (id ?? mover) === mover;
  const walk = moveIn(useAimed(table, walking ? mover : undefined, at).value);
  const shaded = useAnswer(`${view.revision} ${mover}`, () =>
    mover && hasTerrain(view) ? port.actions(mover, undefined, true) : [],
  );
  const doorAt = (at: Point, near: number) =>
    wallAt(view.map?.walls?.filter(({ kind }) => kind === "door") ?? [], at, near);

  const place = (target: string, at: Point) => table.send({ type: "place", target, at });
  /** With `exactly`, a point that is too far stays picked, so that the user can settle for less. */
  async function go(to: Point, who = mover, exactly = false) {
    if (!who || (who === inTurn && !mover)) return;
    if (who !== mover) return place(who, to);
    const found = moveIn(await port.actions(who, to).catch(() => []));
    if (found?.feet && (!exactly || `${endOf(found)}` === `${to}`)) table.send(found.command);
  }

  const blows = actions.filter(isBlow);
  const blowsAt = (target: string) =>
    blows
      .filter((blow) => !blow.reason && blow.targets?.includes(target))
      .map((blow) => ({
        ...blow,
        command: { ...blow.command, target } as Command,
        targets: blow.maxTargets ? blow.targets : [target],
        refused: [],
      }));
  const whyNot = (target: string) =>
    blows.flatMap(({ refused = [] }) => refused).find((refusal) => refusal.target === target)?.reason;

  const hand: Hand = {
    label: say("ui.map.keys"),
    start: (token) => (token === id && at) || findIn(view, token ?? view.turn)?.at || placed(view)[0]?.at,
    drags: (token) => !!token && (gm || (token === inTurn && controls(port.seat, token))),
    point: (at, id) => pick({ at, id, door: id ? undefined : doorAt(at, DOORWAY) }),
    press(at, near) {
      const door = doorAt(at, Math.max(1, near));
      const use = door && actions.find(isUseOf(door));
      // A tap on an open door is as likely to mean walking into it.
      if (door && !door.open && !door.secret && use && !use.reason) table.send(use.command);
      else pick({ at, door });
    },
    drop: (at, id) => go(at, id, true),
    confirm: () => at && go(at, id),
    cancel: at || enemy || huddle ? () => pick() : undefined,
    tap(token, covered) {
      if (covered.length) return pick({ huddle: [token, ...covered] });
      pick();
      const hostile = findIn(view, token)?.side !== findIn(view, view.turn)?.side;
      // Only what raises them can be aimed at the dead.
      const [first, second] = hostile || findIn(view, token)?.status === "dead" ? blowsAt(token) : [];
      if (second) pick({ enemy: token });
      else if (first) table.open({ kind: "action", action: first });
      else if (hostile && whyNot(token))
        pick({ enemy: token, at: closingWith(view, actions, token)?.way.to ?? move?.steps?.[token]?.toward });
      else table.open({ kind: "combatant", id: token });
    },
  };

  const button = (label: string, onClick: () => void, key = label) => (
    <button key={key} type="button" class="f-button" onClick={onClick}>
      {label}
    </button>
  );
  const offered = enemy ? blowsAt(enemy) : [];
  const idle = say(mover ? "ui.map.hint" : gm ? "ui.map.hintGM" : "ui.map.hintStill");
  const closing = enemy && !offered.length ? closingWith(view, actions, enemy) : undefined;
  const charge = closing?.way.reaches ? closing : undefined;
  // A door may be hard to tap under the token that stands at it.
  const doorOffers = door ? doorChoices(table, actions, door, say) : hand.cancel ? [] : doorsAtHand(view, actions);
  function noted() {
    if (enemy) return offered.length ? nameIn(view, enemy) : !charge && whyNot(enemy);
    if (door && !doorOffers.length) return actions.find(isUseOf(door))?.reason ?? say("maps.door.far");
    if (door) return undefined;
    if (walking && walk?.reason) return walk.reason;
    if (stuck) return move?.reason ?? say("ui.map.left", { n: 0 });
    return !huddle && !doorOffers.length && !(at && (walking || gm)) && idle;
  }
  const note = noted();
  return (
    <div class="f-map" data-walled={view.map && ""} data-large={large || undefined}>
      <Sketch
        {...{ game, view, hand }}
        actions={[
          ...blows.filter(({ actor }) => actor === view.turn),
          ...(shaded.value?.filter(({ ground }) => ground && shaded.fresh) ?? []),
        ]}
        walk={walking ? walk : undefined}
        extra={
          <IconButton
            icon={large ? "up" : "down"}
            label={say(large ? "maps.smaller" : "maps.larger")}
            onClick={() => setLarge(!large)}
          />
        }
        mark={at && { at, from: findIn(view, id ?? mover)?.at }}
      />
      <div class="f-offers" aria-live="polite">
        {note && <small>{note}</small>}
        {doorOffers.map(([label, command], i) => button(label, () => table.send(command), `door ${i}`))}
        {offered.map((action) => button(action.label, () => table.open({ kind: "action", action })))}
        {huddle?.map((who) => button(nameIn(view, who) ?? "", () => hand.tap(who, []), who))}
        {charge && <CloseIn table={table} closing={charge} />}
        {walking && !!walk?.feet && button(say("ui.map.move", { n: walk.feet }), () => go(at))}
        {gm && at && id && button(say("ui.map.place"), () => place(id, at))}
        {gm && at && !id && !enemy && !door && (
          <select aria-label={say("ui.map.placeWhom")} value="" onChange={(e) => place(e.currentTarget.value, at)}>
            <option value="" disabled>
              {say("ui.map.placeWhom")}
            </option>
            {table.people.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
        {hand.cancel && <IconButton icon="close" label={say("ui.map.cancel")} onClick={hand.cancel} />}
      </div>
    </div>
  );
}
