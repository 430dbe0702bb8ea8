package guildsmen_test

import (
	"fmt"
	"testing"
)

// G23
func TestDurationCountsTheBearersNextTurns(t *testing.T) {
	fight(t, mara, bandit).Do(give("bandit", "blinded, rounds: 2")).
		Pass(1).Is("bandit", "conditions.0.rounds: 2").Pass(1).Is("bandit", "conditions.0.rounds: 1").
		Pass(1).Bears("bandit", "blinded").Pass(1).Bears("bandit")
}

// G23
func TestTurnThatHadBegunDoesNotCount(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "blinded, rounds: 1")).Pass(2).Bears("mara", "blinded").Pass(1).Bears("mara")
}

// G23
func TestConditionsRunOnAtTheSkippedTurnOfTheUnconscious(t *testing.T) {
	fight(t, mara, bandit, thug).Do(give("bandit", "burning, rounds: 2")).Do("setStatus bandit, status: unconscious").
		Pass(1).Turn("thug").Is("bandit", "damage: 1, conditions.0.rounds: 1").
		Pass(2).Damage("bandit", 2).Bears("bandit").Pass(2).Damage("bandit", 2)
}

// G23
func TestApplyingAgainKeepsTheLongerDuration(t *testing.T) {
	fight(t, mara, bandit).
		Do(give("bandit", "frozen, rounds: 2")).Do(give("bandit", "frozen, rounds: 1")).Is("bandit", "conditions: [{name: frozen, rounds: 2}]").
		Do(give("bandit", "frozen, rounds: 3")).Is("bandit", "conditions: [{name: frozen, rounds: 3}]").
		Do(give("bandit", "frozen")).Do(give("bandit", "frozen, rounds: 9")).Is("bandit", "conditions: [{name: frozen}]")
	fight(t, mara, bandit).Do(give("bandit", "frozen, rounds: 1")).Pass(1).
		Do(give("bandit", "frozen, rounds: 1")).Pass(1).Bears("bandit", "frozen").Pass(2).Bears("bandit")
}

// G23
func TestPassingTimeCountsDurationsDown(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "blinded, minutes: 1")).Do(give("mara", "frozen, hours: 1")).Do(give("mara", "calmed")).
		Do(give("mara", "frightened, untilFightEnds: true")).Refuses("passTime, rounds: 1", "by turns").
		Do("end").Bears("mara", "blinded", "frozen", "calmed").
		Do("passTime, rounds: 5").Bears("mara", "blinded", "frozen", "calmed").
		Do("passTime, rounds: 1").Bears("mara", "frozen", "calmed").
		Do("passTime, minutes: 58").Bears("mara", "frozen", "calmed").
		Do("passTime, hours: 9").Bears("mara", "calmed").Rejects("passTime", "rounds")
}

// G23
func TestPassingTimeStopsAfterARoundOfHarm(t *testing.T) {
	ready(t, mara).Do(give("mara", "burning, rounds: 4")).
		Do("passTime, hours: 1").Damage("mara", 1).Shows("clock: 10").Logs("time", "seconds: 10").
		Do("passTime, minutes: 1, keepGoing: true").Damage("mara", 4).Bears("mara").Shows("clock: 70")
	ready(t, mara).Do(give("mara", "dying")).Do("passTime, hours: 1, keepGoing: true").Status("mara", "dead").Shows("clock: 3600")
}

// G23
func TestAllyPutsOutAFireOrFreesSomeone(t *testing.T) {
	fight(t, hero("pc", "stats: {tough: 2}"), mara, bandit).
		Do(give("mara", "burning")).Do(give("mara", "entangled")).Do(give("mara", "frozen")).
		Refuses("free pc mara, condition: frozen", "only").
		Do("free pc mara, condition: burning").Bears("mara", "entangled", "frozen").Refuses("act pc", "already acted").
		Pass(3).Do("free pc mara, condition: entangled", 3, 4).Bears("mara", "entangled", "frozen").
		Pass(3).Do("free pc mara, condition: entangled", 4, 4).Bears("mara", "frozen")
}

// G23
func TestGMsOwnConditionHasNoEffect(t *testing.T) {
	fight(t, mara, bandit).Rejects(give("mara", "stuned"), "condition").
		Do(give("mara", "soaked, rounds: 1")).Bears("mara", "soaked").Refuses("shakeOff mara, condition: soaked", "cannot").
		Do(strike, 4, 5, 4, 4).Damage("bandit", 3).Pass(3).Bears("mara")
}

