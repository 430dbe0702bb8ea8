package guildsmen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

var (
	stats  = strings.Fields("tough nimble competence constitution spirit luck")
	skills = strings.Fields("craft investigate leadership medic nature performance social sneaky stardew tech throwdown")
)

// G1
func TestCheckSucceedsOnReachingItsTarget(t *testing.T) {
	f := ready(t, mara)
	for name, target := range map[string]int{
		"veryEasy": 4, "easy": 6, "average": 8, "moderate": 8, "difficult": 10, "veryDifficult": 12, "superDifficult": 14, "9": 9,
	} {
		check := fmt.Sprintf("check mara, with: luck, difficulty: %s, modifier: %d", name, target-7)
		f.Do(check, 3, 4).Logs("roll", fmt.Sprintf("against: %d, success: true", target))
		f.Do(check, 3, 3).Logs("roll", "success: false")
	}
	f.Do("check mara, with: luck", 4, 4).Logs("roll", "against: 8, success: true")
	f.Odds("check mara, with: luck", "hit.exact: 5/12")
}

// G1
func TestMarginIsToldAsADegree(t *testing.T) {
	f := ready(t, mara)
	for margin, degree := range map[int]string{
		-5: "extremeFail", -4: "extremeFail", -3: "fail", -2: "fail", -1: "mixed", 0: "success", 3: "success", 4: "extremeSuccess",
	} {
		f.Do(fmt.Sprintf("check mara, with: luck, modifier: %d", margin), 4, 4).
			Logs("roll", fmt.Sprintf("degree: %s, success: %t", degree, margin >= 0))
	}
}

// G2
func TestUnlistedStatsAndSkills(t *testing.T) {
	f := ready(t, hero("pc", "modifier: 3"), foe("beast", "modifier: 3"))
	for _, stat := range stats {
		total := 7
		if stat == "spirit" {
			total = 6
		}
		f.Do("check pc, with: "+stat, 3, 4).Rolls(total).Do("check beast, with: "+stat, 3, 4).Rolls(7)
	}
	for _, skill := range skills {
		f.Do("check pc, with: "+skill, 3, 4).Rolls(6).Do("check beast, with: "+skill, 3, 4).Rolls(10)
	}
}

// G2
func TestListedNumbersReplaceACreaturesModifier(t *testing.T) {
	fight(t, foe("beast", "modifier: 3, stats: {tough: 1}, skills: {sneaky: 0}"), mara).
		Do("check beast, with: tough", 3, 4).Rolls(8).
		Do("check beast, with: sneaky", 3, 4).Rolls(7).
		Do("attack beast mara, reaction: nimble", 3, 4, 3, 4).Rolls(10, 7)
}

// G2
func TestSpecialties(t *testing.T) {
	f := fight(t, bear, hero("pc", `skills: {throwdown: 0, craft: 1},
		specialties: [{skill: throwdown, primary: ranged, secondary: personal}, {skill: craft, primary: locks, secondary: knots}],
		weapons: [{id: sword}, {id: bow, kind: bow}, {id: gun, kind: gun}, {id: dart, kind: thrown}, {id: horn, kind: natural}]`))
	for weapon, bonus := range map[string]int{"sword": 0, "bow": 2, "gun": 2, "dart": 2, "horn": 1, "unarmed": 1} {
		f.Do("attack pc bear, force: true, weapon: "+weapon, 1, 2).Rolls(3 + bonus)
	}
	f.Do("attack pc bear, force: true, weapon: bow, with: nimble", 1, 2).Rolls(3).
		Do("check pc, with: craft, specialty: locks", 3, 4).Rolls(10).
		Do("check pc, with: craft, specialty: knots", 3, 4).Rolls(9).
		Do("check pc, with: craft", 3, 4).Rolls(8).
		Rejects("check pc, with: tech, specialty: locks", "specialty")
	fight(t, hero("pc", "specialties: [{skill: throwdown, primary: melee}], "+sword), bear).Do("attack pc bear", 1, 2).Rolls(4)
	playtest.BadSetup(t, "primary", "guildsmen", "", hero("pc", "specialties: [{skill: throwdown, primary: locks}]"))
}

// G3
func TestAdvantageAndDisadvantageKeepAWholeRoll(t *testing.T) {
	ready(t, mara).
		Do("check mara, with: luck, advantage: true", 6, 1, 4, 4).Rolls(8).
		Do("check mara, with: luck, advantage: true", 4, 4, 6, 1).Rolls(8).
		Do("check mara, with: luck, disadvantage: true", 6, 1, 4, 4).Rolls(7).
		Do("check mara, with: luck, disadvantage: true", 4, 4, 6, 1).Rolls(7)
}

// G3
func TestEdgesCancelAndNeverStack(t *testing.T) {
	ready(t, mara).Do(give("mara", "frozen")).Do(give("mara", "exhausted")).
		Do("check mara, with: tough, disadvantage: true", 5, 5, 3, 3).Rolls(6).
		Do("check mara, with: tough, disadvantage: true, advantage: true", 5, 5).Rolls(10).House("roll", "edges")
}

