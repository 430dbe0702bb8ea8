package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

// arena lets one test run in both games. Its combatants add nothing to any roll, and are dropped by 20 damage.
type arena struct {
	*testing.T
	rules string
}

func inBothGames(t *testing.T, test func(a arena)) {
	for _, rules := range []string{"guildsmen", "tharsis"} {
		t.Run(rules, func(t *testing.T) { test(arena{t, rules}) })
	}
}

// either picks what is for this game.
func either[T any](a arena, guildsmen, tharsis T) T {
	if a.rules == "guildsmen" {
		return guildsmen
	}
	return tharsis
}

// creature is the id of a plain foe among the game's presets.
func (a arena) creature() string {
	return map[string]string{"guildsmen": "bandit", "tharsis": "brigand", "fifth": "raider"}[a.rules]
}

// health is a sheet with only its maximum.
func (a arena) health(n int) cmd {
	return cmd{map[string]string{"guildsmen": "maxHarm", "tharsis": "health", "fifth": "hp"}[a.rules]: n}
}

// sheet has a slashing sword unless the other members give weapons. Those after a "|" are the combatant's own.
func (a arena) sheet(more string) string {
	members, outer, _ := strings.Cut(more, "|")
	sheet := either(a, "maxHarm: 20, reactive: false, skills: {throwdown: 0}, ", "health: 20, ")
	if !strings.Contains(members, "weapons:") {
		sheet += "weapons: [" + a.sword("") + "], "
	}
	return "sheet: {" + sheet + members + "}, " + outer
}

func (a arena) sword(more string) string {
	return "{id: sword, " + either(a, "bonus: 1, damageType: slashing, ", "damage: 1d6, type: Slashing, ") + more + "}"
}

func (a arena) pc(id, more string) string {
	return "id: " + id + ", side: party, player: true, " + a.sheet(more)
}

func (a arena) foe(id, more string) string { return "id: " + id + ", side: foes, " + a.sheet(more) }

func (a arena) ready(options string, combatants ...string) *playtest.Fight {
	a.Helper()
	return playtest.Start(a.T, a.rules, options, combatants...)
}

// begin starts a fight in listed order.
func (a arena) begin(f *playtest.Fight) *playtest.Fight {
	a.Helper()
	var here []string
	for _, c := range f.View().Get("combatants").Array() {
		if !c.Get("arrives").Exists() {
			here = append(here, c.Get("id").Str)
		}
	}
	return f.Do("begin" + either(a, "", ", starters: "+asJSON(here)))
}

func (a arena) fight(combatants ...string) *playtest.Fight {
	a.Helper()
	return a.begin(a.ready("", combatants...))
}

// five is the dice of a hit for 5, and then some more. Guildsmen's 12 is 4 over the 8, and the sword adds 1.
func (a arena) five(more ...int) []int { return append(either(a, []int{6, 6}, []int{12, 5}), more...) }

func (a arena) miss() []int { return either(a, []int{1, 2}, []int{3}) }

const (
	regrowth  = "traits: [{name: Regrowth, on: turnStart, unless: {took: fire}, heal: 3}]"
	scaled    = "{name: Scaled, on: hurt, if: {damageType: fire}, percent: 50}"
	flame     = "{name: Flame, on: hit, if: {weapon: sword}, damage: 1d6, damageType: Fire}"
	lastStand = "{name: Stubborn, on: drop, heal: 4, uses: 1}"
	venom     = "{name: Fangs, on: hit, causes: [{condition: Venom, rounds: 2, traits: [{name: Ache, on: turnStart, damage: 2}]}]}"
	slash     = "attack ann orc"
)

func traits(list ...string) string { return "traits: [" + strings.Join(list, ", ") + "]" }