// G23, G26 to G28, G30 to G32, G37, G38
func TestShakingOffTakesTheActionAndACheck(t *testing.T) {
	const tough, competence = 1, 2
	for condition, c := range map[string]struct {
		stat, target int
		hindered     bool
	}{
		"calmed": {competence, 12, false}, "charmed": {competence, 12, false}, "frenzied": {competence, 12, false},
		"stunned": {competence, 12, false}, "frightened": {competence, 10, true},
		"entangled": {tough, 10, false}, "weakened": {tough, 12, false}, "frozen": {tough, 12, true},
	} {
		t.Run(condition, func(t *testing.T) {
			dice := func(total int) []int {
				faces := []int{(total - c.stat) / 2, (total - c.stat + 1) / 2}
				if c.hindered {
					return append(faces, 6, 6)
				}
				return faces
			}
			shake := "shakeOff pc, condition: " + condition
			fight(t, hero("pc", fmt.Sprintf("stats: {tough: %d, competence: %d}", tough, competence)), bandit).
				Refuses(shake, "does not have").Do(give("pc", condition)).
				Do(shake, dice(c.target-1)...).Bears("pc", condition).Refuses(shake, "already acted").
				Pass(2).Do(shake, dice(c.target)...).Bears("pc")
		})
	}
}

// G24, G35, G36
func TestSomeConditionsCannotBeShakenOff(t *testing.T) {
	for condition, reason := range map[string]string{"blinded": "cannot", "poisoned": "cannot", "knockedDown": "stand"} {
		fight(t, mara, bandit).Do(give("mara", condition)).Refuses("shakeOff mara, condition: "+condition, reason)
	}
}

// G24, G29, G31, G32
func TestConditionsHinderReactionsOfTheirKind(t *testing.T) {
	const attack = "attack mara bandit, force: true, reaction: "
	fight(t, mara, bandit).Do(give("bandit", "blinded")).Do(give("bandit", "frightened")).
		Do(attack+"throwdown", 1, 1, 6, 6).Do(attack+"spirit", 1, 1, 6, 6, 3, 3).Rolls(4, 6).
		Do(give("bandit", "exhausted")).Do(attack+"nimble", 1, 1, 6, 6, 3, 3).Rolls(4, 7)
}

// G14, G25
func TestBurningDealsOneAtTheStartOfEachTurn(t *testing.T) {
	fight(t, mara, foe("bandit", "armor: 4")).Do(give("bandit", "burning")).Damage("bandit", 0).
		Pass(1).Damage("bandit", 1).Pass(1).Damage("bandit", 1).Pass(1).Damage("bandit", 2).
		Do("shakeOff bandit, condition: burning").Bears("bandit").Refuses("act bandit", "already acted").Pass(2).Damage("bandit", 2)
}

// G23, G25
func TestTurnMovesOnWhenItsStartKills(t *testing.T) {
	fight(t, mara, foe("bandit", "harm: 9"), thug).Do(give("bandit", "burning")).Do(give("bandit", "poisoned")).
		Pass(1).Status("bandit", "dead").Turn("thug")
}

// G26
func TestTheCalmedDoNothingViolent(t *testing.T) {
	f := fight(t, mara, finn, bandit).Do(give("mara", "calmed"))
	for _, violence := range []string{"attack", "calledShot", "groupAttack", "grapple"} {
		f.Refuses(violence+" mara bandit", "calmed")
	}
	f.Do("move mara, feet: 5").Do("act mara").Pass(2).Do(riposte, 1, 1, 6, 6)
}

// G27
func TestTheCharmedCannotHarmTheCharmer(t *testing.T) {
	f := fight(t, mara, finn, bandit, bear).Do(give("mara", "charmed, source: bandit"))
	for _, harm := range []string{"attack", "calledShot", "groupAttack", "grapple", "demoralise"} {
		f.Refuses(harm+" mara bandit", "charmed")
	}
	f.Do("attack mara bear", 3, 3).Damage("bear", 1)
}

// G28
func TestTheEntangledCannotMoveOrFlee(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "entangled")).Do(give("mara", "knockedDown")).
		Refuses("move mara, feet: 1", "entangled").Refuses("flee mara", "entangled").Refuses("hide mara", "entangled").
		Refuses("stand mara", "entangled").Do(strike, 4, 5, 4, 4).Damage("bandit", 3)
}

