package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
)

// stock is what a game's mixed rosters are drawn from. Extras are things to add to a sheet, by its list.
type stock struct {
	rules, health string
	heroes, foes  []string
	extras        []extra
}

type extra struct{ list, thing string }

var stocks = []stock{
	{
		"guildsmen", "maxHarm",
		[]string{"mara", "brann", "wren", "osk"},
		[]string{"bandit", "bandit", "mercenary", "assassin", "policeOfficer", "wolf", "crocodile", "bogTroll", "packHound", "cinderDrake"},
		[]extra{
			{"items", `{"id":"tonic","heals":2}`},
			{"items", `{"id":"draught","count":2,"heals":6}`},
			{"weapons", `{"id":"net","kind":"thrown","harmless":true,"causes":[{"condition":"entangled","rounds":2}]}`},
			{"weapons", `{"id":"rod","bonus":0,"causes":[{"condition":"stunned","rounds":1}]}`},
			{"weapons", `{"id":"dart","kind":"thrown","bonus":0,"causes":[{"condition":"poisoned","amount":1}]}`},
			{"weapons", `{"id":"flask","kind":"thrown","bonus":0,"radius":10}`},
		},
	},
	{
		"tharsis", "health",
		[]string{"ilse", "ilse", "corvin", "maud"},
		[]string{"brigand", "brigand", "grayWolf", "ogre", "troll", "packWolf", "drake", "acolyte"},
		[]extra{
			{"items", `{"id":"tonic","heals":"1d4"}`},
			{"items", `{"id":"draught","count":2,"heals":"2d6+6"}`},
			{"abilities", `{"id":"spark","attack":"ranged","damage":"1d8"}`},
			{"abilities", `{"id":"salve","heals":"1d4"}`},
			{"abilities", `{"id":"gust","attack":"ranged","causes":[{"condition":"knockedDown"}]}`},
			{"abilities", `{"id":"embers","damage":"1d4","radius":10}`},
			{"weapons", `{"id":"sling","kind":"ranged","damage":"1d6"}`},
		},
	},
}

// mixed is a fight of ready-made combatants, each with a sheet of their own to change.
type mixed struct {
	stock
	apart      int
	combatants []cmd
	name       string
}

func (m mixed) setup() string {
	setup := cmd{"rules": m.rules, "combatants": m.combatants}
	if m.apart > 0 {
		setup["apart"] = m.apart
	}
	return asJSON(setup)
}

// presetSheets holds each ready-made sheet under its game's id and its own.
var presetSheets = sync.OnceValue(func() map[string]cmd {
	var games []struct {
		ID      string
		Presets []struct {
			ID    string
			Sheet cmd
		}
	}
	if err := json.Unmarshal(engine.Games(), &games); err != nil {
		panic(err)
	}
	sheets := map[string]cmd{}
	for _, game := range games {
		for _, preset := range game.Presets {
			sheets[game.ID+preset.ID] = preset.Sheet
		}
	}
	return sheets
})

func (m mixed) joined(preset, side string) mixed {
	id := fmt.Sprint(preset, "-", len(m.combatants))
	sheet := presetSheets()[m.rules+preset]
	if m.rules == "fifth" {
		sheet = fifth.Monster(preset)["sheet"].(map[string]any)
	}
	m.combatants = append(slices.Clone(m.combatants), cmd{"id": id, "side": side, "player": side == "party", "sheet": sheet})
	m.name += " " + preset
	return m
}

// edited returns the fight with one field of one sheet changed.
func (m mixed) edited(who int, field string, change func(was any) any) mixed {
	m.combatants = slices.Clone(m.combatants)
	sheet := m.combatants[who]["sheet"].(cmd)
	m.combatants[who] = with(m.combatants[who], cmd{"sheet": with(sheet, cmd{field: change(sheet[field])})})
	return m
}

// contested draws a party, and adds foes until simple tactics make it anyone's fight. A third are on the map.
func contested(seed int) mixed {
	r := rand.New(rand.NewPCG(uint64(seed), 21))
	for {
		m := mixed{stock: stocks[seed%len(stocks)], apart: []int{0, 0, 40}[r.IntN(3)]}
		for range 2 + r.IntN(3) {
			m = m.joined(m.heroes[r.IntN(len(m.heroes))], "party")
		}
		m.name += " against"
		wins := 1.0
		for wins > 0.75 {
			m = m.joined(m.foes[r.IntN(len(m.foes))], "foes")
			simple := engine.WithTactics(engine.Tactics{Style: "plain", Target: "focus"})
			wins = simulate(m.setup(), engine.Trials(200), simple).Wins["party"].P
		}
		if wins > 0.3 {
			m.name = fmt.Sprint(m.name[1:], ", ", m.apart, " apart")
			return m
		}
	}
}

// boon is a fight in which one side has a little more.
type boon struct {
	mixed
	side, what string
}

// boons gives someone a point of health, someone else an extra, and the foes one more.
func (m mixed) boons(seed int) []boon {
	r := rand.New(rand.NewPCG(uint64(seed), 22))
	healthy, gifted := r.IntN(len(m.combatants)), r.IntN(len(m.combatants))
	gift, foe := m.extras[r.IntN(len(m.extras))], m.foes[r.IntN(len(m.foes))]
	of := func(who int, fight mixed, what string) boon {
		return boon{fight, m.combatants[who]["side"].(string), fmt.Sprint(what, " for ", m.combatants[who]["id"])}
	}
	return []boon{
		of(healthy, m.edited(healthy, m.health, func(was any) any {
			if was == nil {
				return 11
			}
			return was.(float64) + 1
		}), "1 more health"),
		of(gifted, m.edited(gifted, gift.list, func(was any) any {
			had, _ := was.([]any)
			return append(slices.Clone(had), json.RawMessage(gift.thing))
		}), gift.thing),
		{m.joined(foe, "foes"), "foes", "one more " + foe},
	}
}

// forecast plays a fight as Size up does.
func forecast(setup string, options ...engine.Option) engine.Simulation {
	return simulate(setup, append(options, engine.WithTactics())...)
}