func TestEachPartOfABlowIsResistedAndArmorWorksOnTheSum(t *testing.T) {
	inBothGames(t, func(a arena) {
		hide := "{name: Hide, on: hurt, reduce: 1}"
		// The 5 slashing loses 1. The 5 fire is halved to 2, and loses 1. Armor takes 2 off their 5.
		a.fight(a.pc("ann", traits(flame)), a.foe("orc", traits(scaled, hide)+either(a, ", armor: 2", ", armor: {share: 40}"))).
			Do(slash, a.five(5)...).Damage("orc", 3).Says("+5 Flame").Says("3 Scaled").Says("1 Hide").
			Do("damage orc, amount: 7, damageType: ' FIRE'").Damage("orc", 5).
			Do("damage orc, amount: 1, damageType: fire").Damage("orc", 5).
			Do("damage orc, amount: 7").Damage("orc", 11)
		// Within a trait the percentage comes first, and between traits the listed order holds.
		a.fight(a.pc("ann", traits(hide, "{name: Weak, on: hurt, percent: 200}")), a.foe("orc", traits("{name: Both, on: hurt, reduce: 1d4, percent: 150}"))).
			Do("damage ann, amount: 5").Damage("ann", 8).Do("damage orc, amount: 5", 3).Damage("orc", 4)
		// A part with no type has the weapon's, and another weapon does not flame.
		a.fight(a.pc("ann", traits("{name: Keen, on: hit, damage: 2}")), a.foe("orc", traits("{name: Mail, on: hurt, if: {damageType: slashing}, percent: 0}"))).
			Do(slash, a.five()...).Damage("orc", 0)
		a.fight(a.pc("ann", traits(flame)), a.foe("orc", "")).Do(slash+", weapon: unarmed", either(a, []int{5, 5}, []int{12, 2})...).Damage("orc", 2)
	})
	a := arena{t, "tharsis"}
	a.fight(a.pc("ann", traits(flame)), a.foe("orc", "")).Do(slash+", feat: {effect: narrate}", 20, 5, 3).Damage("orc", 13)
}

func TestEveryRoadOfDamagePassesTheBearersTraits(t *testing.T) {
	proof := func(kind string) string { return "{name: Proof, on: hurt, if: {damageType: " + kind + "}, percent: 0}" }
	a := arena{t, "guildsmen"}
	for kind, taken := range map[string]int{"fire": 3, "poison": 2} {
		a.fight(a.pc("ann", ""), a.foe("orc", traits(proof(kind)))).
			Do("addCondition orc, condition: burning, amount: 2").Do("addCondition orc, condition: poisoned, amount: 3").
			Do("endTurn", 1, 1).Damage("orc", taken).Do("end").Do("passTime, rounds: 1", 1, 1).Damage("orc", 2*taken)
	}
	// The strike back is 12 less 3, plus 1. It follows no attack, so it does not flame.
	a.fight(a.pc("ann", traits("{name: Half, on: hurt, percent: 50}")), playtest.Foe("orc", "weapons: [{id: sword}], "+traits(flame))).
		Do("calledShot ann orc, reaction: nimble", 1, 2, 6, 6).Damage("ann", 5)
	a = arena{t, "tharsis"}
	a.fight(a.pc("ann", traits("{name: Hide, on: hurt, reduce: 1}")), a.foe("orc", "")).Do(slash, 1, 5).Damage("ann", 0)
	a.fight(a.pc("ann", "damage: 19, "+traits(lastStand)), a.foe("orc", "")).Do(slash, 1, 5).Damage("ann", 16)
}

func TestAttackTraitsFollowTheirClauses(t *testing.T) {
	inBothGames(t, func(a arena) {
		for clause, applies := range map[string]bool{
			"if: {weapon: Sword, kind: melee, damageType: slashing}": true, "if: {weapon: sword, kind: natural}": false,
			"if: {has: Rage}": true, "if: {otherHas: rage}": false, "if: {otherHas: marked}": true,
			"if: {wounded: 50}": true, "if: {wounded: 51}": false, "if: {otherWounded: 25}": true, "if: {otherWounded: 26}": false,
			"if: {allies: 1}": true, "if: {allies: 2}": false,
			"unless: {allies: 2, has: rage}": false, "unless: {allies: 2, has: marked}": true,
		} {
			f := a.fight(
				a.pc("ann", traits("{name: Edge, on: attack, modifier: -2, "+clause+"}")+"| conditions: [{condition: rage}]"),
				a.pc("bo", ""), a.pc("cy", "| status: yielded"), a.pc("di", "| arrives: 3"), a.foe("orc", "| conditions: [{condition: marked}]"))
			f.Do("damage ann, amount: 10").Do("damage orc, amount: 5").Do(slash, a.miss()...)
			f.Rolls(map[bool]int{true: 1, false: 3}[applies])
		}
		f := a.fight(a.pc("ann", ""), a.foe("orc", traits("{name: Blur, on: attacked, if: {kind: melee}, modifier: -1, uses: 1}")))
		f.Do(slash, a.miss()...).Rolls(2).Says("Blur").Reopen().Pass(2).Do(slash, a.miss()...).Rolls(3)
	})
	a := arena{t, "guildsmen"}
	keen, blur := traits("{name: Keen, on: attack, advantage: true}"), traits("{name: Blur, on: attacked, disadvantage: true}")
	a.fight(a.pc("ann", keen), a.foe("orc", "")).Do(slash, 1, 1, 6, 6).Damage("orc", 5).Says("Keen")
	a.fight(a.pc("ann", ""), a.foe("orc", blur)).Do(slash, 1, 1, 6, 6).Damage("orc", 0).Says("Blur")
	a.fight(a.pc("ann", keen), a.foe("orc", blur)).Do(slash, 6, 6).Damage("orc", 5)
}