// G29
func TestRestEndsExhaustionOnlyOutsideAFight(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "exhausted")).Refuses("shakeOff mara, condition: exhausted", "during a fight").
		Do("end").Do("shakeOff mara, condition: exhausted").Bears("mara")
}

// G35
func TestKnockedDownHindersEveryReactionAndNoAttack(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "knockedDown")).Do(strike, 4, 5, 4, 4).Damage("bandit", 3).
		Pass(1).Do("attack bandit mara, reaction: luck", 4, 4, 6, 6, 3, 3).Damage("mara", 3)
}

// G35
func TestGettingUpTakesTheMovementAndNotTheAction(t *testing.T) {
	fight(t, hero("pc", "stats: {nimble: 3}"), bandit).Refuses("stand pc", "not knocked down").
		Do(give("pc", "knockedDown")).Do("move pc, feet: 1").Refuses("stand pc", "already moved").
		Pass(1).Refuses("stand pc", "turn").
		Pass(1).Do("stand pc").Bears("pc").House("action", "standing").Refuses("move pc, feet: 1", "movement left").Do("act pc")
}

// G14, G36
func TestConstitutionTenPreventsADoseOfPoison(t *testing.T) {
	fight(t, mara, foe("bandit", "armor: 4, stats: {constitution: 1}")).Do(give("bandit", "poisoned, amount: 3")).
		Do("endTurn", 4, 4).Damage("bandit", 3).Do("act bandit").
		Pass(1).Asks("roll", "bandit", "endTurn").Do("answer", 4, 5).Says("withstands").Damage("bandit", 3).Bears("bandit", "poisoned").Turn("bandit")
}

// G36
func TestSlowPoisonDosesEveryHour(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "poisoned, slow: true, amount: 2")).Pass(2).Do("end").
		Do("passTime, minutes: 59, rounds: 4").Damage("mara", 0).
		Do("passTime, rounds: 1", 1, 1).Damage("mara", 2).
		Do("passTime, hours: 5", 5, 5, 4, 5).Damage("mara", 4).Shows("clock: 10800")
}

// G37
func TestTheStunnedCannotMoveOrAct(t *testing.T) {
	f := fight(t, mara, bandit).Do(give("mara", "stunned")).Do(give("mara", "burning")).Do(give("mara", "knockedDown"))
	for _, command := range []string{strike, "act mara", "move mara, feet: 1", "flee mara", "stand mara", "shakeOff mara, condition: burning"} {
		f.Refuses(command, "stunned")
	}
	f.Pass(2).Turn("mara")
}

// G38
func TestWeakenedHalvesHarmBeforeArmor(t *testing.T) {
	fight(t, mara, foe("bandit", "armor: 1")).Do(give("mara", "weakened")).
		Do(strike, 5, 5, 3, 3).Damage("bandit", 2).House("damage", "weakening").
		Pass(2).Do("calledShot mara bandit", 6, 6).Damage("bandit", 3).
		Pass(1).Do(riposte, 5, 5, 3, 3).Damage("mara", 4)
}

// G34
func TestToughTenHalvesAKnockBack(t *testing.T) {
	fight(t, mara, foe("orc", "stats: {tough: 1}"), bear).
		Do(give("orc", "knockedBack, amount: 15"), 4, 4).Says("back 15 feet").Bears("orc").
		Do(give("orc", "knockedBack, amount: 15"), 4, 5).Says("back 7 feet").
		Do(give("orc", "knockedDown")).Do(give("orc", "knockedBack, amount: 15"), 6, 6, 1, 1).Says("back 15 feet").
		Do(give("bear", "knockedBack, amount: 15")).Says("back 15 feet")
}

// G7, G34
func TestWhoeverCannotReactToABlowCannotResistItsKnockBack(t *testing.T) {
	ram := armed("{id: ram, causes: [{condition: knockedBack, amount: 20}]}")
	fight(t, ram, bandit).Do(strike, 4, 4, 4, 4, 5, 5).Says("back 10 feet")
	fight(t, ram, bandit).Do(strike+", surprised: true", 4, 4).Says("back 20 feet")
	fight(t, mara, bandit).Do(called+", surprised: true, outcome: {causes: [{condition: knockedBack, amount: 20}]}", 4, 4).Says("back 20 feet")
	ready(t, ram, bandit).Do("begin, ambushers: [mara]").Do(strike+", surprised: false", 4, 4, 4, 4, 5, 5).Says("back 10 feet")
}
