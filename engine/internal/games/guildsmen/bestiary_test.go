package guildsmen_test

import (
	"testing"
)

func beast(id, preset string) string { return "id: " + id + ", side: wild, preset: " + preset }

// G48
func TestARoarFrightensEveryoneWithinTwentyFeet(t *testing.T) {
	for _, preset := range []string{"grizzlyBear", "direBear", "lion"} {
		fight(t, beast("it", preset)+", at: [0, 0]", beast("cub", "wolf")+", at: [5, 0]", finn+", at: [20, 0]", kit+", at: [21, 0]").
			Do("useAbility it, ability: roar").Bears("it").Bears("cub", "frightened").Bears("kit").
			Is("finn", "conditions: [{name: frightened, untilFightEnds: true, source: it}]")
	}
}

// G48
func TestAGrowlSparesOnlyWolves(t *testing.T) {
	fight(t, beast("it", "direWolf")+", at: [0, 0]", beast("cat", "lion")+", at: [5, 0]", finn+", at: [50, 0]",
		"id: pet, side: party, preset: wolf, at: [10, 0]").
		Do("useAbility it, ability: growl").Bears("cat", "frightened").Bears("finn", "frightened").Bears("pet")
}

// G48
func TestAHowlBringsOneWolfInTheNextRound(t *testing.T) {
	for _, preset := range []string{"wolf", "direWolf"} {
		fight(t, beast("it", preset)+", name: Fang", finn).Do("useAbility it, ability: howl").Omits("join").Reopen().
			Pass(1).Omits("join").Pass(1).Logs("join", "target: wolf").Is("wolf", `side: wild, "sheet.abilities.#": 0`).
			Refuses("useAbility it, ability: howl", "no use").Pass(3).Shows(`"combatants.#": 3`)
	}
}

// G48
func TestWolvesWantToRunOnceHalfThePackHasFallen(t *testing.T) {
	const kill = ", status: dead"
	fight(t, beast("a", "wolf"), beast("b", "wolf"), beast("c", "wolf"), beast("d", "wolf"), beast("cat", "lion"), finn).
		Do("setStatus cat"+kill).Do("setStatus b"+kill).Fact("a", "Pack broken", "").
		Do("setStatus c"+kill).Fact("a", "Pack broken", "wants to run")
	fight(t, beast("a", "wolf"), beast("b", "wolf"), beast("c", "wolf"), beast("d", "direWolf"), finn).
		Do("setStatus b"+kill).Do("setStatus c"+kill).Fact("a", "Pack broken", "").
		Do("setStatus d"+kill).Fact("a", "Pack broken", "wants to run")
}

// G48
func TestInWaterABeastDrownsWhomItBeatsAtTough(t *testing.T) {
	const drown = "useAbility it ana, ability: drown"
	ana := hero("ana", "armor: light, stats: {tough: 2}")
	for preset, harm := range map[string][2]int{"crocodile": {3, 1}, "hippo": {5, 2}} {
		fight(t, beast("it", preset), ana).Refuses(drown, "in water")
		ruled(t, "inWater: true", beast("it", preset), ana).Do(drown, 1, 1, 6, 6).Damage("ana", 0).Bears("ana").Pass(2).
			Do(drown, 3, 3, 3, 3).Damage("ana", harm[0]).Bears("ana", "grappled").
			Pass(1).Says("from drowning").Damage("ana", harm[0]+harm[1]).
			Do("shakeOff ana, condition: grappled", 6, 6, 1, 1).Pass(2).Damage("ana", harm[0]+harm[1])
	}
}

func TestAZoneNamedWaterIsWater(t *testing.T) {
	fight(t, beast("it", "hippo")+", at: [0, 0]", finn+", at: [5, 0]", kit+", at: [-5, 0]").
		Do("setMap, map: {zones: [{name: Water, points: [[0, -9], [9, -9], [9, 9], [0, 9]]}]}").
		Refuses("useAbility it kit, ability: drown", "in water").Do("useAbility it finn, ability: drown", 1, 1, 1, 1).Damage("finn", 5)
}

// G48
func TestTheBestiarysPeopleCarryCaltropsAndSmoke(t *testing.T) {
	for _, preset := range []string{"bandit", "policeOfficer", "honorGuard", "thug", "eliteBodyguard"} {
		fight(t, beast("it", preset)+", at: [0, 0]", finn+", at: [20, 0]").
			Do("useItem it, item: caltrops, at: [15, 0]").Pass(1).Do("move finn, to: [10, 0], via: [[15, 0]]", 1, 1).Damage("finn", 1)
	}
	fight(t, beast("it", "assassin")+", at: [0, 0]", finn+", at: [25, 0]", kit+", at: [35, 0]").
		Do("useItem it, item: smoke bomb, at: [10, 0]").
		Do("check finn, with: medic", 6, 6, 1, 1).Rolls(2).Do("check kit, with: medic", 6, 6).Rolls(11)
}
