package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/roster"

const (
	bestiary = "guildsmen.credit.bestiary"
	ourOwn   = "credit.own"

	elixir = `{"id":"elixir","name":"health elixir","heals":2}`
	bola   = `{"id":"bola","kind":"thrown","harmless":true,"causes":[{"condition":"entangled","rounds":2}]}`
	scare  = `,"kind":"natural","harmless":true,"causes":[{"condition":"frightened","untilFightEnds":true}]}`
)

var presets = []roster.Preset{
	{ID: "mara", Name: "Mara", Player: true, Credit: ourOwn,
		Sheet: `{"stats":{"tough":1,"nimble":2},"skills":{"throwdown":2,"sneaky":1},` +
			`"armor":"light","weapons":[{"id":"sword","damageType":"slashing"}],"items":[` + elixir + `]}`},
	{ID: "brann", Name: "Brann", Player: true, Credit: ourOwn,
		Sheet: `{"stats":{"tough":3,"constitution":1,"nimble":-1},"skills":{"throwdown":1,"craft":2},` +
			`"armor":"heavy","weapons":[{"id":"maul","damageType":"blunt","weight":"heavy"}]}`},
	{ID: "wren", Name: "Wren", Player: true, Credit: ourOwn,
		Sheet: `{"stats":{"nimble":3},"skills":{"throwdown":0,"nature":2,"investigate":1},` +
			`"specialties":[{"skill":"throwdown","primary":"ranged"}],` +
			`"weapons":[{"id":"bow","damageType":"piercing","kind":"bow"},` +
			`{"id":"knife","damageType":"piercing"}]}`},
	{ID: "osk", Name: "Osk", Player: true, Credit: ourOwn,
		Sheet: `{"stats":{"competence":2,"spirit":1},"skills":{"medic":3,"social":2,"throwdown":0},` +
			`"armor":"light","weapons":[{"id":"pistol","damageType":"piercing","kind":"gun"}],` +
			`"items":[` + elixir + `,{"id":"whiteroot","cures":["poisoned"]}]}`},

	{ID: "bandit", Name: "Bandit", Credit: bestiary,
		Sheet: `{"modifier":1,"stats":{"tough":2,"nimble":1,"competence":0,"constitution":0},` +
			`"maxHarm":7,"armor":2,"weapons":[{"id":"sword","damageType":"slashing","bonus":1},` +
			`{"id":"crossbow","damageType":"piercing","kind":"bow","bonus":1}]}`},
	{ID: "mercenary", Name: "Mercenary", Credit: bestiary,
		Sheet: `{"modifier":2,"stats":{"tough":3,"nimble":0,"competence":1,"constitution":2},` +
			`"maxHarm":7,"armor":4,"weapons":[{"id":"hammer","damageType":"blunt","weight":"heavy","bonus":2},` +
			`{"id":"gun","damageType":"piercing","kind":"gun","bonus":3},` + bola + `],"items":[` + elixir + `]}`},
	{ID: "assassin", Name: "Assassin", Credit: bestiary,
		Sheet: `{"modifier":3,"stats":{"tough":1,"nimble":3,"competence":2,"constitution":1},` +
			`"maxHarm":7,"armor":2,"weapons":[{"id":"dagger","damageType":"piercing","bonus":2},` +
			`{"id":"darts","damageType":"piercing","kind":"thrown","bonus":0,` +
			`"causes":[{"condition":"poisoned","amount":1}]},` +
			`{"id":"crossbow","damageType":"piercing","kind":"bow","bonus":1}]}`},
	{ID: "policeOfficer", Name: "Police officer", Credit: bestiary,
		Sheet: `{"modifier":2,"stats":{"tough":2,"nimble":0,"competence":1,"constitution":1},` +
			`"maxHarm":7,"armor":2,"weapons":[{"id":"pistol","damageType":"piercing","kind":"gun","bonus":3},` +
			`{"id":"sword","damageType":"slashing","bonus":1},` +
			`{"name":"shock rod","damageType":"lightning","bonus":3,"causes":[{"condition":"stunned",` +
			`"rounds":1}]}]}`},
	{ID: "honorGuard", Name: "Honor guard", Credit: bestiary,
		Sheet: `{"modifier":3,"stats":{"tough":3,"nimble":2,"competence":2,"constitution":2},` +
			`"maxHarm":7,"armor":4,"weapons":[{"id":"sword","damageType":"slashing","bonus":5},` +
			`{"id":"rifle","damageType":"piercing","kind":"gun","bonus":8},` +
			`{"id":"pistol","damageType":"piercing","kind":"gun","bonus":4},` + bola + `],` +
			`"items":[` + elixir + `]}`},
	{ID: "wolf", Name: "Wolf", Credit: bestiary,
		Sheet: `{"modifier":1,"stats":{"tough":4,"nimble":6,"competence":5,"constitution":6},` +
			`"maxHarm":15,"armor":1,"reactive":false,"weapons":[{"id":"claw",` +
			`"damageType":"slashing","kind":"natural","bonus":4},` +
			`{"id":"bite","damageType":"piercing","kind":"natural","bonus":3}]}`},
	{ID: "direWolf", Name: "Dire wolf", Credit: bestiary,
		Sheet: `{"modifier":2,"stats":{"tough":6,"nimble":9,"competence":6,"constitution":8},` +
			`"maxHarm":19,"armor":3,"reactive":false,"weapons":[{"id":"claw",` +
			`"damageType":"slashing","kind":"natural","bonus":6},` +
			`{"id":"bite","damageType":"piercing","kind":"natural","bonus":7},{"id":"growl"` + scare + `]}`},
	{ID: "mountainLion", Name: "Mountain lion", Credit: bestiary,
		Sheet: `{"modifier":1,"stats":{"tough":4,"nimble":6,"competence":3,"constitution":6},` +
			`"maxHarm":15,"armor":2,"reactive":false,"weapons":[{"id":"claw",` +
			`"damageType":"slashing","kind":"natural","bonus":5},` +
			`{"id":"bite","damageType":"piercing","kind":"natural","bonus":4}]}`},
	{ID: "crocodile", Name: "Crocodile", Credit: bestiary,
		Sheet: `{"modifier":0,"stats":{"tough":6,"nimble":3,"competence":0,"constitution":4},` +
			`"maxHarm":13,"armor":2,"reactive":false,"weapons":[{"id":"chomp",` +
			`"damageType":"piercing","kind":"natural","bonus":5}]}`},
	{ID: "grizzlyBear", Name: "Grizzly bear", Credit: "guildsmen.credit.creatures",
		Sheet: `{"modifier":0,"stats":{"tough":9,"nimble":5,"competence":0,"constitution":4},` +
			`"maxHarm":11,"armor":2,"reactive":false,"weapons":[{"id":"claw",` +
			`"damageType":"slashing","kind":"natural","bonus":6},` +
			`{"id":"bite","damageType":"piercing","kind":"natural","bonus":6},` +
			`{"id":"maul","damageType":"blunt","kind":"natural","bonus":9},{"id":"roar"` + scare + `]}`},

	{ID: "bogTroll", Name: "Bog troll", Credit: ourOwn,
		Sheet: `{"modifier":1,"stats":{"tough":5,"constitution":4},` +
			`"maxHarm":14,"armor":1,"reactive":false,"weapons":[{"id":"claw",` +
			`"damageType":"slashing","kind":"natural","bonus":3}],"traits":[{"name":"Regrowth","on":"turnStart",` +
			`"unless":{"took":"fire"},"heal":2}]}`},
	{ID: "packHound", Name: "Pack hound", Credit: ourOwn,
		Sheet: `{"modifier":0,"stats":{"tough":1,"nimble":4},` +
			`"maxHarm":6,"reactive":false,"weapons":[{"id":"bite","damageType":"piercing",` +
			`"kind":"natural","bonus":2}],"traits":[{"name":"Pack hunter","on":"attack","if":{"allies":2},` +
			`"advantage":true}]}`},
	{ID: "cinderDrake", Name: "Cinder drake", Credit: ourOwn,
		Sheet: `{"modifier":2,"stats":{"tough":6,"nimble":3},"maxHarm":16,"armor":3,"reactive":false,"size":10,` +
			`"weapons":[{"id":"bite","damageType":"piercing","kind":"natural","bonus":5},` +
			`{"id":"breath","damageType":"fire","kind":"natural","bonus":1,"targets":3}],` +
			`"traits":[{"name":"Fireproof","on":"hurt","if":{"damageType":"fire"},"percent":0},` +
			`{"name":"Flameborn","immune":["burning"]}]}`},
}

// example has the numbers of the book's worked attack, whose bandit wears no armor.
const example = `{"name":"Mara and the bandit","begin":{"type":"begin","firstSide":"party"},` +
	`"setup":{"rules":"guildsmen","combatants":[` +
	`{"id":"mara","name":"Mara","basedOn":"mara","side":"party","player":true,"sheet":{"skills":{"throwdown":2},` +
	`"weapons":[{"id":"sword"}]}},` +
	`{"id":"bandit","name":"Bandit","basedOn":"bandit","side":"foes","sheet":{"stats":{"nimble":1},` +
	`"weapons":[{"id":"sword"}]}}]}}`
