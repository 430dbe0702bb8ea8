import type { Engine } from "fray-engine";

/** Both stores of a shared fight that has a hidden creature, an undone command and an open question. */
export async function togetherRecords(fray: Engine, together: typeof import("fray-engine/together")) {
  const { hostFight, joinFight, memoryRoom, memoryStore } = together;
  const office = memoryRoom({ gmOnly: true });
  const channel = () => office({ user: "gm", gm: true });
  const [store, copy] = [memoryStore(), memoryStore()];
  const authority = hostFight({ engine: fray, channels: [channel()], store, copy, controls: () => [], pulse: 100 });
  const gm = joinFight({ channel: channel(), pulse: 100 });
  await gm.until(({ status }) => status === "ready");
  const combatants = [
    {
      id: "mara",
      name: "Zoë",
      side: "party",
      player: true,
      sheet: { skills: { throwdown: 2 }, weapons: [{ id: "sword" }] },
    },
    { id: "bandit", side: "foes", sheet: { stats: { nimble: 1 }, maxHarm: 7 } },
    { id: "lurker", side: "foes", hidden: true },
  ];
  await gm.start({ rules: "guildsmen", seed: "the ford", combatants }, { about: "encounter 1" });
  await gm.do({ type: "begin", firstSide: "party" });
  await gm.do({ type: "attack", actor: "mara", target: "bandit", reaction: "nimble", dice: [5, 4, 3, 4] });
  await gm.do({ type: "note", text: "Taken back" });
  await gm.undo();
  await gm.do({ type: "endTurn" });
  await gm.do({ type: "attack", actor: "bandit", target: "mara" });
  const records = { store: await store.read(), copy: await copy.read() };
  gm.close();
  authority.close();
  return records;
}
