package guildsmen_test

import (
	"fmt"
	"testing"
)

// G10
func TestHarmIsTheMarginPlusTheWeapon(t *testing.T) {
	fight(t, mara, bandit).Do(strike, 4, 5, 4, 4).Rolls(11, 9).Damage("bandit", 3)
	fight(t, mara, bandit).Do(strike, 4, 4, 4, 4).Damage("bandit", 2)
}

// G10
func TestWeaponBonusNeverHelpsToHit(t *testing.T) {
	fight(t, armed("{id: cannon, bonus: 9}"), bandit).Do(strike, 3, 3, 4, 4).Rolls(8, 9).Logs("miss", "target: bandit").
		Damage("bandit", 0).Damage("mara", 0)
}

// G4, G10
func TestTiedAttackIsRerolledWithTheSameEdge(t *testing.T) {
	fight(t, mara, bandit).Do(strike+", advantage: true", 1, 1, 3, 4, 4, 4, 5, 5, 2, 2, 4, 4).Rolls(9, 9, 12, 9).Damage("bandit", 4)
}

// G10
func TestEachSideChoosesWhatToRoll(t *testing.T) {
	fight(t, hero("pc", "stats: {spirit: 3}"), foe("orc", "skills: {stardew: -2}")).
		Do("attack pc orc, with: spirit, reaction: stardew, modifier: 1", 3, 3, 4, 4).Rolls(10, 6).Damage("orc", 4)
}

// G10
func TestDefaultReactionIsTheBestOfThree(t *testing.T) {
	for sheet, want := range map[string]string{
		"stats: {luck: 5}": "nimble", "stats: {tough: 1, nimble: 1}, modifier: 1": "nimble",
		"stats: {tough: 2, nimble: 1}, modifier: 2": "tough", "stats: {tough: 2}, modifier: 3": "throwdown",
	} {
		fight(t, mara, foe("orc", sheet)).Asks("reaction", "orc", "attack mara orc").Rolls().Default("reaction: "+want).
			Do("answer", 1, 1, 6, 6).Says("for " + want)
	}
}

// G10
func TestOnlyTheGMWaivesAReaction(t *testing.T) {
	fight(t, mara, bandit).Do("attack mara bandit, reaction: none", 4, 4).Damage("bandit", 3).
		Pass(1).Asks("reaction", "mara", "attack bandit mara").
		As("mara").Refuses("answer, reaction: none", "GM").
		Do("answer, reaction: none", 4, 5).Damage("mara", 2)
}

func TestAnyoneElsePresentAndAliveIsATarget(t *testing.T) {
	fight(t, mara, finn, bandit, thug, bear).Do("setStatus thug, status: dead").Do("setStatus bear, status: fled").
		Refuses("attack mara mara", "own target").Refuses("attack mara thug", "dead").Refuses("attack mara bear", "fled").
		Rejects("attack mara", "target").Rejects("attack mara ghost", "target").Rejects(strike+", weapon: axe", "weapon").
		Rejects(strike, "dice", 7, 1, 1, 1).Rejects(strike, "dice", 6, 6, 1, 1, 1).
		Do("attack mara finn, reaction: nimble", 3, 3, 3, 3).Damage("finn", 3)
}

// G13
func TestWeaponBonuses(t *testing.T) {
	for weapon, bonus := range map[string]int{
		"kind: melee": 1, "weight: heavy": 2, "kind: thrown": 1, "kind: thrown, weight: heavy": 2,
		"kind: bow": 2, "kind: bow, weight: heavy": 4, "kind: gun": 3, "kind: gun, weight: heavy": 6,
		"kind: natural": 0, "kind: natural, bonus: 6": 6, "kind: gun, bonus: 4": 4, "kind: bow, bonus: 0": 0,
	} {
		t.Run(weapon, func(t *testing.T) {
			fight(t, armed("{id: it, "+weapon+"}"), bear).Do("attack mara bear", 3, 4).Damage("bear", 1+bonus)
		})
	}
	fight(t, armed(""), bear).Do("attack mara bear", 3, 4).Damage("bear", 1)
	fight(t, mara, bear).Do("attack mara bear, weapon: unarmed", 3, 4).Damage("bear", 1)
}

// G13
func TestHeavyWeaponNeedsToughTwo(t *testing.T) {
	for _, kind := range []string{"melee", "thrown", "bow", "gun"} {
		fight(t, hero("pc", "stats: {tough: 1}, weapons: [{id: big, weight: heavy, kind: "+kind+"}, {id: knife}]"), bear).
			Refuses("attack pc bear", "Tough").Refuses("calledShot pc bear", "Tough").
			Do("attack pc bear, weapon: knife", 5, 5).Damage("bear", 2)
	}
}

