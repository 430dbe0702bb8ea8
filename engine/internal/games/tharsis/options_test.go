package tharsis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// houseOptions shows each option changing what it says, and being named by the event that it decides.
var houseOptions = map[string]func(t *testing.T){
	"fightProne": func(t *testing.T) {
		ruled(t, "fightProne: true", pc, orc).Do(floor("pc")).Do(swing, 14, 3).Rolls(10, 3).Bears("pc", "knockedDown").House("roll", "fightProne")
	},
	"pronePenalty": func(t *testing.T) {
		ruled(t, "fightProne: true, pronePenalty: 7", pc, orc).Do(floor("pc")).Do(swing, 14).Rolls(7).House("roll", "pronePenalty")
	},
	"unarmedDamage": func(t *testing.T) {
		ruled(t, "unarmedDamage: 2d6", armed(""), orc).Do(swing, 10, 5, 6).Damage("orc", 11).House("damage", "unarmedDamage")
	},
	"leastDamage": func(t *testing.T) {
		ruled(t, "leastDamage: 4", pc, orc).Do(swing, 10, 1).Damage("orc", 4).House("damage", "leastDamage")
	},
	"kickDamage": func(t *testing.T) {
		ruled(t, "kickDamage: 1d12", pc, orc).Do("kick pc orc", 10, 12).Damage("orc", 12).House("damage", "kickDamage")
	},
	"bashMargin": func(t *testing.T) {
		ruled(t, "bashMargin: 2", pc, orc).Do("bash pc orc", 10, 12).Bears("pc", "knockedDown").House("condition", "bashMargin")
	},
	"strengthResistsTrip": func(t *testing.T) {
		fight(t, pc, orcWith("strength: 18")).Do("trip pc orc", 10, 9).Rolls(10, 13).House("roll", "strengthResistsTrip")
		ruled(t, "strengthResistsTrip: false", pc, orcWith("strength: 18")).Do("trip pc orc", 10, 9).Rolls(10, 9)
	},
	"respiteTurns": func(t *testing.T) {
		ruled(t, "respiteTurns: 0", orc, pc).Do(floor("orc")).Do("stand orc").Pass(1).Do("trip pc orc", 10, 9)
		ruled(t, "respiteTurns: 2", orc, pc).Do(floor("orc")).Do("stand orc").Pass(3).Refuses("trip pc orc", "just recovered").
			Pass(2).Do("trip pc orc", 10, 9)
	},
	"aidLimit": func(t *testing.T) {
		twice := func(options string) *playtest.Fight {
			return fallen(t, options).Do("aid ally pc").Do("damage pc, amount: 1").Pass(2).Do("aid ally pc").Do("damage pc, amount: 1").Pass(2)
		}
		twice("aidLimit: 2").Refuses("aid ally pc", "2 times")
		twice("aidLimit: 0").Do("aid ally pc")
	},
	"sizeLimit": func(t *testing.T) {
		ruled(t, "sizeLimit: 1", pc, orcWith("size: 6")).Refuses("trip pc orc", "too big")
		ruled(t, "sizeLimit: 0", pc, orcWith("size: 600")).Do("trip pc orc", 10, 9)
	},
	"usualSize": func(t *testing.T) {
		ruled(t, "usualSize: 3", pc, orcWith("size: 7")).Refuses("trip pc orc", "too big")
	},
	"coneFeetPerTarget": func(t *testing.T) {
		ruled(t, "coneFeetPerTarget: 45", armed("{id: ray, shape: cone, radius: 90}"), orc, goblin, ally).
			Refuses("attack pc, targets: [orc, goblin, ally]", "2 targets")
	},
	"lineFeetPerTarget": func(t *testing.T) {
		ruled(t, "lineFeetPerTarget: 45", armed("{id: ray, shape: line, radius: 90}"), orc, goblin, ally).
			Refuses("attack pc, targets: [orc, goblin, ally]", "2 targets")
	},
	"feetPerTarget": func(t *testing.T) {
		ruled(t, "feetPerTarget: 20", armed("{id: bomb, radius: 20}"), orc, goblin).Refuses("attack pc, targets: [orc, goblin]", "one target")
	},
	"rescueTarget": func(t *testing.T) {
		ruled(t, "rescueTarget: 3", pc, ally, orc).Do("rescue pc ally", 3).Fact("ally", "Rescued by", "pc").House("roll", "rescueTarget")
	},
	"fleeTarget": func(t *testing.T) {
		ruled(t, "fleeTarget: 3", pc, orc).Do("flee pc", 3).Status("pc", "fled").House("roll", "fleeTarget")
	},
	"craftsmanship": func(t *testing.T) {
		ruled(t, "craftsmanship: {superb: 9}", armed("{id: it, damage: 1d4, craftsmanship: superb}"), ilse, orc).
			Do(swing, 10, 1).Damage("orc", 10).House("damage", "craftsmanship").
			Pass(1).Do("attack ilse orc", 10, 1).Damage("orc", 18).Logs("damage", "house: [blowWords]")
	},
	"critical": func(t *testing.T) {
		ruled(t, "critical: {from: 15, times: 3, plus: 1}", pc, ilse, orc).Do(swing, 15, 4).Damage("orc", 13).House("damage", "critical").
			Pass(1).Do("attack ilse orc", 15, 1).Damage("orc", 21)
	},
	"fumbles": func(t *testing.T) {
		ruled(t, "fumbles: [{effect: fall}, {effect: loseTurn}]", pc, orc).Do(swing, 1, 1).Bears("pc", "knockedDown").House("fumble", "fumbles")
	},
	"blowWords": func(t *testing.T) {
		ruled(t, "blowWords: [{from: 0, word: taps}, {from: 5, word: clobbers}]", pc, orc).
			Do(swing, 10, 4).Says("taps orc").Pass(2).Do(swing, 10, 5).Says("clobbers orc").House("damage", "blowWords")
		playtest.BadSetup(t, "blowWords[1].from", "tharsis", "blowWords: [{from: 5, word: taps}, {from: 5, word: clobbers}]")
	},
	"waysBack": func(t *testing.T) {
		fallen(t, "waysBack: [{name: salts, by: ally, rounds: 1}]").Pass(3).Status("pc", "unconscious").Pass(1).Status("pc", "dead").House("status", "waysBack")
	},
	"wearPlaces": func(t *testing.T) {
		ruled(t, "wearPlaces: [legs, head]", pc, orcWith(veteran)).Rejects(swing, "dice", 15, 5, 3, 1).
			Do(swing, 15, 5, 1, 1).Is("orc", "sheet.wear: {legs: 1}").House("roll", "wearPlaces")
	},
	"wearDie": func(t *testing.T) {
		ruled(t, "wearDie: 20", pc, orcWith(veteran)).Do(swing, 15, 5, 1, 20).Omits("wear").House("roll", "wearDie")
	},
	"armorDurability": func(t *testing.T) {
		ruled(t, "armorDurability: 1", pc, orcWith(veteran)).Do(swing, 15, 20, 1, 1).Logs("wear", "left: 0").House("wear", "armorDurability").
			Pass(2).Do(swing, 15, 20, 1, 2).Logs("damage", "amount: 14")
	},
	"diagonals": func(t *testing.T) {
		// 30 by 40 feet is 50 in a straight line, and 40 along the longer axis.
		for rule, feet := range map[string]string{"straight": "50", "equal": "40", "alternating": "55", "sum": "70"} {
			ruled(t, "diagonals: "+rule, pc+", at: [0, 0]", orc+", at: [30, 40]").Refuses(swing, feet+" feet away")
		}
	},
	"cover": func(t *testing.T) {
		ruled(t, "cover: -5", armed("{kind: ranged}")+", at: [0, 0]", orc+", at: [22, 0]").
			Do("setMap, map: {walls: [{from: [20, -9], to: [20, 9], kind: low}]}").
			Do("attack pc orc", 2).Says("5 cover").House("roll", "cover")
	},
	"nearby": func(t *testing.T) {
		giver := hero("giver", "health: 9, items: [{id: tea, count: 2}]") + ", at: [0, 0]"
		ruled(t, "nearby: 20", giver, orc+", at: [21, 0]").Refuses("give giver orc, item: tea", "21 feet").
			Do("place orc, at: [20, 0]").Do("give giver orc, item: tea")
	},
	"restHealing": func(t *testing.T) {
		ruled(t, "restHealing: 20", hero("tired", "health: 10, damage: 9"), orc).Do("end").Do("rest, hours: 3").Damage("tired", 3).House("heal", "restHealing")
	},
	"customConditions": func(t *testing.T) {
		ruled(t, "customConditions: [{name: Warded, traits: [{name: Ward, on: hurt, reduce: 2}]}]", pc, orc).
			Do("addCondition orc, condition: WARDED").Do("damage orc, amount: 3").Damage("orc", 1)
	},
	"reach": func(t *testing.T) {
		ruled(t, "reach: 5", pc+", at: [0, 0]", orc+", at: [6, 0]").Refuses(swing, "6 feet away").Do("place orc, at: [5, 0]").Do(swing, 2)
	},
	"speed": func(t *testing.T) {
		ruled(t, "speed: 30", pc+", at: [0, 0]", orc).Refuses("move pc, to: [31, 0]", "30 feet").Do("move pc, to: [30, 0]")
	},
	"restRecovery": func(t *testing.T) {
		ruled(t, "restRecovery: 10", hero("mage", "health: 5, willpower: 20, willpowerSpent: 15"), orc).Do("end").
			Do("rest, hours: 2").Fact("mage", "Willpower", "9 of 20").House("ruling", "restRecovery")
	},
	"shieldDurability": func(t *testing.T) {
		ruled(t, "shieldDurability: 1", pc, orcWith(veteran)).Do(swing, 10).House("wear", "shieldDurability").Fact("orc", "Defense", "10")
	},
	"brokenShare": func(t *testing.T) {
		ruled(t, "brokenShare: 75", pc, orcWith("armor: {share: 40}, wear: {head: 10}")).
			Do(swing, 15, 20).Damage("orc", 18).House("damage", "brokenShare").
			Do("damage orc, amount: 20, armor: true").Damage("orc", 36).House("damage", "brokenShare").House("damage", "armorShare")
	},
}

func TestEveryHouseOptionChangesWhatItSays(t *testing.T) {
	var names []string
	for name, test := range houseOptions {
		names = append(names, name)
		t.Run(name, test)
	}
	game := playtest.Game("tharsis")
	assert.ElementsMatch(t, names, playtest.Texts(game.Get("options.#(house==true)#.name")))
	assert.ElementsMatch(t, append(names, "playerOdds", "woundHints", "creaturesAnswer", "elbowRoom"), playtest.Texts(game.Get("options.#.name")))
}