func TestRegrowthWaitsATurnAfterFire(t *testing.T) {
	inBothGames(t, func(a arena) {
		a.fight(a.pc("ann", ""), a.foe("orc", regrowth)).Do("damage orc, amount: 10").Pass(1).Damage("orc", 7).Says("Regrowth").
			Do("damage orc, amount: 1, damageType: fire").Reopen().Pass(2).Damage("orc", 8).Reopen().Pass(2).Damage("orc", 5).
			Do("damage orc, amount: 0, damageType: fire").Pass(2).Damage("orc", 2).
			Do("damage orc, amount: 1, damageType: fire").Undo().Pass(2).Damage("orc", 0)
		a.fight(a.pc("ann", ""), a.foe("orc", regrowth), a.foe("imp", "")).
			Do("damage orc, amount: 10").Do("setStatus orc, status: unconscious").Pass(1).Damage("orc", 10)
	})
	// Being passed over in a surprise round is no turn, so the fire still counts in round 2.
	a := arena{t, "guildsmen"}
	a.ready("", a.pc("ann", traits(flame)), a.foe("orc", regrowth)).Do("begin, ambushers: [ann]").
		Do(slash, a.five(2)...).Pass(2).Turn("orc").Damage("orc", 7).Pass(2).Damage("orc", 4).
		Do("addCondition orc, condition: burning").Pass(4).Damage("orc", 6)
}

func TestATraitSeesWhatThoseBeforeItDid(t *testing.T) {
	inBothGames(t, func(a arena) {
		a.fight(a.pc("ann", ""), a.foe("orc", traits("{name: Rot, on: turnStart, damage: 10}",
			"{name: Knit, on: turnStart, if: {wounded: 50}, heal: 3}", "{name: Rage, on: turnStart, if: {wounded: 50}, damage: 1}"))).
			Pass(1).Damage("orc", 7)
		a.fight(a.pc("ann", ""), a.foe("orc", traits("{name: Mark, on: struck, damage: 1, causes: [{condition: marked}]}",
			"{name: Spite, on: struck, if: {otherHas: marked, damageType: slashing}, damage: 2}"))).
			Do(slash, a.five()...).Damage("ann", 3)
	})
}

func TestThornsPassArmorAndSetOffNoMore(t *testing.T) {
	inBothGames(t, func(a arena) {
		both := traits("{name: Thorns, on: struck, damage: 1d4, causes: [{condition: Pricked}]}", "{name: Leech, on: hit, heal: 1, damage: 1}")
		f := a.fight(a.pc("ann", both+either(a, ", armor: 9, harm: 2", ", armor: {share: 90}, damage: 2")), a.foe("orc", both))
		f.Do(slash, a.five(4)...).Damage("orc", 6).Damage("ann", 5).Bears("ann", "Pricked").Bears("orc").
			Pass(2).Do(slash, a.miss()...).Damage("ann", 5).Do("damage orc, amount: 1").Damage("ann", 5)
		// Neither can fall and both hurt themselves, and yet each turn comes to rest.
		loop := traits("{name: Stand, on: drop, heal: 1}", "{name: Thorns, on: struck, damage: 50}",
			"{name: Rot, on: turnStart, damage: 50, causes: [{condition: Rot, traits: [{name: More, on: turnStart, damage: 50}]}]}")
		a.fight(a.pc("ann", loop), a.foe("orc", loop)).Do(slash, a.five()...).Pass(4).Damage("ann", 19).Damage("orc", 19)
	})
}

func TestWhoeverThornsKillTakesNoFeat(t *testing.T) {
	a := arena{t, "tharsis"}
	a.fight(a.pc("ann", ""), a.pc("bo", ""), a.foe("orc", traits("{name: Thorns, on: struck, damage: 20}"))).Do(slash, 20, 1).Omits("feat")
}

func TestALastStandIsSpentOnceAndComesBackInTheNextFight(t *testing.T) {
	inBothGames(t, func(a arena) {
		f := a.fight(a.pc("ann", ""), a.foe("orc", traits(lastStand))).Do("damage orc, amount: 19").
			Odds(slash, "drop.exact: 0/1").Do(slash+", intent: subdue", a.five()...).Is("orc", "damage: 16, status: active").Says("Stubborn").
			Undo().Do("damage orc, amount: 99").Damage("orc", 16).Reopen().Do("editSheet orc, sheet: {}").Reopen()
		f.Next("").Do("damage orc, amount: 99").Is("orc", "damage: 16, status: active")
		f.Do("damage orc, amount: 4").Status("orc", "dead")
		a.fight(a.pc("ann", ""), a.foe("orc", traits("{name: Undying, on: drop, unless: {damageType: fire}, heal: 1d4}"))).
			Do("damage orc, amount: 20", 2).Damage("orc", 18).Do("damage orc, amount: 2, damageType: fire").Status("orc", "dead")
	})
}

