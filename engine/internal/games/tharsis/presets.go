package tharsis

import "github.com/fray-engine/fray/engine/internal/core/roster"

const (
	ourOwn = "credit.own"
	potion = `{"id":"potion","name":"healing potion","heals":"2d4+2"}`
)

var presets = []roster.Preset{
	{ID: "ilse", Name: "Ilse", Player: true, Credit: "tharsis.credit.ilse", Sheet: `{"level":5,"strength":14,` +
		`"dexterity":12,"health":30,"efficacy":{"slashing":40},"guards":{"shield":3},"armor":{"share":10},` +
		`"weapons":[{"id":"broadsword","type":"slashing","damage":"1d8","craftsmanship":"adequate",` +
		`"critical":{"from":18,"times":2,"plus":3}}]}`},
	{ID: "corvin", Name: "Corvin", Player: true, Credit: ourOwn, Sheet: `{"level":5,"dexterity":16,"health":24,` +
		`"efficacy":{"archery":40,"piercing":20},"guards":{"dodge":1},"armor":{"share":10},"stamina":6,"weapons":[` +
		`{"id":"bow","kind":"ranged","type":"archery","damage":"1d6","damageType":"piercing","craftsmanship":"adequate"},` +
		`{"id":"dagger","type":"piercing","damage":"1d4","craftsmanship":"adequate"}],` +
		`"abilities":[{"name":"pinning shot","cost":3,"pays":"stamina","attack":"ranged","type":"archery",` +
		`"needs":"ranged","damage":"1d6+5","damageType":"piercing","causes":[{"condition":"knockedDown"}]}],` +
		`"items":[` + potion + `]}`},
	{ID: "maud", Name: "Maud", Player: true, Credit: ourOwn, Sheet: `{"level":5,"strength":8,"dexterity":12,` +
		`"health":20,"willpower":12,"efficacy":{"spells":40,"blunt":10},` +
		`"weapons":[{"id":"staff","type":"blunt","damage":"1d6","craftsmanship":"adequate"}],"abilities":[` +
		`{"id":"firebolt","cost":3,"attack":"ranged","type":"spells","damage":"3d6","damageType":"fire"},` +
		`{"id":"mend","cost":4,"heals":"2d6+2"}],"items":[` + potion + `]}`},

	{ID: "grayWolf", Name: "Gray wolf", Credit: "tharsis.credit.example", Sheet: `{"level":6,"health":24,` +
		`"naturalAC":4,"weapons":[{"id":"bite","kind":"natural","damage":"1d6","damageType":"piercing"}]}`},
	{ID: "brigand", Name: "Brigand", Credit: ourOwn, Sheet: `{"level":5,"strength":12,"health":20,` +
		`"efficacy":{"slashing":20},"armor":{"share":10},` +
		`"weapons":[{"id":"axe","type":"slashing","damage":"1d6","craftsmanship":2}],"items":[{"name":"purse"}]}`},
	{ID: "ogre", Name: "Ogre", Credit: ourOwn, Sheet: `{"level":10,"strength":18,"dexterity":8,"health":70,` +
		`"naturalAC":9,"attacks":2,"weapons":[{"id":"club","damage":"2d4","damageType":"blunt"}]}`},

	{ID: "troll", Name: "Troll", Credit: ourOwn, Sheet: `{"level":10,"strength":18,"health":50,"naturalAC":9,` +
		`"weapons":[{"id":"claw","kind":"natural","damage":"2d4","damageType":"slashing"}],` +
		`"traits":[{"name":"Regrowth","on":"turnStart","unless":{"took":"fire"},"heal":5}]}`},
	{ID: "packWolf", Name: "Pack wolf", Credit: ourOwn, Sheet: `{"level":5,"dexterity":14,"health":16,"naturalAC":6,` +
		`"speed":25,"weapons":[{"id":"bite","kind":"natural","damage":"1d6","damageType":"piercing"}],` +
		`"traits":[{"name":"Pack hunter","on":"attack","if":{"allies":1},"modifier":2}]}`},
	{ID: "drake", Name: "Fire drake", Credit: ourOwn, Sheet: `{"level":10,"strength":16,"health":60,"naturalAC":12,` +
		`"stamina":2,"size":10,"weapons":[{"id":"bite","kind":"natural","damage":"2d6","damageType":"piercing"}],` +
		`"abilities":[{"id":"breath","cost":1,"pays":"stamina","attack":"ranged","damage":"3d6","damageType":"fire",` +
		`"targets":3,"reach":30}],"traits":[{"name":"Fireproof","on":"hurt","if":{"damageType":"fire"},"percent":0}]}`},
	{ID: "acolyte", Name: "Acolyte", Credit: ourOwn, Sheet: `{"level":5,"health":18,"willpower":6,` +
		`"weapons":[{"id":"staff","type":"blunt","damage":"1d6"}],"abilities":[{"id":"blessing","cost":3,` +
		`"friendly":true,"targets":3,"causes":[{"condition":"blessed","rounds":5,` +
		`"traits":[{"name":"Blessed","on":"attack","modifier":2}]}]}]}`},
}

const example = `{"name":"Ilse and the wolves","begin":{"type":"begin","starters":["wolf1","wolf2"]},` +
	`"setup":{"rules":"tharsis","combatants":[` +
	`{"id":"ilse","side":"party","preset":"ilse"},{"id":"wolf","side":"foes","preset":"grayWolf","count":2}]}}`
