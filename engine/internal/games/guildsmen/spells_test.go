package guildsmen_test

import (
	"fmt"
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// caster has spirit +2, stardew +1, and one spell with these fields.
func caster(spell string, more ...string) string {
	sheet := "stats: {spirit: 2}, skills: {stardew: 1}, abilities: [{id: bolt, " + spell + "}]"
	for _, it := range more {
		sheet += ", " + it
	}
	return hero("ana", sheet)
}

const (
	// castAtThug meets a thug who adds 0 to every reaction.
	castAtThug = "useAbility ana thug, ability: bolt"
	dodged     = castAtThug + ", reaction: nimble"
	shielded   = castAtThug + ", reaction: spirit"
	castAtBear = "useAbility ana bear, ability: bolt"
	burns      = "causes: [{condition: burning}]"
)

// G40
func TestARunesBonusFollowsItsDifficulty(t *testing.T) {
	for difficulty, bonus := range map[int]int{2: -1, 4: -1, 5: -1, 6: 0, 7: 0, 8: 1, 9: 1, 10: 2, 11: 2, 12: 3, 14: 3} {
		fight(t, caster(fmt.Sprint("difficulty: ", difficulty)), bear).Do(castAtBear, 6, 6).Damage("bear", 14-difficulty+bonus)
	}
	fight(t, caster("difficulty: difficult, damage: 5"), bear).Do(castAtBear, 6, 6).Damage("bear", 4+5)
}

// G40
func TestAFailedCastingAsksForNoReaction(t *testing.T) {
	fight(t, caster("difficulty: 8"), thug).Do(castAtThug, 2, 3).Rolls(7).Says("casting fails").Damage("thug", 0)
	fight(t, caster("difficulty: 8"), thug).Asks("reaction", "thug", castAtThug, 3, 3).
		Do("answer, reaction: nimble", 2, 3).Damage("thug", 8-5+1)
}

// G40
func TestATiedCastingMustReachItsDifficultyAgain(t *testing.T) {
	fight(t, caster("difficulty: 8"), thug).Do(dodged, 3, 3, 4, 4, 1, 1).Rolls(8, 8, 4).Damage("thug", 0)
	fight(t, caster("difficulty: 8"), thug).Do(dodged, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 4, 5).Damage("thug", 12-9+1)
}

// G11, G14, G24, G31, G38, G40
func TestCastingIsAMentalAttack(t *testing.T) {
	ana := caster("difficulty: 8")
	fight(t, ana, finn, foe("thug", "armor: 2")).Do("target finn thug").Do(dodged, 4, 4, 2, 2).Rolls(11, 4).Damage("thug", 7+1-2)
	for _, condition := range []string{"frightened", "blinded"} {
		fight(t, ana, bear).Do(give("ana", condition)).Do(castAtBear, 6, 6, 3, 3).Rolls(8)
	}
	fight(t, ana, bear).Do(give("ana", "exhausted")).Do(give("ana", "weakened")).Do(castAtBear, 6, 6).Damage("bear", 7)
	fight(t, ana, bear).Do(give("ana", "calmed")).Refuses(castAtBear, "calmed")
}

// G41
func TestASpiritShieldStopsOrHalvesASpell(t *testing.T) {
	start := func() *playtest.Fight { return fight(t, caster("difficulty: 8, "+burns), foe("thug", "armor: 1")) }
	start().Do(shielded, 4, 4, 5, 6).Damage("thug", 0).Bears("thug")
	start().Do(shielded, 6, 6, 4, 4).Damage("thug", (14-8+1)/2-1).Bears("thug").House("ruling", "halving")
	start().Do(shielded, 6, 6, 3, 4).Damage("thug", 14-7+1-1).Bears("thug", "burning")
	start().Do(dodged, 6, 6, 4, 4).Damage("thug", 14-8+1-1).Bears("thug", "burning")
}

// Of 1,296 pairs of rolls, 756 hit and 75 are ties at 8 or more, which are rolled again.
func TestASpellsOddsDropOnlyTheTiesThatReachItsDifficulty(t *testing.T) {
	fight(t, caster("difficulty: 8"), thug).Odds(shielded, `hit.exact: "252/407"`).
		// Once she has rolled 14, a shield of 8 to 12 halves 7 to 3 Harm. Only a shield of 5 or less lets 10 through.
		Asks("reaction", "thug", castAtThug, 6, 6).Odds("answer, reaction: spirit", `hit.exact: "1/1", drop.exact: "5/18"`)
}

func TestTheShieldIsSuggestedWhenItIsBest(t *testing.T) {
	for stats, best := range map[string]string{"nimble: 0": "spirit", "nimble: 1, spirit: 1": "spirit", "nimble: 4": "nimble"} {
		fight(t, caster("difficulty: 8"), foe("thug", "stats: {"+stats+"}")).
			Asks("reaction", "thug", castAtThug, 5, 5).Default("reaction: " + best)
	}
	// Against an easy spell cast well, halving it is worth more than a point of Nimble.
	fight(t, caster("difficulty: 4"), foe("thug", "stats: {nimble: 1}")).
		Asks("reaction", "thug", castAtThug, 6, 6).Default("reaction: spirit")
}

// G42
func TestOnlyASpiritShieldWorksAgainstADevice(t *testing.T) {
	start := func() *playtest.Fight {
		return fight(t, caster("difficulty: 9, device: true, damage: 5, "+burns), thug, bear, finn)
	}
	start().Do(shielded, 4, 5).Damage("thug", 0)
	start().Do(shielded, 4, 4).Damage("thug", 2).Bears("thug")
	start().Do(shielded, 3, 4).Damage("thug", 5).Bears("thug", "burning")
	start().Do(dodged).Damage("thug", 5)
	start().Do(castAtBear).Damage("bear", 5)
	start().Odds(castAtThug, `hit.exact: "13/18"`).Refuses(castAtThug+", linked: [finn]", "nothing to link").
		Asks("reaction", "thug", castAtThug).Offers("Spirit Shield +0", "No reaction")
}

// G43
func TestEveryAttemptAtStardewSpendsAUse(t *testing.T) {
	ready(t, caster("difficulty: 8, with: stardew", "items: [{id: dew, vial: true, count: 2}]"), bear).Do("begin").
		Refuses("useItem ana, item: dew", "casting").Do(castAtBear, 1, 1).Rolls(3).Next("").Do("begin").
		Do(castAtBear, 4, 4).Damage("bear", 9-8+1).Pass(2).Refuses(castAtBear, "no dew left")
	fight(t, caster("difficulty: 8, with: stardew, uses: 1"), bear).Do(castAtBear, 1, 1).Pass(2).Refuses(castAtBear, "no use")
}

func TestAKindSpellNeedsOnlyItsDifficulty(t *testing.T) {
	const mend = "useAbility ana finn, ability: bolt"
	fight(t, caster("difficulty: 8, heals: 3"), hero("finn", "harm: 5"), thug).Odds(mend, `hit.exact: "13/18"`).
		Do(mend, 2, 3).Damage("finn", 5).Pass(3).Do(mend, 3, 3).Damage("finn", 2)
	fight(t, caster("difficulty: 8, summons: {combatant: {name: Imp}}"), thug).
		Do("useAbility ana, ability: bolt", 2, 3).Omits("join").Pass(2).Do("useAbility ana, ability: bolt", 3, 3).Logs("join", "target: imp")
}

func adept(id string, spirit int) string {
	return hero(id, fmt.Sprintf("armor: light, stats: {spirit: %d}", spirit))
}

// G44, with the book's example.
func TestAFailedLinkedCastingHarmsEveryoneInIt(t *testing.T) {
	lead := hero("ana", "stats: {spirit: 1}, abilities: [{id: bolt, difficulty: 18}]")
	fight(t, lead, adept("bo", 1), adept("cy", 2), adept("di", 3), thug).
		Do(castAtThug+", linked: [bo, cy, di]", 4, 5, 4, 5, 4, 4, 3, 4, 2, 3).Rolls(10, 10, 10, 10, 12).
		Damage("ana", 6).Damage("bo", 6).Damage("cy", 6).Damage("di", 6).Damage("thug", 0).Reopen().
		Pass(1).Turn("bo").Do("attack bo thug, reaction: nimble", 1, 1, 6, 6)
}

// G44
func TestWhoeverFailsTheirCheckIsLeftOutOfALink(t *testing.T) {
	const linked = castAtBear + ", linked: [bo, cy]"
	start := func() *playtest.Fight {
		return fight(t, caster("difficulty: 10"), adept("bo", 1), adept("cy", 3), bear)
	}
	start().Do(linked, 4, 4, 4, 4, 4, 4, 1, 1).Rolls(10, 9, 11, 7).Damage("ana", 3).Damage("bo", 0).Damage("cy", 3)
	start().Do(linked, 1, 1, 6, 6, 6, 6, 1, 1).Rolls(4, 13, 15, 4).Says("casts alone").Damage("ana", 0).Damage("cy", 0)
	start().Do(linked, 6, 6, 6, 6, 6, 6, 4, 4).Damage("bear", 14-10+2).Pass(4).Do(castAtBear, 4, 4).Rolls(10)
	// The link forms 15 x 21 times in 1,296, and then needs a 5 where she alone needs an 8.
	start().Odds(castAtBear+", linked: [cy]", `hit.exact: "895/1728"`)
}

func TestLinkingNeedsTouchAndConsent(t *testing.T) {
	const linked = castAtBear + ", linked: [bo]"
	ana, bo := caster("difficulty: 8"), adept("bo", 1)
	fight(t, ana+", at: [0, 0]", bo+", at: [0, 15]", bear+", at: [30, 0]").Refuses(linked, "too far")
	fight(t, ana, bo, bear).Do(give("bo", "stunned")).Refuses(linked, "stunned")
	fight(t, ana, bo, bear).Lists(`label=="Cast bolt, linked with bo"`, "command.linked: [bo], odds: true").
		As("ana").Asks("agree", "bo", linked).As("bo").Asks("roll", "ana", "answer, agree: false").
		Do("answer", 4, 4).Damage("bear", 3)
}

func TestALinkedCastingAtSeveralRollsForEachAndTellsNothingOfTheHidden(t *testing.T) {
	const burst = "useAbility ana, ability: bolt, at: [30, 0], linked: [bo]"
	start := func(lurker string) *playtest.Fight {
		return fight(t, caster("difficulty: 10, radius: 5")+", at: [0, 0]", adept("bo", 1)+", at: [0, 5]", bear+", at: [30, 0]",
			foe("rat", "reactive: false")+", at: [30, 5]"+lurker)
	}
	start("").Do(burst, 6, 6, 6, 6, 4, 4, 2, 2).Rolls(14, 13, 11, 7).Damage("bear", 3).Damage("rat", 0).Damage("bo", 3)
	start(", hidden: true").Do(burst, 6, 6, 6, 6, 4, 4, 2, 2).Damage("bear", 3).Damage("bo", 0).Keeps("ana", "rat\"", "fails")
}