// G13
func TestRange(t *testing.T) {
	const fine, awkward, refused = 0, 1, 2
	for kind, bands := range map[string][3]int{
		"bow": {awkward, fine, fine}, "gun": {fine, fine, awkward}, "thrown": {fine, fine, refused},
		"melee": {fine, refused, refused}, "natural": {fine, refused, refused}, "unarmed": {fine, refused, refused},
	} {
		t.Run(kind, func(t *testing.T) {
			weapon := "{kind: " + kind + "}"
			if kind == "unarmed" {
				weapon = ""
			}
			f := fight(t, armed(weapon), bear).Do("attack mara bear", 1, 1).Do("end")
			for distance, band := range map[string]int{"close": 0, "0": 0, "10": 0, "medium": 1, "11": 1, "60": 1, "long": 2, "61": 2} {
				switch attack := "attack mara bear, range: " + distance; bands[band] {
				case fine:
					f.Do(attack, 1, 2).Rolls(5)
				case awkward:
					f.Do(attack, 6, 6, 1, 2).Rolls(5)
				default:
					f.Refuses(attack, "range")
				}
			}
		})
	}
}

// G14
func TestArmorTakesItsScoreOffEachAttack(t *testing.T) {
	for sheet, harm := range map[string]int{
		"armor: light": 4, "armor: heavy, stats: {tough: 2}": 2, "armor: 5": 1, "armor: 6": 0, "armor: 9": 0,
	} {
		fight(t, mara, foe("bandit", "harm: 1, "+sheet)).
			Do(strike, 5, 5, 3, 4).Damage("bandit", 1+harm).
			Pass(2).Do(strike, 5, 5, 3, 4).Damage("bandit", 1+2*harm)
	}
}

// G14
func TestHeavyArmorWithoutTheToughProtectsNothing(t *testing.T) {
	fight(t, mara, foe("bandit", "armor: heavy, stats: {tough: 1}")).
		Do(strike, 5, 5, 3, 4).Damage("bandit", 6).Says("Tough +2").House("ruling", "heavyArmor")
}

// G14
func TestPoorWeaponNeverHeals(t *testing.T) {
	fight(t, armed("{id: twig, bonus: -3}"), foe("bandit", "harm: 4")).Do(strike, 3, 3, 3, 4).Damage("bandit", 4).Logs("damage", "amount: 0")
}

// G17
func TestDeathComesAtMaximumHarm(t *testing.T) {
	for sheet, most := range map[string]int{"": 10, "maxHarm: 7": 7, "maxHarm: 15": 15} {
		fight(t, mara, foe("orc", sheet)).
			Do(fmt.Sprintf("damage orc, amount: %d", most-2)).Do("attack mara orc, reaction: none", 3, 3).Status("orc", "active").
			Pass(2).Do("attack mara orc, reaction: none", 3, 3).Status("orc", "dead").Damage("orc", most)
	}
	fight(t, bandit, mara).Do(riposte, 6, 6, 1, 1).Is("mara", "status: dead, damage: 10, maxDamage: 10").Shows("winner: foes")
	ready(t, hero("pc", "harm: 10")).Status("pc", "dead")
}

// G39
func TestWeaponsConditionLandsOnAHitEvenIfArmorStopsTheHarm(t *testing.T) {
	fight(t, armed("{id: rod, causes: [{condition: stunned, rounds: 1}, {condition: charmed}]}"), foe("bandit", "armor: 9")).
		Do(strike, 1, 1, 6, 6).Bears("bandit").
		Pass(2).Do(strike, 4, 4, 4, 4).Damage("bandit", 0).House("condition", "causes").House("condition", "durations").
		Is("bandit", "conditions: [{name: stunned, rounds: 1, source: mara}, {name: charmed, source: mara}]")
}

// G39
func TestHarmlessWeaponOnlyCausesItsCondition(t *testing.T) {
	fight(t, armed("{id: bola, harmless: true, causes: [{condition: entangled, rounds: 2}]}"), bandit).
		Do(strike, 6, 6, 1, 1).Damage("bandit", 0).Bears("bandit", "entangled")
}

// G39
func TestItemThatCausesAConditionMustHit(t *testing.T) {
	const throw = "useItem pc bandit, item: sand, reaction: nimble"
	fight(t, hero("pc", "items: [{id: sand, count: 2, causes: [{condition: blinded}]}]"), bandit).
		Do(throw, 1, 1, 6, 6).Bears("bandit").Refuses(throw, "already acted").
		Pass(2).Do(throw, 6, 6, 1, 1).Bears("bandit", "blinded").Damage("bandit", 0).
		Pass(2).Refuses(throw, "no sand left")
}
