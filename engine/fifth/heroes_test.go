package fifth_test

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

// pc is a hero with the id "pc".
func pc(class string, level int) string {
	hero := fifth.Hero(class, level)
	hero["id"], hero["side"] = "pc", "party"
	text, _ := json.Marshal(hero)
	return string(text[1 : len(text)-1])
}

// duel has begun, on the hero's turn.
func duel(t *testing.T, class string, level int, others ...string) *playtest.Fight {
	t.Helper()
	return fight(t, append([]string{pc(class, level), orc}, others...)...)
}

const yes = "answer, react: true"

func TestEveryHeroLoadsAndWinsAnEasyFight(t *testing.T) {
	for _, class := range fifth.Classes() {
		for level := 1; level <= 10; level++ {
			setup := `{"rules":"fifth","combatants":[{` + pc(class, level) + `},{"id":"rat","side":"foes","sheet":{"hp":` +
				strconv.Itoa(3*level) + `,"weapons":[{"id":"bite","damage":1}]}}]}`
			warnings, err := engine.Warnings(setup)
			require.NoError(t, err)
			for _, it := range warnings {
				require.Contains(t, it.Message, "Wall of Stone", "only that does nothing without a map")
			}
			f, err := engine.Replay(setup, 0, engine.Seed("easy"), engine.WithTactics(engine.Tactics{Style: "plain"}))
			require.NoError(t, err)
			view, err := f.View()
			require.NoError(t, err)
			require.Equal(t, "party", view.Winner, "%s %d", class, level)
		}
	}
	require.Nil(t, fifth.Hero("wizard", 11))
	require.Nil(t, fifth.Hero("artificer", 1))
}

func TestARagingBarbarianResistsAndHitsHarder(t *testing.T) {
	duel(t, "barbarian", 3).Do(cast("rage", "pc")).Asks("react", "pc", "attack pc orc").
		// With advantage, 12 on the axe, 3 for Strength, 2 for Rage and two dice for Frenzy.
		Do(yes, 1, 10, 12, 1, 1).Damage("orc", 19).Pass(1).Do("attack orc pc", 1, 19).Damage("pc", 5).
		Do("addCondition pc, condition: stunned").Bears("pc", "stunned", "Reckless Attack")
}

func TestSneakAttackNeedsAnOpeningAndComesOnceATurn(t *testing.T) {
	duel(t, "rogue", 1).Do("attack pc orc", 10, 1).Damage("orc", 4).
		// Vex gives the dagger advantage, and Nick makes it free. It adds no modifier.
		Do("attack pc orc, weapon: dagger", 1, 10, 2, 6).Damage("orc", 12).Is("pc", `left.#(id=="bonus").left: 1`)
	fight(t, ally, pc("rogue", 1), orc).Do("attack ally orc", 1).Pass(1).Do("attack pc orc", 20, 1, 1, 6, 6).Damage("orc", 17).
		Do("attack pc orc, weapon: dagger", 10, 10, 2).Damage("orc", 19)
}

func TestUncannyDodgeHalvesAHitAndEvasionABlast(t *testing.T) {
	mage := playtest.Foe("mage", "hp: 9, slots: [0, 0, 1], abilities: "+rowsOf("Fireball"))
	fight(t, orc, mage, pc("rogue", 7)).Asks("react", "pc", "attack orc pc", 19).Do(yes).Damage("pc", 5).Pass(1).
		Do(cast("fireball", "mage pc"), 1, 1, 1, 1, 1, 1, 1, 1, 1).Damage("pc", 9)
}

func TestAPaladinSmitesOnceForNothingAndThenWithSlots(t *testing.T) {
	ghoul := playtest.Foe("ghoul", "hp: 100, type: undead")
	duel(t, "paladin", 2, ghoul).Asks("react", "pc", "attack pc orc", 10).Do(yes, 1, 2, 2).Damage("orc", 8).
		Is("pc", "sheet.slotsSpent: null").Pass(3).Asks("react", "pc", "attack pc ghoul", 20).
		Do(yes, 1, 1, 1, 1, 1, 1, 1, 1).Damage("ghoul", 11).Is("pc", "sheet.slotsSpent: [1]")
}