// G3
func TestFlatDisadvantageAddsUp(t *testing.T) {
	const shot = "attack mara bear, force: true, "
	ruled(t, "disadvantage: flat", armed("{id: gun, kind: gun}, {id: bow, kind: bow}"), bear, bandit).
		Do(shot+"disadvantage: true", 3, 3).Rolls(6).
		Do(shot+"range: long", 3, 3).Rolls(4).
		Do(shot+"weapon: bow, range: close", 3, 3).Rolls(6).
		Do(give("mara", "blinded")).Do(give("mara", "frozen")).
		Do(shot+"range: long", 6, 6).Rolls(6).
		Do(shot+"advantage: true", 1, 1, 4, 4).Rolls(6).House("roll", "edges").
		Do(give("bandit", "knockedDown")).Do(give("bandit", "exhausted")).
		Do(strike+", force: true", 3, 3, 3, 3).Rolls(4, 3)
}

// G4
func TestOpposedCheckRerollsTies(t *testing.T) {
	ready(t, mara, bandit).
		Do("check mara bandit, with: nimble", 4, 4, 3, 4, 2, 2, 1, 2, 3, 3, 2, 2).Rolls(8, 8, 4, 4, 6, 5).Says("mara wins").
		Do("check mara bandit, with: throwdown, against: luck", 2, 2, 3, 4).Rolls(6, 7).Says("mara loses").
		Rejects("check mara bandit, with: luck, difficulty: 8", "difficulty")
}

// G5
func TestEachHelperWhoReachesEightGivesOne(t *testing.T) {
	ready(t, mara, finn, kit).
		Do("check mara, with: luck, helpers: [finn, kit]", 4, 4, 6, 6, 3, 3).Rolls(8, 12, 8).
		Do("check mara, with: luck, helpers: [finn, kit]", 4, 4, 3, 4, 3, 3).Rolls(8, 7, 7).
		Refuses("check mara, with: luck, helpers: [mara]", "cannot also help").
		Do(give("kit", "stunned")).Refuses("check mara, with: luck, helpers: [kit]", "stunned")
}

// G5
func TestHelpingAReactionIsFreeAndLastsThroughTies(t *testing.T) {
	fight(t, bandit, mara, finn).
		Do(riposte+", reactionHelpers: [finn]", 4, 4, 4, 4, 3, 4, 5, 5, 3, 4).Rolls(8, 8, 8, 10, 8).Damage("mara", 3).
		Pass(2).Do("act finn")
}

// G5
func TestHelpingAnActionSpendsTheHelpersOwn(t *testing.T) {
	fight(t, mara, finn, bandit).
		Do("check mara, with: luck", 1, 1).
		Do("check mara, with: luck, action: true, helpers: [finn]", 4, 4, 1, 1).Refuses("act mara", "already acted").
		Pass(1).Refuses("act finn", "already acted").
		Do("jumpTo finn").Refuses("check finn, with: luck, action: true, helpers: [mara]", "already acted")
}

// G24, G29, G31, G32
func TestWhichChecksAConditionHinders(t *testing.T) {
	const physical = "tough nimble throwdown sneaky performance craft"
	for condition, hindered := range map[string]string{
		"exhausted": physical, "frozen": physical, "blinded": "investigate medic craft tech",
		"frightened": "competence spirit investigate leadership medic nature social stardew tech", "knockedDown": "", "weakened": "",
	} {
		t.Run(condition, func(t *testing.T) {
			f := ready(t, thug).Do(give("thug", condition))
			for _, trait := range slices.Concat(stats, skills) {
				if slices.Contains(strings.Fields(hindered), trait) {
					f.Do("check thug, with: "+trait, 6, 6, 1, 2).Rolls(3)
				} else {
					f.Do("check thug, with: "+trait, 6, 6).Rolls(12)
				}
			}
		})
	}
}

// G24, G29, G31, G32
func TestEveryAttackIsPhysicalAndNeedsSight(t *testing.T) {
	for _, condition := range []string{"blinded", "exhausted", "frozen"} {
		fight(t, mara, bear).Do(give("mara", condition)).Do("attack mara bear, with: luck", 6, 6, 1, 2).Rolls(3)
	}
	fight(t, mara, bear).Do(give("mara", "frightened")).
		Do("attack mara bear", 1, 2).Rolls(5).
		Do("attack mara bear, with: spirit, force: true", 6, 6, 1, 2).Rolls(2)
}

func TestCheckMaySayWhichKindItIs(t *testing.T) {
	ready(t, thug).Do(give("thug", "blinded")).
		Do("check thug, with: luck, kinds: [sight]", 6, 6, 1, 2).Rolls(3).
		Do("check thug, with: medic, kinds: [mental]", 6, 6).Rolls(12)
}

// G5
func TestHelperNeedsAnActionForAParleyOrATreatment(t *testing.T) {
	fight(t, finn, mara, kit, bandit).Do("act finn").Pass(1).Do(give("kit", "dying")).
		Refuses("talkDown mara bandit, helpers: [finn]", "already acted").Refuses("treat mara kit, helpers: [finn]", "already acted")
}
