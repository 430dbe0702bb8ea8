package engine_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

func camp(t *testing.T, options string, combatants ...string) *playtest.Fight {
	return playtest.Start(t, "guildsmen", options, combatants...)
}

// G23, G25, G36
func TestARestStopsWhenSomeoneIsHurt(t *testing.T) {
	ann, doc := playtest.Hero("ann", "harm: 3"), playtest.Hero("doc", "skills: {medic: 8}")
	camp(t, "", ann, doc).Do("addCondition ann, condition: burning").Do("addCondition ann, condition: knockedDown").
		Do("rest, hours: 2").Shows("clock: 10").Damage("ann", 4).Says("someone was hurt").Bears("ann", "burning", "knockedDown")
	camp(t, "", ann).Do("addCondition ann, condition: burning").
		Do("rest, hours: 2, keepGoing: true").Shows("clock: 7200").Status("ann", "dead")
	camp(t, "", ann).Do("addCondition ann, condition: poisoned").Do("rest, hours: 2", 5, 5, 4, 5).Shows("clock: 20").Damage("ann", 4)
	// The hour that a slow poison ends is a whole one, so the medic has their attempt.
	camp(t, "", ann, doc).Do("addCondition ann, condition: poisoned, slow: true").
		Do("rest, hours: 8", 1, 1, 1, 1).Shows("clock: 3600").Damage("ann", 2).Says("someone was hurt")
}

func TestAHiddenCreaturesBurningStopsNoTime(t *testing.T) {
	lurker := playtest.Foe("imp", "") + ", hidden: true, conditions: [{condition: burning}]"
	for _, command := range []string{"rest, hours: 1", "passTime, hours: 1"} {
		camp(t, "", playtest.Hero("ann", ""), lurker).Do(command).Shows("clock: 3600").Status("imp", "dead").Keeps("ann", "imp", "hurt")
		camp(t, "", playtest.Hero("ann", "")+", hidden: true, conditions: [{condition: burning}]").Do(command).Shows("clock: 10")
	}
}

func TestNoLengthOfRestOverfillsTheLog(t *testing.T) {
	fireproof := playtest.Hero("ann", "traits: [{name: Proof, on: hurt, percent: 0}]") + ", conditions: [{condition: burning}]"
	hardy := playtest.Hero("bo", "stats: {constitution: 8}") + ", conditions: [{condition: poisoned}]"
	titan := playtest.Foe("titan", "maxHarm: 20000") + ", hidden: true, conditions: [{condition: burning}]"
	for _, command := range []string{"rest, hours: 48", "passTime, hours: 48"} {
		// 48 hours are 17,280 rounds.
		camp(t, "", fireproof, hardy, titan).Do("setRoller, roller: engine").Do(command).Shows("clock: 172800").
			Damage("ann", 0).Damage("bo", 0).Damage("titan", 17280).Says("leaves out").Keeps("ann", "titan").Reopen()
	}
	// A medic check at -3 never reaches 10.
	camp(t, "", playtest.Hero("quack", "harm: 1, skills: {medic: -3}")+", count: 200").Do("setRoller, roller: engine").
		Do("rest, hours: 48").Shows("clock: 172800").Damage("quack1", 1)
}

// G20
func TestInGuildsmenOnlyAMedicHealsInARest(t *testing.T) {
	ann, doc := playtest.Hero("ann", "harm: 7"), playtest.Hero("doc", "skills: {medic: 3}")
	camp(t, "restHealing: 15", ann).Do("rest, hours: 48").Damage("ann", 7).Omits("heal").Reopen()
	start := func() *playtest.Fight { return camp(t, "", playtest.Hero("bo", ""), ann, doc) }
	start().Do("rest, hours: 3", 3, 4, 3, 3, 6, 6).Rolls(10, 9, 15).Damage("ann", 3).Refuses("treat doc ann", "too recently")
	start().Do("rest, hours: 1, targets: [ann, bo]", 5, 5).Rolls(9).Damage("ann", 7)
	start().Do("treat doc ann", 6, 6).Do("rest, hours: 8", 6, 6, 6, 6, 6, 6).Damage("ann", 0)
	// Whoever is unconscious treats nobody until an hour's rest has woken them.
	start().Do("setStatus doc, status: unconscious").Do("rest, hours: 2", 1, 1, 1, 1).Rolls(1, 5)
	camp(t, "", ann, playtest.Hero("doc", "harm: 2, skills: {medic: 3}")).Do("rest, hours: 1", 3, 4, 5, 6).Rolls(10, 10).Damage("doc", 0)
	camp(t, "medicMinutes: 120", ann, doc).Do("rest, hours: 3", 6, 6, 6, 6).Damage("ann", 3)
	camp(t, "", ann, playtest.Foe("orc", "modifier: 8")).Do("rest, hours: 1").Damage("ann", 7)
}

