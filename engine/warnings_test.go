package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/fray-engine/fray/engine"
)

// against is a setup of Ada, whose entry has these members too, and one foe.
func against(rules, members string) string {
	foe := map[string]string{"guildsmen": "wolf", "tharsis": "ogre"}[rules]
	return `{"rules":"` + rules + `","combatants":[{"name":"Ada","side":"party",` + members + `},` +
		`{"preset":"` + foe + `","side":"foes"}]}`
}

func warnedPaths(setup string) string {
	var paths []string
	for _, it := range must(engine.Warnings(setup)) {
		paths = append(paths, strings.TrimPrefix(it.Path, "combatants[0]."))
	}
	return strings.Join(paths, " ")
}

func TestWarningsFindWhatDoesNothingOnAnEntry(t *testing.T) {
	for members, want := range map[string]string{
		`"conditions":[{"condition":"cursed"}]`:              "conditions[0].condition",
		`"conditions":[{"condition":"stunned"}]`:             "",
		`"conditions":[{"condition":"stunned","amount":2}]`:  "conditions[0].amount",
		`"conditions":[{"condition":"burning","slow":true}]`: "conditions[0].slow",
		`"basedOn":"wolf"`:                                     "basedOn",
		`"at":[0,0]`:                                           "combatants[1].at",
		`"sheet":{"harm":10}`:                                  "combatants sheet",
		`"status":"fled","arrives":3`:                          "combatants arrives",
		`"arrives":3`:                                          "",
		`"neutral":true`:                                       "combatants",
		`"player":true,"sheet":{"modifier":2}`:                 "sheet.modifier",
		`"sheet":{"armor":"heavy"}`:                            "sheet.armor",
		`"sheet":{"armor":"heavy","stats":{"tough":2}}`:        "",
		`"sheet":{"items":[{"name":"potion"}]}`:                "sheet.items[0]",
		`"sheet":{"items":[{"name":"tea","cures":["gloom"]}]}`: "sheet.items[0].cures[0]",
		`"sheet":{"specialties":[{"skill":"medic"}]}`:          "sheet.specialties[0]",

		`"conditions":[{"condition":"stunned"}],"sheet":{"traits":[{"name":"T","immune":["stunned"]}]}`: "conditions[0].condition",
	} {
		assert.Equal(t, want, warnedPaths(against("guildsmen", members)), members)
	}
}

func TestWarningsFindGearThatDoesNotDoWhatItSeemsTo(t *testing.T) {
	for members, want := range map[string]string{
		`"weight":"heavy"`:                                  "weight",
		`"harmless":true`:                                   "harmless",
		`"damageType":"fier"`:                               "damageType",
		`"damageType":"radiant"`:                            "",
		`"kind":"natural","dropped":true`:                   "dropped",
		`"causes":[{"condition":"marked"}]`:                 "causes[0].condition",
		`"causes":[{"condition":"knockedBack","rounds":2}]`: "causes[0]",
	} {
		got := warnedPaths(against("guildsmen", `"sheet":{"weapons":[{"id":"rod",`+members+`}]}`))
		assert.Equal(t, want, strings.TrimPrefix(got, "sheet.weapons[0]."), members)
	}
	for members, want := range map[string]string{
		`"strength":3,"dexterity":2`: "dexterity",
		`"strength":3`:               "",
		`"damage":4`:                 "damage",
		`"weapons":[{"id":"axe"}]`:   "weapons[0].damage",
		`"efficacy":{"axes":30}`:     "efficacy.axes",
		`"abilities":[{"id":"hum"}]`: "abilities[0]",

		`"abilities":[{"id":"zap","damage":3,"cost":1}]`:                        "abilities[0].cost",
		`"abilities":[{"id":"zap","damage":3,"needs":"wand"}]`:                  "abilities[0].needs",
		`"abilities":[{"id":"zap","damage":3,"friendly":true}]`:                 "abilities[0].damage",
		`"abilities":[{"id":"zap","damage":3,"heals":3}]`:                       "abilities[0].heals",
		`"weapons":[{"kind":"natural","damage":"1d4","craftsmanship":2}]`:       "weapons[0].craftsmanship",
		`"efficacy":{"Axes":30},"weapons":[{"type":"axes","damage":"1d4"}]`:     "",
		`"willpower":1,"abilities":[{"id":"zap","damage":"1d6","cost":1}]`:      "",
		`"traits":[{"name":"T","on":"hit","if":{"weapon":"kick"},"damage":1}]`:  "",
		`"traits":[{"name":"T","on":"hit","if":{"weapon":"club"},"damage":1}]`:  "traits[0].if.weapon",
		`"traits":[{"name":"T","on":"hurt","if":{"weapon":"club"},"reduce":1}]`: "",
	} {
		got := warnedPaths(against("tharsis", `"sheet":{"health":9,`+members+`}`))
		assert.Equal(t, want, strings.TrimPrefix(got, "sheet."), members)
	}
}

