import type { Action, Command, Game, View } from "fray-engine";
import { useMemo, useRef, useState } from "preact/hooks";
import { findIn, nameOf } from "../base/names.js";
import { asProblem, asValues, type Problem } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { harmsAlly } from "../base/sides.js";
import type { TablePort } from "./port.js";
import { filled, type Opened, outDespiteNumbers, ownFields, type Step, sameGear, type Table } from "./table.js";

const REWOUND = { undo: "ui.undone", redo: "ui.redone", roll: "ui.undone" };

/** After a correction, the panel of someone whom it has left out of the fight, which offers the way back. */
function wayBack(game: Game, command: Command, before: View, after: View): Opened | undefined {
  const role = game.commands.find(({ type }) => type === command.type)?.role;
  if (command.type !== "editSheet" && role !== "correction") return undefined;
  const who = after.combatants.find((who) => {
    const was = findIn(before, who.id);
    return was && outDespiteNumbers(who) && (was.damage !== who.damage || was.maxDamage !== who.maxDamage);
  });
  return who && { kind: "combatant", id: who.id };
}

/** The fight screen's own state. `onSent` is called when a command has gone through and no panel is open. */
export function useTable(port: TablePort, onSent: () => void): Table {
  const say = useSay();
  const view = port.view();
  const [opened, setOpened] = useState<Opened>();
  const [problems, setProblems] = useState<Problem[]>([]);
  const [rewound, setRewound] = useState<{ text: string; revision: number }>();
  const drafts = useMemo(() => new Map<string, Command>(), [view.revision]);
  const [step, keepStep] = useState<{ step: Step; since: number }>();
  const [keepDead, setKeepDead] = useState(false);
  const busy = useRef(false);

  function open(what: Opened | undefined): void {
    setProblems([]);
    setOpened(what);
  }

  function setStep(next: Step | undefined): void {
    setProblems([]);
    keepStep(next && { step: next, since: step?.since ?? view.revision });
  }
  // An undo can reopen the fight, and the step must not spring up when it ends again.
  if (step && !view.over) keepStep(undefined);

  async function attempt(work: () => Promise<void>): Promise<void> {
    // A second tap while the first is on its way would be applied to a state that nobody has seen.
    if (busy.current) return;
    busy.current = true;
    await work().catch((error) => setProblems([asProblem(error)]));
    busy.current = false;
  }

  const send: Table["send"] = (command, fields) =>
    attempt(async () => {
      await port.send(await filled(port, command, fields));
      const next = wayBack(port.game, command, view, port.view());
      open(next);
      if (!next) onSent();
    });

  const closeIn: Table["closeIn"] = ({ action, way: { target, to, reaches } }) =>
    attempt(async () => {
      const actor = action.actor ?? "";
      await port.send({ type: "move", actor, to });
      const next = reaches ? (await port.actions(actor)).find((other) => sameGear(other, action)) : undefined;
      const aimed = next && { ...next, command: { ...next.command, target } as Command };
      if (aimed && (aimed.type !== "attack" || aimed.radius || aimed.maxTargets))
        return open({ kind: "action", action: aimed });
      if (aimed) await port.send(await filled(port, aimed.command, aimed.fields));
      open(undefined);
      onSent();
    });

  const rewind: Table["rewind"] = (way) =>
    attempt(async () => {
      const what = port.history?.()[way];
      await (way === "redo" ? port.redo?.() : way === "undo" ? port.undo?.() : port.undo?.({ roll: true }));
      open(undefined);
      setRewound({ text: say(REWOUND[way], { what }), revision: port.view().revision });
      if (way === "roll") onSent();
    });

  function pick(action: Action): void {
    const choices = (action.targets?.length ?? 0) + (action.refused?.length ?? 0);
    const astray = harmsAlly(view, action, asValues(action.command).target);
    const settled = !action.odds && !ownFields(action).length && choices < 2 && !astray;
    if (settled || action.type === "endTurn") send(action.command);
    else open({ kind: "action", action });
  }

  // The panel of someone who has left the fight would leave the screen inert with nothing to close.
  const gone = opened && "id" in opened && !findIn(view, opened.id);
  return {
    ...{ port, view, problems, drafts, open, pick, closeIn, send, rewind, setStep, keepDead, setKeepDead },
    stepSince: step?.since ?? 0,
    game: port.game,
    gm: port.seat === "gm",
    people: view.combatants.map((who) => ({ value: who.id, label: nameOf(who) })),
    opened: (gone ? undefined : opened) ?? (view.over && !view.question ? step?.step : undefined),
    rewound: rewound?.revision === view.revision ? rewound.text : undefined,
  };
}