func TestLayOnHandsGivesOnlyWhatIsNeeded(t *testing.T) {
	hands := cast("lay-on-hands", "pc ally")
	duel(t, "paladin", 2, ally).Do("damage ally, amount: 7").Do(hands+", amount: 3").Damage("ally", 4).Pass(3).Do(hands).
		Is("pc", "sheet.pools.0.spent: 7").Do("damage ally, amount: 7").Pass(3).Do(hands).Damage("ally", 4).Pass(3).Refuses(hands, "too little")
}

func TestAnAuraOfProtectionReachesTenFeet(t *testing.T) {
	save := "check ally, with: wisdom, save: true"
	fight(t, pc("paladin", 6)+", at: [0, 0]", ally+", at: [10, 0]", orc).Do(save, 5).Rolls(8).
		Do("addCondition pc, condition: stunned").Do(save, 5).Rolls(5)
	fight(t, pc("paladin", 6)+", at: [0, 0]", ally+", at: [15, 0]", orc).Do(save, 5).Rolls(5)
}

func TestActionSurgeGivesASecondActionUntilARest(t *testing.T) {
	surge, miss := cast("action-surge", "pc"), "attack pc orc, weapon: longbow"
	duel(t, "fighter", 2).Refuses(surge, "must take their action").Do(miss, 1).Do(surge).Reopen().Do(miss, 1).Refuses(miss, "already acted").
		Pass(2).Do(miss, 1).Refuses(surge, "too little").Do("setStatus orc, status: dead").Do("rest, hours: 1").
		Is("pc", "sheet.pools.1.spent: null")
}

func TestAChampionScoresCriticalsOn19AndRerollsASave(t *testing.T) {
	duel(t, "fighter", 9).Do("attack pc orc", 19, 1, 1, 1, 1).Damage("orc", 9).
		Asks("react", "pc", "check pc, with: wisdom, save: true, difficulty: 15", 2).Do(yes, 5).Says("comes to 15")
}

func TestAMonkSpendsFocusOnFlurriesAndStuns(t *testing.T) {
	duel(t, "monk", 5).Asks("react", "pc", "attack pc orc", 10).Do(yes, 1, 1).Bears("orc", "stunned").
		Do(cast("flurry-of-blows", "pc orc"), 1, 1, 1, 1).Is("pc", "sheet.pools.0.spent: 2").Pass(2).Bears("orc")
	fight(t, orc, pc("monk", 3)).Asks("react", "pc", "attack orc pc", 19).Do(yes, 1).Damage("pc", 3)
}

func TestABardsDieTurnsAMissIntoAHit(t *testing.T) {
	fight(t, pc("bard", 3), ally, orc).Do(cast("bardic-inspiration", "pc ally")).Pass(1).Asks("react", "ally", "attack ally orc", 6).
		Do(yes, 4).Damage("orc", 10).Bears("ally").Pass(1).Asks("react", "pc", "attack orc ally", 11).Do(yes, 2).Damage("ally", 0)
}

func TestAClericTurnsOnlyTheUndeadAndHealsMore(t *testing.T) {
	duel(t, "cleric", 3, playtest.Foe("ghoul", "hp: 100, type: undead"), ally).
		Do("useAbility pc, ability: turn-undead, targets: [orc, ghoul]", 1).Bears("orc").Bears("ghoul", "Turn Undead", "frightened", "incapacitated").
		// Four dice, 3 for Wisdom, and 2 and the slot's level for Disciple of Life.
		Do("damage ally, amount: 20").Do(cast("healing-word", "pc ally")+", level: 2", 1, 1, 1, 1).Damage("ally", 9)
	duel(t, "cleric", 3, ally).Do("damage ally, amount: 105").Do("damage pc, amount: 22").
		Do("useAbility pc, ability: preserve-life, targets: [ally, pc]").Damage("ally", 100).Damage("pc", 12).
		Is("pc", "sheet.pools.0.spent: 1")
}

