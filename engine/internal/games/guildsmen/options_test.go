package guildsmen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// houseOptions shows each option changing what it says, and being named by the event that it decides.
var houseOptions = map[string]func(t *testing.T){
	"diagonals": func(t *testing.T) {
		// 30 by 40 feet is 50 in a straight line, and 40 along the longer axis.
		for rule, feet := range map[string]string{"straight": "50", "equal": "40", "alternating": "55", "sum": "70"} {
			ruled(t, "diagonals: "+rule, mara+", at: [0, 0]", bandit+", at: [30, 40]").Refuses(strike, feet+" feet away")
		}
	},
	"cover": func(t *testing.T) {
		ruled(t, "cover: -5", armed("{kind: gun}")+", at: [0, 0]", bear+", at: [22, 0]").
			Do("setMap, map: {walls: [{from: [20, -9], to: [20, 9], kind: low}]}").
			Do("attack mara bear", 1, 1).Says("5 cover").House("roll", "cover")
	},
	"nearby": func(t *testing.T) {
		giver := hero("giver", "items: [{id: tea, count: 2}]") + ", at: [0, 0]"
		ruled(t, "nearby: 20", giver, bandit+", at: [21, 0]").Refuses("give giver bandit, item: tea", "21 feet").
			Do("place bandit, at: [20, 0]").Do("give giver bandit, item: tea")
	},
	"customConditions": func(t *testing.T) {
		ruled(t, "customConditions: [{name: Warded, traits: [{name: Ward, on: hurt, reduce: 2}]}]", mara, bandit).
			Do("addCondition bandit, condition: WARDED").Do("damage bandit, amount: 3").Damage("bandit", 1)
	},
	"unlistedStat": func(t *testing.T) {
		ruled(t, "unlistedStat: -2", mara, bandit).Do("check mara, with: luck", 3, 4).Rolls(5).House("roll", "unlistedStat").
			Do("check bandit, with: nimble", 3, 4).Rolls(8).Logs("roll", "house: null")
	},
	"unarmedBonus": func(t *testing.T) {
		ruled(t, "unarmedBonus: 2", armed("{id: horn, kind: natural}"), bear).
			Do("attack mara bear", 3, 3).Damage("bear", 2).House("damage", "unarmedBonus").
			Pass(2).Do("attack mara bear, weapon: unarmed", 3, 3).Damage("bear", 4).House("damage", "unarmedBonus")
	},
	"closeRange": func(t *testing.T) {
		ruled(t, "closeRange: 30", armed("{kind: bow}"), bear).Do("attack mara bear, range: 30", 6, 6, 1, 1).House("roll", "closeRange").
			Pass(2).Do("attack mara bear, range: 31", 1, 1)
	},
	"longRange": func(t *testing.T) {
		ruled(t, "longRange: 30", armed("{kind: gun}"), bear).Do("attack mara bear, range: 31", 6, 6, 1, 1).House("roll", "longRange").
			Pass(2).Do("attack mara bear, range: 30", 1, 1)
		playtest.BadSetup(t, "longRange", "guildsmen", "longRange: 5")
	},
	"physical": hinders("physical", "frozen", "tough"),
	"mental":   hinders("mental", "frightened", "spirit"),
	"sight":    hinders("sight", "blinded", "medic"),
	"dyingHarm": func(t *testing.T) {
		ruled(t, "dyingHarm: 4", mara, bandit).Do(give("bandit", "dying")).Pass(1).Damage("bandit", 4).House("damage", "dyingHarm")
	},
	"dyingTarget": func(t *testing.T) {
		ruled(t, "dyingTarget: 6", finn, bandit).Do(give("bandit", "dying")).Do("treat finn bandit", 3, 3).Bears("bandit").House("roll", "dyingTarget")
	},
	"medicMinutes": func(t *testing.T) {
		ruled(t, "medicMinutes: 5", finn, hurt).Do("treat finn mara", 5, 5).House("roll", "medicMinutes").
			Do("passTime, minutes: 4").Refuses("treat finn mara", "1 minute").Do("passTime, minutes: 1").Do("treat finn mara", 5, 5).Damage("mara", 1)
	},
	"subdueShort": func(t *testing.T) {
		ruled(t, "subdueShort: 3", mara, bandit).
			Do(strike+", intent: subdue", 6, 6, 2, 3).Is("bandit", "damage: 7, status: active").House("ruling", "subdueShort").
			Pass(2).Do(strike+", intent: subdue", 6, 6, 2, 3).Is("bandit", "damage: 7, status: unconscious").House("status", "subdueShort")
	},
	"propsBonus": func(t *testing.T) {
		ruled(t, "propsBonus: 4", talker, thug).Do("demoralise osk thug, props: true", 1, 1, 6, 6).Rolls(8, 12).House("roll", "propsBonus")
	},
	"grappleTarget": func(t *testing.T) {
		ruled(t, "grappleTarget: 5, toughResistsGrapple: false", mara, bear, thug).Do("grapple mara bear", 1, 2).Bears("bear", "grappled").House("roll", "grappleTarget").
			Do(give("thug", "grappled")).Pass(2).Do("shakeOff thug, condition: grappled", 2, 3).Bears("thug").House("roll", "grappleTarget")
	},
	"naturalIsSmall": func(t *testing.T) {
		ruled(t, "naturalIsSmall: false", armed("{id: horn, kind: natural, bonus: 2}"), bear).Do(give("mara", "grappled, source: bear")).
			Refuses("attack mara bear", "light melee")
	},
	"respiteTurns": func(t *testing.T) {
		rod := armed("{id: rod, harmless: true, causes: [{condition: stunned, rounds: 1}]}")
		const shock = "attack mara bear"
		fight(t, rod, bear).Do(shock, 4, 4).Bears("bear", "stunned").Pass(2).Reopen().
			Do(shock, 4, 4).Bears("bear").House("ruling", "respiteTurns").Fact("bear", "On guard", "against being stunned or calmed").
			Pass(2).Do(shock, 4, 4).Bears("bear", "stunned")
		fight(t, rod, bear).Do(shock, 4, 4).Pass(2).Do("addCondition bear, condition: stunned").Bears("bear", "stunned")
		// Someone who can react has a respite only from an attacker who has help.
		const again = "attack mara thug, reaction: nimble"
		fight(t, rod, thug).Do(again, 6, 6, 1, 1).Pass(2).Do(again, 6, 6, 1, 1).Bears("thug", "stunned")
		fight(t, rod, hero("ally", sword), thug).Do(again, 6, 6, 1, 1).Pass(3).Do(again, 6, 6, 1, 1).Bears("thug")
		ruled(t, "respiteTurns: 0", rod, bear).Do(shock, 4, 4).Pass(2).Do(shock, 4, 4).Bears("bear", "stunned")
	},
	"toughResistsGrapple": func(t *testing.T) {
		fight(t, mara, bear).Do("grapple mara bear", 3, 3, 6, 6).Bears("bear").House("ruling", "toughResistsGrapple")
		ruled(t, "toughResistsGrapple: false", mara, bear).Do("grapple mara bear", 3, 3).Bears("bear", "grappled")
	},
	"sizeLimit": func(t *testing.T) {
		ruled(t, "sizeLimit: 1", mara, bear+", size: 6").Refuses("grapple mara bear", "too big")
	},
	"usualSize": func(t *testing.T) {
		ruled(t, "usualSize: 3", mara, bear+", size: 7").Refuses("grapple mara bear", "too big")
	},
	"coneFeetPerTarget": func(t *testing.T) {
		ruled(t, "coneFeetPerTarget: 45", armed("{id: ray, shape: cone, radius: 90}"), bear, thug, bandit).
			Refuses("attack mara, targets: [bear, thug, bandit]", "2 targets")
	},
	"lineFeetPerTarget": func(t *testing.T) {
		ruled(t, "lineFeetPerTarget: 45", armed("{id: ray, shape: line, radius: 90}"), bear, thug, bandit).
			Refuses("attack mara, targets: [bear, thug, bandit]", "2 targets")
	},
	"feetPerTarget": func(t *testing.T) {
		ruled(t, "feetPerTarget: 20", armed("{id: bomb, radius: 20}"), bear, thug).Refuses("attack mara, targets: [bear, thug]", "one target")
	},
	"knockBackFeet": func(t *testing.T) {
		fight(t, mara, bear).Do(give("bear", "knockedBack")).Says("back 10 feet")
		ruled(t, "knockBackFeet: 25", mara, bear).Do(give("bear", "knockedBack")).Says("back 25 feet").House("condition", "knockBackFeet")
	},
	"poisonHarm": func(t *testing.T) {
		fight(t, mara, bandit).Do(give("bandit", "poisoned")).Do("endTurn", 1, 1).Damage("bandit", 1)
		ruled(t, "poisonHarm: 3", mara, bandit).Do(give("bandit", "poisoned")).Do("endTurn", 1, 1).Damage("bandit", 3).House("damage", "poisonHarm")
	},
}

func hinders(kind, condition, usually string) func(t *testing.T) {
	return func(t *testing.T) {
		ruled(t, kind+": [luck]", mara, thug).Do(give("thug", condition)).
			Do("check thug, with: luck", 6, 6, 1, 1).Rolls(2).House("roll", kind).Do("check thug, with: "+usually, 6, 6).Rolls(12)
	}
}

func TestEveryHouseOptionChangesWhatItSays(t *testing.T) {
	var names []string
	for name, test := range houseOptions {
		names = append(names, name)
		t.Run(name, test)
	}
	game := playtest.Game("guildsmen")
	assert.ElementsMatch(t, names, playtest.Texts(game.Get("options.#(house==true)#.name")))
	// Both kinds of disadvantage are the game's own, and the other options are no rules.
	assert.ElementsMatch(t, append(names, "disadvantage", "playerOdds", "woundHints", "inWater", "creaturesAnswer", "elbowRoom"), playtest.Texts(game.Get("options.#.name")))
}

func TestTheBooksExampleNeedsNoHouseRule(t *testing.T) {
	f := fight(t, mara, bandit).Do(strike, 4, 5, 4, 4)
	assert.Empty(t, f.Result().Get("events.#.house").Array())
}
