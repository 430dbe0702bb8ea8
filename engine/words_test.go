package engine_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func inSpanish() engine.Option {
	all := map[string]string{}
	for _, part := range []string{"engine", "errors", "games/guildsmen", "games/tharsis"} {
		must(0, json.Unmarshal(must(os.ReadFile("../languages/es/"+part+".json")), &all))
	}
	return engine.In(must(engine.ParseLanguage(cmd{"language": "es", "messages": all})))
}

// anaWith is Ana, with a sheet, and a troll.
func anaWith(sheet string) string {
	return `{"rules":"tharsis","seed":"a","combatants":[{"id":"ana","name":"Ana","side":"party",` +
		`"sheet":{"health":90,` + sheet + `}},{"id":"troll","side":"foes","preset":"troll"}]}`
}

var anaStarts = cmd{"type": "begin", "starters": []string{"ana"}}

func anaRolls(dice ...int) cmd {
	return cmd{"type": "attack", "actor": "ana", "target": "troll", "dice": dice}
}

const flamingSword = `"weapons":[{"id":"sword","damage":"1d8","damageType":"slashing"}],` +
	`"traits":[{"name":"Flame","on":"hit","damage":2,"damageType":"fire"}]`

func TestTheLogGivesABlowsTypesOfDamage(t *testing.T) {
	fight := play(anaWith(flamingSword), anaStarts, anaRolls(15, 4))
	log := must(fight.Log())
	assert.Contains(t, said(log), "Troll for 6 slashing and fire damage")
	assert.Contains(t, asJSON(log), `"damageTypes":["slashing","fire"]`)
	assert.Contains(t, said(must(fight.Log(inSpanish()))), "6 de daño de tipo cortante y fuego")

	fight = play(ambush, cmd{"type": "damage", "target": "tam", "amount": 1, "damageType": "cold"},
		cmd{"type": "damage", "target": "tam", "amount": 2})
	assert.Equal(t, "Tam takes 1 cold Harm.\nTam takes 2 Harm.", said(must(fight.Log())))
}

func TestTheLogSaysWhyATrollDoesNotRegrow(t *testing.T) {
	const why = "Troll's Regrowth does not take effect, because it has taken fire damage since its last turn."
	fight := play(anaWith(flamingSword), anaStarts, anaRolls(15, 4), endTurn)
	assert.Contains(t, said(must(fight.Log())), why)
	assert.Equal(t, 6, damageOf(t, fight, "troll"))

	fight = play(anaWith(`"weapons":[{"id":"sword","damage":"1d8"}]`), anaStarts, anaRolls(15, 6), endTurn)
	assert.NotContains(t, said(must(fight.Log())), "does not take effect")
	assert.Equal(t, 1, damageOf(t, fight, "troll"))
}

func TestACriticalIsOneTermOfTheSum(t *testing.T) {
	sword := `"weapons":[{"id":"sword","damage":"1d8","critical":{"times":2,"plus":3}}]`
	fight := play(anaWith(sword), anaStarts, anaRolls(20, 5))
	assert.Contains(t, said(must(fight.Log())), "for 13 (+5 rolled, +8 for the critical's doubled roll and bonus of 3)")
}

func TestAReadyMadeTraitsConditionIsTranslatedOnAnyonesSheet(t *testing.T) {
	venom := `"weapons":[{"id":"fang","damage":1}],"traits":[{"name":"Mine","on":"hit","causes":[{"condition":` +
		`"envenomed","rounds":3,"traits":[{"name":"Venom","on":"turnStart","damage":1,"damageType":"poison"}]}]}]`
	fight := must(engine.Open(must(play(anaWith(venom), anaStarts, anaRolls(15)).Save())))
	must(fight.Do(endTurn))
	log := said(must(fight.Log(inSpanish())))
	assert.Contains(t, log, "emponzoñado")
	assert.Contains(t, log, "Ponzoña surte efecto")
	assert.NotContains(t, log, "nom")
}

func TestDamageThatCanNeverBeAboveZeroIsAMistake(t *testing.T) {
	for path, sheet := range map[string]string{
		"weapons[0].damage":   `"weapons":[{"id":"a","damage":"2-4"}]`,
		"weapons[1].damage":   `"weapons":[{"id":"a","damage":"1d4-3"},{"id":"b","damage":0}]`,
		"abilities[0].damage": `"abilities":[{"id":"a","damage":"1d4-4"}]`,
		"traits[0].damage":    `"traits":[{"name":"a","on":"hit","damage":"1d8/9"}]`,
		"items[0].heals":      `"items":[{"id":"a","heals":"2-4"}]`,
	} {
		err := errOf(engine.Start(anaWith(sheet)))
		refused(t, err, engine.InvalidInput, " 0.")
		assert.Equal(t, "combatants[0].sheet."+path, failure(t, err).Path)
	}
}

func TestAReleasedSaveWithDamageThatIsNeverAboveZeroPlaysOn(t *testing.T) {
	fight := must(engine.Open(string(must(os.ReadFile("../testdata/saves/format-2/tharsis-no-damage.json")))))
	must(fight.Do(cmd{"type": "editSheet", "target": "rat", "sheet": cmd{"health": 6}}))
	must(fight.Do(cmd{"type": "begin", "starters": []string{"rat"}}))
	must(fight.Do(cmd{"type": "attack", "actor": "rat", "target": "ana", "dice": []int{15}}))
	require.Equal(t, 1, damageOf(t, fight, "ana"), "no hit does less than 1")
}

func TestAMistakeInSpanishNamesItsFieldAsTheFormDoes(t *testing.T) {
	fight := play(anaWith(flamingSword), anaStarts)
	for _, it := range []struct {
		command cmd
		want    string
	}{
		{anaRolls(25), "^Dados: En un d20 no hay un 25"},
		{cmd{"type": "damage", "target": "troll", "amount": "1d"}, "^Cuantía: Notación"},
		{cmd{"type": "editSheet", "target": "ana", "sheet": cmd{"damage": 91}}, "^Ficha › .*Salud"},
		{cmd{"type": "editSheet", "target": "ana", "sheet": cmd{"naturalAC": "x"}}, "^Ficha › .*número entero"},
		{cmd{"type": "join", "combatant": cmd{"id": "ana", "side": "foes", "preset": "troll"}}, "^Combatiente › .*Alguien"},
	} {
		assert.Regexp(t, it.want, failure(t, errOf(fight.Do(it.command, inSpanish()))).Message)
	}
}