func TestWildShapeTradesSpellsForABite(t *testing.T) {
	duel(t, "druid", 2).Refuses(cast("bite", "pc orc"), "as they are now").Do(cast("Wild Shape (Wolf)", "pc")).Is("pc", "temporary: 2").
		Fact("pc", "Armor Class", "12").Refuses(cast("starry-wisp", "pc orc"), "cannot cast").Refuses("attack pc orc", "as they are now").
		Do(cast("bite", "pc orc"), 10, 1).Damage("orc", 3).Bears("orc", "prone")
}

func TestAQuickenedSpellLeavesTheActionForACantrip(t *testing.T) {
	duel(t, "sorcerer", 2).Do(cast("quickened-spell", "pc")).Do(cast("magic-missile", "pc orc"), 1, 1, 1).
		Refuses(cast("magic-missile", "pc orc"), "already spent a spell slot").Do(cast("fire-bolt", "pc orc"), 10, 1).Damage("orc", 7)
}

func TestPactSlotsAreAllOfOneLevelAndReturnAfterAShortRest(t *testing.T) {
	rat := playtest.Foe("rat", "hp: 5")
	fight(t, pc("warlock", 5), rat).Do(cast("burning-hands", "pc rat"), 1, 1, 1, 1, 1, 1).Is("pc", "sheet.slotsSpent: [0, 0, 1], temporary: 9").
		Do("rest, hours: 1").Is("pc", "sheet.slotsSpent: null")
}

func TestSlotsStaySpentFromFightToFightUntilARest(t *testing.T) {
	fight(t, pc("wizard", 3), playtest.Foe("rat", "hp: 1")).Do(cast("magic-missile", "pc rat")+", level: 2", 1).
		Next("").Is("pc", "sheet.slotsSpent: [1, 1]").Fact("pc", "Armor Class", "15").Fact("pc", "Level 2 slots", "1 of 2").
		Do("rest, hours: 1").Is("pc", "sheet.slotsSpent: [1]").Do("rest, hours: 1").Is("pc", "sheet.slotsSpent: [1]").
		Do("rest, hours: 8").Is("pc", "sheet.slotsSpent: null")
}

func TestAnEvokersCantripHurtsOnAMiss(t *testing.T) {
	duel(t, "wizard", 3).Do(cast("ray-of-frost", "pc orc"), 1, 7).Damage("orc", 3).Bears("orc")
}

func TestACunningStrikeCostsASneakAttackDie(t *testing.T) {
	// Steady Aim is taken, and then Poison. That leaves two of three dice.
	duel(t, "rogue", 5).Asks("react", "pc", "attack pc orc, weapon: shortbow").Asks("react", "pc", yes, 10, 10).
		Do(yes, 1, 1, 1, 1).Damage("orc", 7).Bears("orc", "poisoned")
}

func TestSorceryPointsBuyBackASlot(t *testing.T) {
	font := cast("font-of-magic-(level-1-slot)", "pc")
	duel(t, "sorcerer", 2).Refuses(font, "spent nothing").Do(cast("magic-missile", "pc orc"), 1, 1, 1).Do(font).
		Is("pc", "sheet.slotsSpent: null, sheet.pools.1.spent: 2")
}

func TestOddsCountAFightersRerollsOfASave(t *testing.T) {
	// Against 15 with +1, 13 faces fail. Heroic Inspiration rolls again, and then Indomitable with 10 more, where 3 do.
	mage := playtest.Foe("mage", "hp: 9, abilities: "+rowsOf("Sacred Flame"))
	fight(t, pc("fighter", 10), mage).Odds(cast("sacred-flame", "mage pc"), "hit.exact: 507/8000")
}
