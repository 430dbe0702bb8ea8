package fifth_test

import (
	_ "embed"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

// spellRows has every spell, with a DC of 15, an attack bonus of +7 and a modifier of +4.
//
//go:embed testdata/spells.json
var spellRows string

func rowsOf(names ...string) string {
	var rows []string
	for _, name := range names {
		rows = append(rows, gjson.Get(spellRows, `#(name=="`+name+`")`).Raw)
	}
	return "[" + strings.Join(rows, ",") + "]"
}

// caster is "mage", with two slots of each level up to 3, and one of each above.
func caster(more string, spells ...string) string {
	return playtest.Hero("mage", "hp: 100, slots: [2, 2, 2, 1, 1, 1, 1, 1, 1], "+more+"abilities: "+rowsOf(spells...))
}

const brute = "hp: 200, type: humanoid, weapons: [{id: club, damage: 10, damageType: bludgeoning}]"

var orc, ogre, ally = playtest.Foe("orc", brute), playtest.Foe("ogre", brute), playtest.Hero("ally", brute)

// fight has begun, in listed order.
func fight(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	f := playtest.Start(t, "fifth", "", combatants...)
	return f.Do("begin, starters: " + f.View().Get("combatants.#.id").Raw)
}

func cast(spell, who string) string { return "useAbility " + who + ", ability: " + spell }

// The book's numbers: the slot, how it lands, the dice of each strike with any flat part, and the strikes.
const bookDamage = `
Acid Splash|0|save|1d6
Chill Touch|0|attack|1d10
Eldritch Blast|0|attack|1d10
Fire Bolt|0|attack|1d10
Poison Spray|0|attack|1d12
Produce Flame|0|attack|1d8
Ray of Frost|0|attack|1d8
Sacred Flame|0|save|1d8
Shillelagh|0|attack|1d8 4
Shocking Grasp|0|attack|1d8
Starry Wisp|0|attack|1d8
Vicious Mockery|0|save|1d6
Burning Hands|1|half|3d6
Burning Hands|3|half|5d6
Chromatic Orb|2|attack|4d8
Dissonant Whispers|1|half|3d6
Guiding Bolt|2|attack|5d6
Inflict Wounds|3|half|4d10
Magic Missile|1|sure|1d4 1|3
Magic Missile|3|sure|1d4 1|5
Ray of Sickness|1|attack|2d8
Thunderwave|2|half|3d8
Dragon's Breath|3|half|4d6
Flame Blade|2|attack|3d6 4
Flaming Sphere|2|half|2d6
Heat Metal|3|sure|3d8
Mind Spike|5|half|6d8
Moonbeam|3|half|3d10
Scorching Ray|2|attack|2d6|3
Scorching Ray|4|attack|2d6|5
Shatter|3|half|4d8
Spiritual Weapon|3|attack|2d8 4
Call Lightning|4|half|4d10
Conjure Animals|3|save|3d10
Fireball|3|half|8d6
Fireball|5|half|10d6
Lightning Bolt|4|half|9d6
Spirit Guardians|4|half|4d8
Vampiric Touch|3|attack|3d6
Wind Wall|3|half|4d8
Black Tentacles|4|save|3d6
Blight|5|half|9d8
Conjure Woodland Beings|4|half|5d8
Ice Storm|5|half|3d10 4d6
Phantasmal Killer|4|half|4d10
Vitriolic Sphere|5|half|12d4
Wall of Fire|4|half|5d8
Arcane Hand|6|attack|7d8
Cloudkill|5|half|5d8
Cone of Cold|6|half|9d8
Conjure Elemental|5|save|8d8
Contagion|5|save|11d8
Flame Strike|6|half|6d6 6d6
Insect Plague|5|half|4d10
Chain Lightning|6|half|10d8
Harm|6|half|14d6
Wall of Ice|8|half|14d6
Finger of Death|7|half|7d8 30
Power Word Kill|9|sure|12d12`

func number(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}

func TestSpellsHaveTheOddsThatTheirNumbersGive(t *testing.T) {
	// Against an Armor Class of 15 and saves of +0, an attack hits on 8 to 20, and a save fails on 1 to 14.
	const hits, critical, fails = 0.65, 0.05, 0.7
	for line := range strings.Lines(bookDamage[1:]) {
		book := append(strings.Split(strings.TrimSpace(line), "|"), "1")
		var dice, flat float64
		for _, term := range strings.Fields(book[3]) {
			if count, sides, rolled := strings.Cut(term, "d"); rolled {
				dice += number(count) * (number(sides) + 1) / 2
			} else {
				flat += number(term)
			}
		}
		// The total of such dice is odd half of the time, and halving then loses a half.
		mean := map[string]float64{
			"sure": dice + flat, "attack": hits*(dice+flat) + critical*dice, "save": fails * (dice + flat),
			"half": fails*(dice+flat) + (1-fails)*(dice+flat-0.5)/2,
		}[book[2]] * number(book[4])

		f, err := engine.Start(`{"rules":"fifth","combatants":[{"id":"mage","side":"party","sheet":{"hp":9,"slots":[1,1,1,1,1,1,1,1,1],` +
			`"abilities":` + rowsOf(book[0]) + `}},{"id":"orc","side":"foes","sheet":{"hp":999,"ac":15,"type":"humanoid"}}]}`)
		require.NoError(t, err)
		command := engine.Command{"type": "useAbility", "actor": "mage", "target": "orc", "ability": book[0]}
		if book[1] != "0" {
			command["level"] = number(book[1])
		}
		odds, err := f.Odds(command)
		require.NoError(t, err, line)
		require.InDelta(t, mean, odds.MeanDamage, 1e-6, line)
	}
}

func TestEverySpellCanBeCastAndSaved(t *testing.T) {
	for _, row := range gjson.Parse(spellRows).Array() {
		f, err := engine.Start(`{"rules":"fifth","seed":"1","combatants":[{"id":"mage","side":"party","player":true,"at":[0,0],"sheet":{"hp":90,` +
			`"slots":[1,1,1,1,1,1,1,1,1],"reactions":{"opportunityAttack":"always"},"abilities":[` + row.Raw + `]}},{"id":"ally","side":"party","at":[0,5],"sheet":{"reactions":{"opportunityAttack":"never"},"hp":90,"damage":9,"type":"humanoid"}},` +
			`{"id":"orc","side":"foes","at":[5,0],"sheet":{"hp":200,"type":"humanoid","tags":["beast"]}}]}`)
		name := row.Get("name").Str
		require.NoError(t, err, name)
		if row.Get("when").Exists() || row.Get("slow").Bool() || row.Get("raises").Bool() || row.Get("only.otherHas").Exists() {
			continue
		}
		_, err = f.Do(engine.Command{"type": "begin", "starters": []string{"mage"}})
		require.NoError(t, err)
		command := engine.Command{"type": "useAbility", "actor": "mage", "ability": name, "target": "orc"}
		switch {
		case row.Get("teleport").Exists():
			command["target"], command["at"] = "mage", []int{20, 20}
		case row.Get("self").Bool() || row.Get("grants").Exists():
			command["target"] = "mage"
		case row.Get("friendly").Bool():
			command["target"] = "ally"
		}
		for _, it := range []engine.Command{command, {"type": "endTurn"}, {"type": "endTurn"}, {"type": "endTurn"}} {
			_, err = f.Do(it)
			require.NoError(t, err, name)
			save, err := f.Save()
			require.NoError(t, err)
			f, err = engine.Open(save)
			require.NoError(t, err, name)
		}
	}
}

func TestASpellSpendsTheLowestSlotThatWillDo(t *testing.T) {
	armor, missile := cast("Mage Armor", "mage"), cast("Magic Missile", "mage orc")
	fight(t, caster("", "Mage Armor", "Magic Missile"), orc).Do(armor).Is("mage", "sheet.slotsSpent: [1]").Pass(2).
		Do(missile, 1, 2, 3).Damage("orc", 9).Reopen().Pass(2).Refuses(missile+", level: 1", "no level 1 slot").
		Do(missile, 1, 1, 1, 1).Damage("orc", 17).Pass(2).Do(armor).Is("mage", "sheet.slotsSpent: [2, 2]").Undo().
		Do(armor+", level: 4").Is("mage", "sheet.slotsSpent: [2, 1, 0, 1]").Is("mage", `left.#(id=="slot4").left: 0`)
	fight(t, caster("", "Fireball"), orc).Rejects(cast("Fireball", "mage orc")+", level: 2", "level")
}

func TestACantripGrowsAtLevels5And11And17(t *testing.T) {
	for level, dice := range map[int]int{4: 1, 5: 2, 10: 2, 11: 3, 17: 4} {
		fight(t, caster("level: "+strconv.Itoa(level)+", ", "Fire Bolt"), orc).
			Do(cast("Fire Bolt", "mage orc"), []int{10, 3, 3, 3, 3}[:1+dice]...).Damage("orc", 3*dice)
	}
}

func TestOnlyOneSlotIsSpentInATurn(t *testing.T) {
	fight(t, caster("", "Healing Word", "Guiding Bolt", "Fire Bolt"), orc).Do(cast("Healing Word", "mage"), 1, 1).Reopen().
		Refuses(cast("Guiding Bolt", "mage orc"), "already spent a spell slot").Do(cast("Fire Bolt", "mage orc"), 1)
}

func TestRaysLeftOverGoToAnotherTarget(t *testing.T) {
	rays := "Scorching Ray"
	fight(t, caster("", rays), playtest.Foe("rat", "hp: 1"), orc, ogre).Do(cast(rays, "mage rat"), 10, 1, 1).Reopen().
		Do(cast(rays, "mage orc")+", strikes: 1", 10, 2, 2).Do(cast(rays, "mage ogre"), 10, 3, 3).Damage("orc", 4).Damage("ogre", 6).
		Refuses(cast(rays, "mage orc"), "already acted").Is("mage", "sheet.slotsSpent: [0, 1]")
}

func TestDamageForcesASaveToKeepConcentrating(t *testing.T) {
	held := func() *playtest.Fight {
		return fight(t, caster("", "Hold Person", "Bless"), orc).Do(cast("Hold Person", "mage orc"), 14).Reopen().
			Bears("orc", "paralyzed").Fact("mage", "Concentrating on", "Hold Person")
	}
	held().Do("damage mage, amount: 21", 10).Bears("orc", "paralyzed").Do("damage mage, amount: 22", 10).Bears("orc").Bears("mage")
	held().Do("damage mage, amount: 1", 9).Bears("orc")
	held().Do("addCondition mage, condition: stunned").Bears("orc")
	held().Do("damage mage, amount: 100").Bears("orc")
	held().Do("endConcentration mage").Bears("orc")
	held().Pass(1).Do("endTurn", 1).Do(cast("Bless", "mage")).Bears("orc").Bears("mage", "concentrating", "Bless")
	// Once the orc breaks free there is nothing to keep up.
	held().Pass(1).Do("endTurn", 15).Bears("mage")
	fight(t, playtest.Hero("mage", "hp: 200, saves: {constitution: 10}, slots: [1], abilities: "+rowsOf("Bless")), ally, orc).
		Do(cast("Bless", "mage ally")).Do("damage mage, amount: 100", 20).Bears("ally", "Bless")
}

func TestShieldTurnsAHitAndLastsUntilTheCastersTurn(t *testing.T) {
	mage := caster("", "Shield")
	fight(t, orc, ogre, mage).Asks("react", "mage", "attack orc mage", 14).Do("answer, react: true").Damage("mage", 0).Pass(1).
		Do("attack ogre mage", 14).Damage("mage", 0).Pass(1).Bears("mage").Is("mage", "sheet.slotsSpent: [1]")
	fight(t, orc, mage).Do("attack orc mage", 15).Damage("mage", 10)
	fight(t, orc, mage).Asks("react", "mage", "attack orc mage", 10).Do("answer, react: false").Damage("mage", 10)
	rival := playtest.Foe("rival", "hp: 9, slots: [1, 1], abilities: "+rowsOf("Magic Missile"))
	fight(t, rival, caster("reactions: {shield: always}, ", "Shield")).
		Do(cast("Magic Missile", "rival mage")+", level: 2", 4, 4, 4, 4).Damage("mage", 0)
}

func TestACounteredSpellWastesTheActionButNotTheSlot(t *testing.T) {
	rival := playtest.Foe("rival", "hp: 9, slots: [0, 0, 1], abilities: "+rowsOf("Fireball"))
	fireball := "useAbility rival, ability: fireball, targets: [mage, ally]"
	asked := func() *playtest.Fight {
		return fight(t, rival, caster("", "Counterspell"), ally).Asks("react", "mage", fireball)
	}
	asked().Do("answer, react: true", 14).Damage("mage", 0).Damage("ally", 0).Is("rival", "sheet.slotsSpent: null").
		Is("mage", "sheet.slotsSpent: [0, 0, 1]").Refuses(fireball, "already acted")
	asked().Do("answer, react: true", 15, 1, 1, 1, 1, 1, 1, 1, 1, 1, 20).Damage("mage", 8).Damage("ally", 4)
}

func TestHellishRebukeAnswersAtTheLevelChosen(t *testing.T) {
	fight(t, orc, caster("", "Hellish Rebuke")).Asks("react", "mage", "attack orc mage", 10).
		Asks("react", "mage", "answer, react: true").Asks("react", "mage", "answer, react: true").
		Do("answer, react: false", 5, 5, 5, 1).Damage("orc", 15).Damage("mage", 10).Is("mage", "sheet.slotsSpent: [0, 1]")
}

func TestASpellThatRecursTakesOneSlot(t *testing.T) {
	weapon, mark := cast("Spiritual Weapon", "mage orc"), "Hunter's Mark"
	fight(t, caster("", "Spiritual Weapon"), orc).Do(weapon+", level: 3", 10, 1, 1).Pass(2).Do(weapon, 10, 1, 1).
		Damage("orc", 12).Is("mage", "sheet.slotsSpent: [0, 0, 1]")
	fight(t, caster("weapons: [{id: bow, damage: 1}], attacks: 2, ", mark), orc, ogre).Do(cast(mark, "mage orc")).
		Do("attack mage orc", 10, 6).Do("attack mage ogre", 10).Damage("orc", 7).Damage("ogre", 1).
		Do("setStatus orc, status: dead").Pass(2).Do(cast(mark, "mage ogre")).Do("attack mage ogre", 20, 2, 3).Damage("ogre", 7).
		Is("mage", "sheet.slotsSpent: [1]")
}

func TestSleepDeepensAndEndsOnDamage(t *testing.T) {
	fight(t, caster("", "Sleep"), orc).Do(cast("Sleep", "mage orc"), 1).Bears("orc", "Sleep", "incapacitated").Pass(1).
		Do("endTurn", 1).Bears("orc", "asleep", "unconscious", "prone").Do("damage orc, amount: 1").Bears("orc", "prone")
}

func TestHasteGivesAnAttackAndThenCostsATurn(t *testing.T) {
	fight(t, caster("", "Haste"), ally, orc).Do(cast("Haste", "mage ally")).Fact("ally", "Armor Class", "12").Pass(1).
		Do("attack ally orc", 10).Do("attack ally orc", 10).Refuses("attack ally orc", "already acted").Pass(1).
		Do("endConcentration mage").Pass(2).Refuses("attack ally orc", "incapacitated").Pass(3).Do("attack ally orc", 10)
}

func TestAZoneLastsWhileItsCasterConcentrates(t *testing.T) {
	fight(t, caster("", "Web")+", at: [0, 0]", orc+", at: [40, 0]").Do(cast("Web", "mage orc")).Bears("orc").
		Do("endTurn", 14).Bears("orc", "restrained").Reopen().Do("endConcentration mage").Bears("orc").Shows("leftZones: null")
	fight(t, caster("", "Moonbeam")+", at: [0, 0]", orc+", at: [40, 0]").Do(cast("Moonbeam", "mage orc"), 1, 1, 1).Pass(1).
		Do("endTurn", 15, 3, 3).Damage("orc", 5).Do("useAbility mage, ability: moonbeam, at: [20, 20]").Shows("leftZones.#: 1")
}

func TestMirrorImagesTakeHitsUntilTheyAreGone(t *testing.T) {
	fight(t, caster("", "Mirror Image"), playtest.Foe("orc", brute+", attacks: 5")).Do(cast("Mirror Image", "mage")).Pass(1).
		Do("attack orc mage", 10, 1, 2, 3).Do("attack orc mage", 10, 2, 2).Damage("mage", 10).Do("attack orc mage", 10, 6).
		Do("attack orc mage", 10, 6).Bears("mage").Do("attack orc mage", 10).Damage("mage", 20)
}

func TestDispellingAHigherSpellTakesACheck(t *testing.T) {
	rival := playtest.Foe("rival", "hp: 9, slots: [1, 0, 0, 1], abilities: "+rowsOf("Mage Armor", "Stoneskin"))
	warded := func() *playtest.Fight {
		return fight(t, rival, caster("", "Dispel Magic")).Do(cast("Mage Armor", "rival")).Pass(2).Do(cast("Stoneskin", "rival")).Pass(1)
	}
	dispel := cast("Dispel Magic", "mage rival")
	warded().Do(dispel, 9).Bears("rival", "Stoneskin", "concentrating")
	warded().Do(dispel, 10).Bears("rival")
	warded().Do(dispel + ", level: 4").Bears("rival")
}

func TestMistyStepLeavesAGrappleAndProvokesNothing(t *testing.T) {
	step := cast("Misty Step", "mage")
	fight(t, caster("", "Misty Step")+", at: [0, 0]", orc+", at: [5, 0]").Do("addCondition mage, condition: grappled, source: orc").
		Refuses(step+", at: [35, 0]", "35").Do(step+", at: [30, 0]").Is("mage", "at: [30, 0]").Bears("mage")
}

func TestFearDrivesItsTargetAway(t *testing.T) {
	fight(t, caster("reactions: {opportunityAttack: never}, ", "Fear")+", at: [0, 0]", orc+", at: [10, 0]").
		Do(cast("Fear", "mage orc"), 1).Pass(1).Is("orc", "at: [70, 0]").Refuses("dodge orc", "already acted")
	fight(t, caster("", "Fear"), playtest.Foe("orc", brute+", conditionImmunities: [frightened]")).
		Do(cast("Fear", "mage orc"), 1).Bears("orc").Pass(1).Do("dodge orc")
}

func TestWhoeverLosesFlyFalls(t *testing.T) {
	fight(t, caster("", "Fly"), orc).Refuses("soar mage", "fly").Do(cast("Fly", "mage")).Do("soar mage").Pass(1).
		Refuses("attack orc mage", "reach").Do("endConcentration mage", 3, 4).Damage("mage", 7)
}

func TestMagicResistanceHelpsTheSavesThatASpellAsksForLater(t *testing.T) {
	imp := playtest.Foe("orc", brute+", traits: [{name: Magic Resistance, on: check, advantage: true, if: {saving: true, magical: true}}]")
	fight(t, caster("", "Hold Person"), imp).Do(cast("Hold Person", "mage orc"), 1, 1).Pass(1).Do("endTurn", 1, 15).Bears("orc")
}

func TestOddsCountARerollThatIsTakenByDefault(t *testing.T) {
	// A roll of 1 is all that misses, and Seeking Spell rolls it again.
	fight(t, pc("sorcerer", 3), playtest.Foe("orc", "hp: 99, ac: 1")).Odds(cast("fire-bolt", "pc orc"), "hit.exact: 399/400")
}

func TestASpellsGroundLastsAsLongAsItsConcentration(t *testing.T) {
	for spell, zones := range map[string]string{"Web": "1", "Grease": "null"} {
		fight(t, caster("", spell)+", at: [0, 0]", orc+", at: [0, 100]").Do(cast(spell, "mage") + ", at: [30, 0]").
			Pass(2 * 11).Shows(`"leftZones.#": ` + zones)
	}
}