func TestWarningsFindTraitsThatCannotAct(t *testing.T) {
	for members, want := range map[string]string{
		`"on":"hurt","percent":100`:                                         "",
		`"on":"attack","advantage":true,"disadvantage":true`:                "",
		`"on":"turnStart","heal":1,"unless":{"damageType":"fire"}`:          ".unless.damageType",
		`"on":"turnStart","heal":1,"unless":{"took":"flame"}`:               ".unless.took",
		`"on":"attack","modifier":1,"if":{"allies":1}`:                      ".if.allies",
		`"on":"attack","modifier":1,"if":{"otherHas":"marked"}`:             ".if.otherHas",
		`"on":"hit","damage":1,"if":{"wounded":50},"unless":{"wounded":50}`: ".unless.wounded",
	} {
		setup := against("guildsmen", `"sheet":{"traits":[{"name":"T",`+members+`}]}`)
		assert.Equal(t, "sheet.traits[0]"+want, warnedPaths(setup), members)
	}
}

func TestALabelThatATraitTestsIsNoWarning(t *testing.T) {
	require.Empty(t, warnedPaths(against("guildsmen", `"sheet":{"weapons":[{"id":"dart","causes":[{"condition":"marked"}]}],`+
		`"traits":[{"name":"Hunter","on":"attack","if":{"otherHas":"marked"},"modifier":2}]}`)))
}

func TestWarningsAboutSides(t *testing.T) {
	for sides, want := range map[string]string{
		"":                     "combatants",
		"foes,foes":            "combatants",
		"party,foes,foe":       "combatants",
		"party,foes,enemies":   "combatants",
		"party,foes,town":      "",
		"team a,team b,team c": "",
	} {
		entries := []cmd{}
		for side := range strings.FieldsFuncSeq(sides, func(c rune) bool { return c == ',' }) {
			entries = append(entries, cmd{"preset": "wolf", "side": side})
		}
		assert.Equal(t, want, warnedPaths(asJSON(cmd{"rules": "guildsmen", "combatants": entries})), sides)
	}
}

func TestReadyMadeCombatantsGiveNoWarnings(t *testing.T) {
	for _, game := range gjson.ParseBytes(engine.Games()).Array() {
		for _, preset := range game.Get("presets.#.id").Array() {
			pack := cmd{"preset": preset.Str, "count": 3}
			entries := []cmd{with(pack, cmd{"side": "party"}), with(pack, cmd{"side": "foes"})}
			assert.Empty(t, must(engine.Warnings(cmd{"rules": game.Get("id").Str, "combatants": entries})), preset.Str)
		}
	}
}

func TestAWarningNamesItsCombatantAndComesInTheCallsLanguage(t *testing.T) {
	setup := against("guildsmen", `"sheet":{"items":[{"name":"potion"}]}`)
	file := cmd{"language": "xx", "messages": cmd{"warning.idleItem": "Nada."}}
	found := must(engine.Warnings(setup, engine.In(must(engine.ParseLanguage(file)))))
	require.Equal(t, []engine.Warning{{Path: "combatants[0].sheet.items[0]", Message: "Ada: potion: Nada."}}, found)
	refused(t, errOf(engine.Warnings(against("guildsmen", `"count":0`))), engine.InvalidInput)
}