func TestACustomConditionHasItsEffectsInAnyLetterCase(t *testing.T) {
	inBothGames(t, func(a arena) {
		antidote := "items: [{id: antidote, cures: [VENOM]}]"
		f := a.fight(a.pc("ann", traits(venom)), a.foe("orc", antidote)).Do(slash, a.five()...).Reopen().Pass(1).Damage("orc", 7)
		a.begin(f.Next("")).Pass(1).Damage("orc", 9).Do("useItem orc, item: antidote").Bears("orc")
		f.Reopen().Pass(2).Damage("orc", 9).Pass(2).Damage("orc", 9).Bears("orc")
		a.fight(a.pc("ann", traits(venom)), a.foe("orc", traits("{name: Unliving, immune: [vENOM, Knocked Down]}"))).
			Do(slash, a.five()...).Says("Unliving").Do("addCondition orc, condition: knockedDown").Bears("orc")

		cursed := "customConditions: [{name: Cursed, traits: [{name: Curse, on: hurt, percent: 200}]}]"
		f = a.ready(cursed, a.pc("ann", either(a, "weapons: ["+a.sword("causes: [{condition: cursed}]")+"]",
			traits("{name: Hex, on: hit, causes: [{condition: cursed}]}"))), a.foe("orc", ""))
		a.begin(f).Do("addCondition orc, condition: CURSED").Reopen().Do(slash, a.five()...).Damage("orc", 10).Bears("orc", "Cursed").
			Rejects("addCondition ann, condition: cursd", "condition").
			Do("setOptions, options: {customConditions: []}").Do("damage orc, amount: 1").Damage("orc", 11).
			Undo().Undo().Do("damage orc, amount: 1").Damage("orc", 12).
			Do("addCondition ann, condition: 🔥").Do("addCondition ann, condition: ❄").Bears("ann", "🔥", "❄")
	})
}

func TestAMistakeInATraitIsRefusedWithItsPathAndTheNearestMatch(t *testing.T) {
	for _, c := range [][4]string{
		{"guildsmen", `"on":"turnstrat","heal":1`, "on", `"turnStart"`},
		{"guildsmen", `"on":"hit","if":{"alies":1},"damage":1`, "if.alies", `"allies"`},
		{"guildsmen", `"on":"hit","unless":{"otherHas":"stuned"},"damage":1`, "unless.otherHas", `"stunned"`},
		{"guildsmen", `"on":"hit","if":{"kind":"mele"},"damage":1`, "if.kind", `"melee"`},
		{"guildsmen", `"on":"hit","causes":[{"condition":"burnign"}]`, "causes[0].condition", `"burning"`},
		{"guildsmen", `"immune":["frozen","poisond"]`, "immune[1]", `"poisoned"`},
		{"guildsmen", `"on":"drop","damage":1`, "damage", `"Heals"`},
		{"guildsmen", `"on":"hit","damage":-1`, "damage", ""},
		{"tharsis", `"immune":["blesed"]`, "immune[0]", `"Blessed"`},
		{"tharsis", `"on":"attack","advantage":true`, "advantage", ""},
		{"tharsis", `"on":"hurt","precent":50`, "precent", `"percent"`},
		{"tharsis", `"on":"attack","heal":"1d4"`, "heal", `"Modifier"`},
		{"tharsis", `"on":"hit","damage":"1d"`, "damage", ""},
		{"tharsis", `"heal":1`, "on", "Their turn starts"},
	} {
		_, err := engine.Start(`{"rules":"` + c[0] + `","options":{"customConditions":[{"name":"Blessed"}]},"combatants":[` +
			`{"side":"a","preset":"` + either(arena{t, c[0]}, "bandit", "ogre") + `","sheet":{"traits":[{"name":"T",` + c[1] + `}]}}]}`)
		refused(t, err, engine.InvalidInput, c[3])
		require.Equal(t, "combatants[0].sheet.traits[0]."+c[2], failure(t, err).Path)
	}
	for _, tooMany := range []string{
		`"combatants":[{"id":"a","side":"a","sheet":{"traits":[` + strings.Repeat(`{"name":"T","on":"drop","heal":1},`, 50) + `{}]}}]`,
		`"options":{"customConditions":[` + strings.Repeat(`{"name":"C"},`, 50) + `{}]}`,
	} {
		refused(t, errOf(engine.Start(`{"rules":"guildsmen",`+tooMany+`}`)), engine.Limit, "50")
	}
}
