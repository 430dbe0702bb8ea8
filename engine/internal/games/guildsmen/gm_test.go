package guildsmen_test

import "testing"

func TestForceSetsRestrictionsAsideAndIsLogged(t *testing.T) {
	fight(t, mara, foe("bandit", "weapons: [{id: maul, weight: heavy}]")).Do(give("bandit", "calmed")).
		Do(riposte+", force: true, range: long", 4, 4, 3, 4).Damage("mara", 3).Logs("force", "").Turn("mara").
		Do("act mara").Do("act mara, force: true").Do("move mara, feet: 500, force: true").
		As("mara").Refuses("act mara, force: true", "GM").
		Pass(1).Do("act bandit")
}

func TestTrapsAndRulingsDealAndHealHarm(t *testing.T) {
	ready(t, hero("pc", "armor: light"), bandit).
		Do("damage pc, amount: 3, reason: a pit").Damage("pc", 3).Says("a pit").
		Do("begin").Do("damage pc, amount: 2d4+1, armor: true", 1, 2).Damage("pc", 5).
		Do("heal pc, amount: 1d4", 4).Damage("pc", 1).Do("heal pc, amount: 50").Damage("pc", 0).
		Rejects("damage pc, amount: -1", "amount").Do("act pc").
		Do("damage pc, amount: 50").Is("pc", "damage: 10, status: dead").Refuses("heal pc, amount: 1", "dead").
		Do("setStatus pc, status: active").Is("pc", "damage: 9, status: active").Shows("over: false")
}

func TestDoorIsATargetWithNoTurn(t *testing.T) {
	fight(t, mara, "id: door, side: house, neutral: true, sheet: {reactive: false, armor: 1}", bandit).Shows("order: [mara, bandit]").
		Do("attack mara door", 5, 5).Damage("door", 4).
		Do(give("door", "burning, rounds: 1")).Pass(4).Damage("door", 5).Bears("door").
		Refuses("jumpTo door", "neutral").Do("yield bandit").Shows("over: true, winner: party")
}

func TestTraitorChangesSidesWithoutGainingATurn(t *testing.T) {
	fight(t, mara, finn, bandit).Do("setSide mara, side: foes").Logs("edit", "command: setSide").
		Do("target bandit finn").Do("attack mara finn, reaction: none", 1, 1).Rolls(5).
		Pass(3).Shows("round: 2, order: [finn, bandit, mara], turn: finn").
		Do("setSide finn, side: foes").Shows("over: true, winner: foes")
}

func TestFiveWolvesAreNumbered(t *testing.T) {
	fight(t, mara, bandit).Do("join, combatant: {side: foes, preset: wolf, count: 5}").
		Shows(`"combatants.#.name": [mara, bandit, Wolf 1, Wolf 2, Wolf 3, Wolf 4, Wolf 5]`).
		Do("join, combatant: {side: foes, preset: wolf}").Is("wolf6", "name: Wolf 6").
		Do("damage wolf2, amount: 3").Damage("wolf2", 3).Damage("wolf3", 0)
}

func TestRemovingSomeoneMovesTheTurnOnlyIfItWasTheirs(t *testing.T) {
	fight(t, mara, finn, kit, bandit, thug).Pass(1).Do("act finn").
		Do("remove mara").Turn("finn").Refuses("act finn", "already acted").Do("remove kit").Turn("finn").
		Do("remove finn").Shows("over: true").
		Do("join, combatant: {" + mara + "}").Shows("turn: bandit, round: 1")
	fight(t, mara, bandit, thug).Pass(2).Do("remove thug").Shows("turn: mara, round: 2")
}

// G6
func TestGMReordersAndJumps(t *testing.T) {
	fight(t, mara, finn, bandit).Do("act mara").Rejects("reorder, order: [bandit, mara]", "order").
		Do("reorder, order: [finn, mara, bandit]").Shows("order: [finn, mara, bandit], turn: mara").Logs("edit", "command: reorder").
		Pass(1).Turn("finn").Pass(1).Turn("bandit").Do("jumpTo mara").Shows("turn: mara, round: 1").Do("act mara")
}

func TestGMEditsTakeEffectAtOnce(t *testing.T) {
	fight(t, mara, bandit).Do("damage bandit, amount: 2").
		Do("editSheet bandit, sheet: {armor: 1, stats: {tough: 3}}").Logs("edit", "command: editSheet").
		Is("bandit", "damage: 2, sheet.stats: {nimble: 1, tough: 3}").
		Do("rename bandit, name: Red Jack").Do(strike, 4, 5, 4, 4).Damage("bandit", 4).Says("Red Jack").
		Do("setOptions, options: {unlistedStat: 3}").Do("check mara, with: luck", 1, 1).Rolls(5).
		Do(give("mara", "blinded")).Do("endCondition mara, condition: blinded").Bears("mara").
		Do("note, text: The lamp goes out.").Logs("note", "text: The lamp goes out.").
		Do("setRoller mara, roller: engine").Do("check mara, with: luck").Logs("roll", "dice.0.typed: null").
		Do("editSheet bandit, sheet: {maxHarm: 4}").Status("bandit", "dead")
}

func TestAttackingRevealsUnlessTheGMSaysOtherwise(t *testing.T) {
	fight(t, bandit, mara).Do("setHidden bandit, hidden: true").
		Do(riposte+", stayHidden: true", 1, 1, 6, 6).Is("bandit", "hidden: true").
		Pass(2).Do(riposte, 1, 1, 6, 6).Is("bandit", "hidden: false")
}

func TestNextFightStartsFromTheSurvivors(t *testing.T) {
	f := fight(t, supplies, finn, kit, bandit, thug).
		Do("useItem osk, item: elixir").Do("setStatus kit, status: unconscious").Do("damage thug, amount: 10").
		Do(give("osk", "blinded, minutes: 10")).Do(give("osk", "frightened, untilFightEnds: true")).Do(give("osk", "grappled, source: finn")).
		Do(give("finn", "poisoned, slow: true, amount: 2")).Do("setOptions, options: {dyingHarm: 2}").
		Do("yield bandit").Do("treat finn osk", 1, 1).Do("passTime, minutes: 9")
	f.Next("").Shows(`"combatants.#.id": [osk, finn, kit, bandit]`).Status("bandit", "yielded")
	f.Next("sides: [party]").Shows(`"combatants.#.id": [osk, finn, kit], begun: false, clock: 540, options.dyingHarm: 2`).
		Is("osk", "damage: 1, sheet.items.0.count: 1, conditions: [{name: blinded, rounds: 6}]").Status("kit", "unconscious").
		Do("passTime, minutes: 50").Refuses("treat finn osk", "too recently").
		Do("passTime, minutes: 1", 1, 1).Damage("finn", 2).Do("treat finn osk", 5, 5).Damage("osk", 0)
}