func TestInTharsisShortRestsAddUpToALongOne(t *testing.T) {
	// In eight hours 7% of 13 health comes to 7.28, and 10% of 9 willpower to 7.2.
	start := func() *playtest.Fight {
		return playtest.Start(t, "tharsis", "restHealing: 7, restRecovery: 10",
			playtest.Hero("ann", "health: 13, damage: 12, willpower: 9, willpowerSpent: 9"))
	}
	const rested = "damage: 5, sheet.willpowerSpent: 2"
	start().Do("rest, hours: 8").Is("ann", rested)
	f := start()
	for range 4 {
		f = f.Do("rest, hours: 1").Reopen().Do("passTime, minutes: 25").Do("rest, hours: 1").Next("")
	}
	f.Is("ann", rested).Do("rest, hours: 8").Is("ann", "damage: 0, sheet.rested: null")
}

func TestWhoeverYieldedIsFreeOnceTheirSideHasWon(t *testing.T) {
	inBothGames(t, func(a arena) {
		start := func() *playtest.Fight {
			return a.fight(a.pc("ann", ""), a.pc("bo", "items: [{id: tea, heals: 1}]"), a.foe("orc", "")).
				Do("setStatus bo, status: yielded").Do("setStatus orc, status: yielded")
		}
		start().Next("").Status("bo", "active").Status("orc", "yielded")
		start().Do("end").Next("").Status("bo", "active").Status("orc", "yielded")
		start().Do("rest, hours: 1, targets: [bo, orc]").Status("bo", "active").Status("orc", "yielded")
		start().Do("damage ann, amount: 2").Do("useItem bo ann, item: tea").Damage("ann", 1)
	})
}

func TestACustomConditionWorksWhileItsTimeRuns(t *testing.T) {
	const bleeding = "customConditions: [{name: Bleeding, traits: [{name: Bleed, on: turnStart, damage: 2}]}]"
	for rules, sheet := range map[string]string{"guildsmen": "", "tharsis": "health: 30"} {
		cut := func() *playtest.Fight {
			return playtest.Start(t, rules, bleeding, playtest.Hero("ann", sheet)).Do("addCondition ann, condition: Bleeding, rounds: 3")
		}
		cut().Do("passTime, rounds: 9, keepGoing: true").Damage("ann", 6).Bears("ann")
		cut().Do("rest, hours: 1").Damage("ann", 2).Says("someone was hurt").Bears("ann", "Bleeding")
	}
}

func TestAConditionThatHurtsAndHealsLetsAnyTimePass(t *testing.T) {
	const flux = "customConditions: [{name: Flux, traits: [{name: Flux, on: turnStart, heal: 9, damage: 1d2}]}]"
	camp(t, flux, playtest.Hero("ann", "")).Do("setRoller, roller: engine").Do("addCondition ann, condition: Flux").
		Do("passTime, hours: 1000, keepGoing: true").Shows("clock: 3600000").Status("ann", "active")
}

func TestADrainWaitsUntilThereIsSomethingToHeal(t *testing.T) {
	leech := playtest.Hero("ann", "health: 30, traits: [{name: Drain, on: hit, heal: 3, uses: 1}]")
	playtest.Start(t, "tharsis", "", leech, playtest.Foe("orc", "health: 30")).Do("begin, starters: [ann]").
		Do("attack ann orc", 15, 1).Omits("heal").Do("damage ann, amount: 5").Pass(2).Do("attack ann orc", 15, 1).Damage("ann", 2)
}
