package engine_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func countOf(t *testing.T, fight *engine.Fight, command cmd, target string) *count {
	n := &count{fight, command["actor"].(string), target, new(big.Rat), new(big.Rat), map[int]*big.Rat{}, map[int]*big.Rat{}, new(big.Rat), 20000}
	n.walk(command, []int{}, big.NewRat(1, 1))
	require.Positive(t, n.left)
	return n
}

var annsTurn = []any{begin, cmd{"type": "jumpTo", "target": "ann"}, cmd{"type": "setRoller", "roller": "table"}}

// traitedDuel has Ann, with a d2 club in Tharsis, face an orc who only stands there.
func traitedDuel(rules string, health int, hers, his []cmd) *engine.Fight {
	ann, orc := cmd{"weapons": []cmd{{"id": "club"}}}, cmd{"reactive": false, "maxHarm": health}
	if rules == "tharsis" {
		ann, orc = cmd{"health": 4, "damage": 2, "weapons": []cmd{{"id": "club", "damage": "1d2"}}}, cmd{"health": health, "naturalAC": 18}
	}
	return play(cmd{"rules": rules, "combatants": []cmd{
		{"id": "ann", "side": "party", "sheet": with(ann, cmd{"traits": append([]cmd{}, hers...)})},
		{"id": "orc", "side": "foes", "sheet": with(orc, cmd{"traits": append([]cmd{}, his...)})},
	}}, annsTurn...)
}

var clubbing = cmd{"type": "attack", "actor": "ann", "target": "orc"}

func trait(on string, does cmd) cmd { return with(does, cmd{"name": on, "on": on}) }

func TestOddsOfSeveralTraitsEqualACount(t *testing.T) {
	fire, cold := trait("hit", cmd{"damage": "1d3-1", "damageType": "fire"}), trait("hit", cmd{"damage": "1d2", "damageType": "cold"})
	for name, it := range map[string]struct{ hers, his []cmd }{
		"each part is halved alone": {[]cmd{fire, cold}, []cmd{trait("hurt", cmd{"percent": 50})}},
		"a ward stops one part":     {[]cmd{fire, fire}, []cmd{trait("hurt", cmd{"percent": 0, "uses": 1, "if": cmd{"damageType": "fire"}})}},
		"fire ends a last stand":    {[]cmd{fire, cold}, []cmd{trait("drop", cmd{"heal": 1, "unless": cmd{"damageType": "fire"}})}},
		"reductions compound":       {nil, []cmd{trait("hurt", cmd{"reduce": "1d2-1"}), trait("hurt", cmd{"percent": 300}), trait("hurt", cmd{"reduce": "1d2"})}},
		"modifiers":                 {[]cmd{trait("attack", cmd{"modifier": "1d2"})}, []cmd{trait("attacked", cmd{"modifier": "-1d2"})}},
		"thorns spare the dead": {
			[]cmd{trait("hit", cmd{"heal": "1d2-1"}), trait("hit", cmd{"heal": "1d2-1"})},
			slices.Repeat([]cmd{trait("struck", cmd{"damage": "1d2+1"})}, 2),
		},
	} {
		for _, rules := range []string{"guildsmen", "tharsis"} {
			t.Run(name+"/"+rules, func(t *testing.T) {
				fight := traitedDuel(rules, 3, it.hers, it.his)
				countOf(t, fight, clubbing, "orc").agrees(t, must(fight.Odds(clubbing)), true)
			})
		}
	}
}

func TestFiftyTraitsThatRollDiceHaveOdds(t *testing.T) {
	fight := traitedDuel("tharsis", 1000, slices.Repeat([]cmd{trait("hit", cmd{"damage": "1d6"})}, 50), nil)
	// A known 18 hits, and the least is a 1 on every die.
	odds := must(fight.Odds(with(clubbing, cmd{"dice": []int{18}})))
	ways := new(big.Int).Exp(big.NewInt(6), big.NewInt(50), nil)
	require.Equal(t, 51, odds.Damage[0].Amount)
	require.Equal(t, fmt.Sprint("1/", ways.Lsh(ways, 1)), odds.Damage[0].Exact)
	require.InDelta(t, 1.5+50*3.5, odds.MeanDamage, 1e-9)
	require.InDelta(t, 1+6+6+48*3.5, must(fight.Odds(with(clubbing, cmd{"dice": []int{18, 1, 6, 6}}))).MeanDamage, 1e-9)
}

