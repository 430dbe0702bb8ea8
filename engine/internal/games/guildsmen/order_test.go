package guildsmen_test

import (
	"fmt"
	"testing"
)

const rat = "id: rat, side: vermin"

// G6
func TestSidesTakeTurnsAsBlocks(t *testing.T) {
	fight(t, mara, bandit, rat, finn, thug).Shows("order: [mara, finn, bandit, thug, rat], turn: mara, round: 1")
	ready(t, mara, bandit, rat, finn, thug).
		Rejects("begin, firstSide: pirates", "firstSide").
		Refuses(strike, "not begun").
		Do("begin, firstSide: vermin").Shows("order: [rat, mara, finn, bandit, thug], turn: rat").
		Refuses("begin", "already begun").
		Pass(4).Shows("turn: thug, round: 1").Pass(1).Shows("turn: rat, round: 2")
}

// G6
func TestLateJoinerGoesLastInTheirSide(t *testing.T) {
	fight(t, mara, finn, bandit).Pass(2).
		Do("join, combatant: {" + rat + "}").Do("join, combatant: {" + kit + "}").Do("join, combatant: {" + thug + "}").
		Shows("order: [mara, finn, kit, bandit, thug, rat], turn: bandit").Pass(1).Turn("thug")
}

// G7
func TestAmbushersHaveRoundOneToThemselves(t *testing.T) {
	ready(t, mara, finn, bandit, thug).Do("begin, ambushers: [finn, thug]").
		Shows("order: [mara, finn, bandit, thug], turn: finn").
		Pass(1).Shows("turn: thug, round: 1").
		Pass(1).Shows("turn: mara, round: 2").Pass(2).Turn("bandit")
}

// G7
func TestThoseLeftOutOfAnAmbushAreSurprised(t *testing.T) {
	ready(t, mara, bandit, thug).Do("begin, ambushers: [mara, thug]").
		Do(strike, 4, 4).Damage("bandit", 3).House("ruling", "surprise").
		Do(strike+", surprised: false, force: true", 1, 1, 6, 6).Rolls(4, 13).
		Asks("reaction", "thug", "attack mara thug, force: true").Do("answer", 1, 1, 6, 6).
		Pass(2).Do(strike, 1, 1, 6, 6).
		Do(strike+", surprised: true, force: true", 3, 3).Damage("bandit", 4)
}

// G7, G23
func TestSittingOutAnAmbushIsNotATurn(t *testing.T) {
	ready(t, mara, bandit).Do(give("bandit", "burning, rounds: 1")).Do("begin, ambushers: [mara]").
		Pass(1).Damage("bandit", 0).Bears("bandit", "burning").
		Pass(1).Damage("bandit", 1).Pass(1).Bears("bandit")
}

// G8
func TestRoundIsTenSeconds(t *testing.T) {
	fight(t, mara, bandit).Shows("seconds: 10").Pass(4).Shows("round: 3, seconds: 30, clock: 20")
}

// G8
func TestMovementIsTenFeetForEachPointOfNimble(t *testing.T) {
	for nimble, feet := range map[int]int{-2: 10, 0: 10, 1: 10, 2: 20, 6: 60} {
		fight(t, hero("pc", fmt.Sprintf("stats: {nimble: %d}", nimble)), bandit).
			Refuses(fmt.Sprintf("move pc, feet: %d", feet+1), "movement left").
			Do("move pc, feet: 4").Do("act pc").Do(fmt.Sprintf("move pc, feet: %d", feet-4)).
			Refuses("move pc, feet: 1", "movement left").
			Refuses("move bandit, feet: 1", "turn").
			Pass(2).Do(fmt.Sprintf("move pc, feet: %d", feet))
	}
}

// G9
func TestOneActionARoundAndAnyNumberOfReactions(t *testing.T) {
	fight(t, mara, finn, kit, bandit).
		Refuses(riposte, "turn").
		Do(strike, 1, 1, 6, 6).Turn("mara").Refuses(strike, "already acted").Refuses("act mara", "already acted").
		Pass(1).Do("attack finn bandit, reaction: tough", 1, 1, 6, 6).Rolls(3, 12).
		Pass(1).Do("attack kit bandit, reaction: tough", 1, 1, 6, 6).Rolls(4, 12).
		Pass(1).Do("act bandit, text: kicks the lamp over").Says("kicks the lamp over").Refuses(riposte, "already acted").
		Pass(1).Do("act mara")
}

// G22
func TestFightEndsWhenOneSideIsLeft(t *testing.T) {
	for _, status := range []string{"unconscious", "dead", "fled", "yielded"} {
		fight(t, mara, bandit, thug, rat).
			Do("setStatus rat, status: "+status).Do("setStatus bandit, status: "+status).Shows("over: false").
			Pass(1).Turn("thug").Pass(1).Turn("mara").
			Do("setStatus thug, status: "+status).Shows("over: true, winner: party, turn: null").
			Refuses("endTurn", "over")
	}
}

// G22
func TestCommandsNeedNoTurnsAfterTheFight(t *testing.T) {
	fight(t, mara, finn, bandit).Do("act mara").Do("yield bandit").
		Do("attack finn bandit", 4, 4).Do("attack finn bandit", 4, 5).Damage("bandit", 3).
		Do("treat mara bandit", 6, 5).Damage("bandit", 1).
		Do("check finn, with: luck, action: true", 1, 1).Do("passTime, minutes: 5").Shows("over: true, clock: 300")
}

// G22
func TestFightResumesWhereItStopped(t *testing.T) {
	fight(t, mara, finn, bandit).Pass(4).Do("act finn").Do("setStatus bandit, status: unconscious").
		Do("join, combatant: {"+thug+"}").House("resume", "resuming").Shows("over: false, winner: null, round: 2, turn: finn").
		Refuses("act finn", "already acted").Pass(1).Turn("thug").
		Do("yield thug").Shows("over: true").Do("heal bandit, amount: 1").Shows("over: false, turn: thug")
}

// G22
func TestFightThatTheGMEndedStaysOver(t *testing.T) {
	fight(t, mara, bandit).Do("end").Shows("over: true, winner: null, turn: null").
		Do("join, combatant: {"+thug+"}").Shows("over: true").
		Do(riposte, 4, 4, 3, 3).Damage("mara", 3).Shows("over: true")
}