var blasting = cmd{"type": "useAbility", "actor": "ann", "ability": "blast", "at": []int{30, 0}}

// crowdAt has some orcs in the way of Ann's blast. She is listed last, and stands in it too if her x is 30.
func crowdAt(orcs, x int, damage string, hers, his cmd) *engine.Fight {
	var cast []cmd
	for i := range orcs {
		cast = append(cast, cmd{"id": fmt.Sprint("orc", i+1), "side": "foes", "at": []int{30, 1}, "sheet": with(cmd{"naturalAC": 11}, his)})
	}
	blast := cmd{"id": "blast", "damage": damage, "radius": 10, "attack": "ranged"}
	cast = append(cast, cmd{"id": "ann", "side": "party", "at": []int{x, 0}, "sheet": with(cmd{"health": 9, "abilities": []cmd{blast}}, hers)})
	return play(cmd{"rules": "tharsis", "combatants": cast}, annsTurn...)
}

func TestEachOfACrowdInAnAreaHasTheOddsOfOneAlone(t *testing.T) {
	his := cmd{"health": 10, "traits": []cmd{trait("attack", cmd{"modifier": 2, "if": cmd{"allies": 1}})}}
	alone := must(crowdAt(1, 0, "3d6", nil, his).Odds(blasting))
	require.Equal(t, "1/2", alone.Hit.Exact)
	all := must(crowdAt(60, 0, "3d6", nil, his).Odds(blasting)).Targets
	require.Len(t, all, 60)
	for id, odds := range all {
		require.Equal(t, []any{alone.Hit, alone.Drop, alone.Damage}, []any{odds.Hit, odds.Drop, odds.Damage}, id)
	}
}

func TestWhatAnAreaDoesToOneTellsOnTheNextAsInPlay(t *testing.T) {
	having := func(on string, does cmd) cmd { return cmd{"health": 1, "traits": []cmd{trait(on, does)}} }
	frail := cmd{"health": 1}
	for name, it := range map[string]struct {
		orcs, x   int
		hers, his cmd
		last      string
	}{
		"a trait is used up":       {2, 0, having("hit", cmd{"damage": 5, "uses": 1}), frail, "orc2"},
		"a fumble wounds her":      {2, 0, having("hit", cmd{"damage": 5, "if": cmd{"wounded": 50}}), frail, "orc2"},
		"a feat floors the next":   {2, 0, having("hit", cmd{"damage": 5, "if": cmd{"otherHas": "knockedDown"}}), frail, "orc2"},
		"an ally falls":            {2, 0, frail, having("attacked", cmd{"modifier": -5, "if": cmd{"allies": 1}}), "orc2"},
		"thorns curse her":         {2, 0, frail, having("struck", cmd{"causes": []cmd{{"condition": "dazed", "traits": []cmd{trait("attack", cmd{"modifier": -5})}}}}), "orc2"},
		"a fumble leaves her open": {1, 30, cmd{"health": 900, "naturalAC": 11}, frail, "ann"},
	} {
		t.Run(name, func(t *testing.T) {
			fight := crowdAt(it.orcs, it.x, "1", it.hers, it.his)
			n, odds := countOf(t, fight, blasting, it.last), must(fight.Odds(blasting)).Targets[it.last]
			require.Equal(t, new(big.Rat).Sub(big.NewRat(1, 1), n.missed).String(), odds.Hit.Exact)
			// A count cannot tell her fumbles at the others from her own blast.
			for i := 0; it.last != "ann" && i < len(odds.Damage); i++ {
				require.Equal(t, n.damage[odds.Damage[i].Amount].String(), odds.Damage[i].Exact)
			}
			// Whom a feat floors depends on just who is still standing, which is too much to follow in a crowd.
			if err := errOf(crowdAt(12, it.x, "3d6", it.hers, it.his).Odds(blasting)); name == "a feat floors the next" {
				refused(t, err, engine.Limit, "Simulate")
			} else {
				require.NoError(t, err)
			}
		})
	}
}
