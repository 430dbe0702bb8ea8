package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/fray-engine/fray/engine"
)

// field is as much of a field's description as it takes to make up a value.
type field struct {
	Name, Type, Or string
	Required       bool
	Min, Max       int
	Choices        []struct{ Value string }
	Fields         []field
	Item           *field
}

type game struct {
	ID         string
	Events     []string
	Sheet      []field
	Options    []field
	Rulings    []struct{ Name string }
	Conditions []struct{ Name string }
	Presets    []struct {
		ID     string
		Player bool
	}
	Commands []struct {
		Type   string
		Fields []field
	}
	Example struct{ Setup, Begin json.RawMessage }
}

var games = func() (all []game) {
	if err := json.Unmarshal(engine.Games(), &all); err != nil {
		panic(err)
	}
	return all
}()

// chaos makes up fights and commands from the engine's own descriptions.
type chaos struct {
	*rand.Rand
	game game
}

// eachFight runs a property on seeded fights of every game. FIGHTS=n runs n times as many.
func eachFight(t *testing.T, fights int, property func(t *testing.T, c chaos)) {
	if brief() {
		fights = max(1, fights/5)
	}
	if times, err := strconv.Atoi(os.Getenv("FIGHTS")); err == nil {
		fights *= times
	}
	for _, g := range games {
		for seed := range uint64(fights) {
			t.Run(fmt.Sprint(g.ID, "/", seed), func(t *testing.T) { property(t, chaos{rand.New(rand.NewPCG(seed, uint64(len(t.Name())))), g}) })
		}
	}
}

// brief holds under -short, and in a browser, where everything takes several times as long.
func brief() bool { return testing.Short() || runtime.GOOS == "js" }

// affordable keeps every fifth of some long cases in a brief run.
func affordable[T any](cases []T) (kept []T) {
	for i, it := range cases {
		if !brief() || i%5 == 0 {
			kept = append(kept, it)
		}
	}
	return kept
}

func pick[T any](c chaos, from []T) T { return from[c.IntN(len(from))] }

func (c chaos) oneIn(n int) bool { return c.IntN(n) == 0 }

// extras are sheet changes that bring the rarer rules into reach.
var extras = map[string][]string{
	"guildsmen": {
		`{}`, `{"harm":5}`, `{"armor":"heavy"}`, `{"maxHarm":30}`, `{"reactive":false}`,
		`{"items":[{"id":"flask","count":2,"causes":[{"condition":"burning"}]},{"id":"tonic","heals":"1d4"}]}`,
		`{"weapons":[{"id":"whip","causes":[{"condition":"grappled"},{"condition":"knockedDown"}]},{"id":"maul","weight":"heavy"}]}`,
		`{"weapons":[{"id":"flute","harmless":true,"causes":[{"condition":"frenzied","rounds":2},{"condition":"charmed","rounds":1}]}]}`,
		`{"weapons":[{"id":"ram","causes":[{"condition":"knockedBack"},{"condition":"poisoned"},{"condition":"weakened","rounds":1}]}]}`,
		`{"weapons":[{"id":"flail","targets":2},{"id":"bomb","kind":"thrown","radius":10,"damageType":"fire"}]}`,
		`{"stats":{"spirit":2},"abilities":[{"id":"hex","difficulty":8,"targets":2,"causes":[{"condition":"stimulated"}]},{"id":"mend","difficulty":6,"with":"stardew","heals":2},` +
			`{"id":"wand","difficulty":8,"device":true,"damage":3,"uses":2,"used":1}],"items":[{"id":"dew","vial":true},{"id":"gem","damage":3,"radius":6}]}`,
		`{"items":[{"id":"censer","count":2,"radius":15,"friendly":true,"heals":1,"causes":[` + blessing + `]}]}`,
		tricks,
	},
	"tharsis": {
		`{}`, `{"damage":15}`, `{"attacks":2}`, `{"level":15,"armor":{"share":30},"guards":{"shield":4,"parry":2},"wear":{"body":9,"shield":9}}`,
		`{"weapons":[{"id":"spear","kind":"thrown","damage":"2d3+1"},{"id":"knife","damage":"1d4"}]}`,
		`{"items":[{"id":"potion","count":2,"heals":"1d4"}],"stamina":4,"abilities":[{"id":"smite","cost":2,"pays":"stamina","attack":"melee","damage":"1d4","causes":[{"condition":"marked","rounds":2}]}]}`,
		`{"weapons":[{"id":"flail","damage":"1d3","targets":2}],"abilities":[{"id":"blast","damage":"1d4","radius":10,"damageType":"fire"}]}`,
		`{"abilities":[{"id":"bless","friendly":true,"targets":2,"causes":[` + blessing + `]}]}`,
		tricks,
	},
	"fifth": {
		`{}`, `{"damage":9}`, `{"attacks":2,"sizeCategory":"large"}`, `{"fly":40,"deathSaves":true}`,
		`{"resistances":["all"],"vulnerabilities":["fire"],"bonusActions":["hide","dash"],"reactions":{"opportunityAttack":"always"}}`,
		`{"weapons":[{"id":"whip","bonus":5,"damage":"1d3","reach":10,"causes":[{"condition":"grappled","amount":12},{"condition":"restrained","amount":12}]}]}`,
		`{"weapons":[{"id":"sting","bonus":5,"damage":"1d2","extra":[{"damage":"1d2","damageType":"poison"}],"causes":[{"condition":"paralyzed","until":"sourceTurnEnd","save":{"with":"constitution","against":12}}]}]}`,
		`{"weapons":[{"id":"flail","damage":"1d3","targets":2}],"abilities":[{"id":"blast","damage":"1d4","radius":10,"damageType":"fire","save":{"with":"dexterity","against":12,"half":true}}]}`,
		`{"abilities":[{"id":"glare","takes":"bonus","causes":[{"condition":"frightened","until":"turnStart"},{"condition":"exhaustion"}]},{"id":"mend","heals":"1d4","uses":2}]}`,
		`{"abilities":[{"id":"bless","friendly":true,"targets":2,"causes":[` + blessing + `]}]}`,
		strings.Replace(tricks, "knockedDown", "prone", 1),
		`{"legendaryUses":2,"legendaryResistance":1,"multiattack":[{"parts":[{"count":2,"with":["maw","gulp"]}]}],"weapons":[{"id":"maw","damage":"1d2","withers":{"feeds":true}},` +
			`{"id":"leap","damage":1,"takes":"legendary","moves":20}],"abilities":[{"id":"gulp","heaves":{"damage":1,"against":12},"causes":[{"condition":"swallowed"}]},` +
			`{"id":"gust","takes":"legendary","radius":10,"push":10,"moves":10}]}`,
		`{"heads":{"count":2,"damage":3,"heals":1},"regeneration":{"amount":1,"rises":true},"redirects":true,"weapons":[{"id":"beak","bonus":5,"damage":1,"latches":{"damage":1}}]}`,
		`{"undeadFortitude":true,"abilities":[{"id":"web","causes":[{"condition":"stuck","amount":2,"traits":[{"name":"Stuck","aid":{"ac":5}}]},{"condition":"restrained","while":"stuck"}]}]}`,
		`{"strength":16,"weapons":[{"id":"axe","bonus":5,"damage":"1d3+3","mastery":"cleave","properties":["light"]},{"id":"dirk","bonus":5,"damage":"1d2","mastery":"vex","properties":["light"]}],` +
			`"pools":[{"name":"Grit","size":2}],"abilities":[{"id":"surge","free":true,"pool":"Grit","grants":{"action":true}},{"id":"duck","takes":"reaction","when":"hitTaken","halves":true}]}`,
		`{"slots":[2,1],"abilities":[{"id":"rays","level":1,"attack":"ranged","bonus":5,"damage":"1d2","strikes":2,"higher":{"strikes":1}},` +
			`{"id":"hold","level":1,"concentration":true,"save":{"with":"wisdom","against":13},"causes":[{"condition":"paralyzed"}]},` +
			`{"id":"shield","level":1,"takes":"reaction","when":"aboutToBeHit","ac":5},{"id":"counter","level":1,"takes":"reaction","when":"enemyCasts","save":{"with":"constitution","against":13}}]}`,
		`{"slots":[2,1],"abilities":[{"id":"smite","level":1,"takes":"bonus","when":"hit","damage":"1d2","higher":{"damage":1}},` +
			`{"id":"rebuke","level":1,"takes":"reaction","when":"damaged","damage":"1d2","save":{"with":"dexterity","against":13,"half":true}}]}`,
	},
}

const (
	blessing = `{"condition":"blessed","rounds":2,"traits":[{"name":"Blessed","on":"attack","modifier":"1d2"}]}`
	tricks   = `{"traits":[{"name":"Thorns","on":"struck","damage":1},{"name":"Flame","on":"hit","damage":"1d2","damageType":"fire","uses":2},` +
		`{"name":"Scaled","on":"hurt","if":{"damageType":"fire"},"percent":50},{"name":"Stand","on":"drop","heal":2,"uses":1},` +
		`{"name":"Regrowth","on":"turnStart","unless":{"took":"fire"},"heal":1},{"name":"Steady","immune":["knockedDown"]},` +
		`{"name":"Burst","on":"death","damage":"1d2"},{"name":"Limp","if":{"wounded":50},"speed":50},{"name":"Luck","on":"check","modifier":1},` +
		`{"name":"Gaze","on":"near","uses":2,"causes":[{"condition":"agape","rounds":1,"traits":[{"name":"Agape","noAction":true}]}]}]}`
)

// yard has some of every kind of wall and zone, about the places that random fights use.
const yard = `{"bounds":[-10,-10,45,45],"walls":[{"from":[14.5,-10],"to":[14.5,8]},{"from":[14.5,8],"to":[14.5,13],"kind":"door"},
	{"from":[14.5,13],"to":[14.5,18],"kind":"window"},{"from":[0,20.5],"to":[20,24.5],"kind":"low"},
	{"from":[22,30.5],"to":[27,30.5],"kind":"door","secret":true}],"zones":[
	{"points":[[0,0],[9,0],[9,9]],"difficult":true,"traits":[{"name":"Briars","on":"enter","damage":1}]},
	{"points":[[20.5,3.5],[25.5,3.5],[25.5,7.5]],"impassable":true},{"points":[[3,12],[9,12],[6,17]],"secret":true,"difficult":true},
	{"points":[[20,15],[28,15],[28,23]],"obscured":true,"traits":[{"name":"Fumes","on":"turnStart","damage":1}]}]}`

func (c chaos) combatant(id, side string) map[string]any {
	return map[string]any{"id": id, "name": "Name-" + id, "side": side, "preset": pick(c, c.game.Presets).ID, "sheet": json.RawMessage(pick(c, extras[c.game.ID]))}
}

func (c chaos) setup() map[string]any {
	var all []map[string]any
	mapped := c.oneIn(3)
	for i := range 3 + c.IntN(3) {
		it := c.combatant(fmt.Sprintf("c%d.", i), []string{"party", "foes", "party", "foes", "others"}[i])
		it["hidden"], it["neutral"] = i > 0 && c.oneIn(4), i > 1 && c.oneIn(8)
		if c.oneIn(4) {
			it["roller"] = "table"
		}
		if mapped && !c.oneIn(8) {
			it["at"] = c.value(field{Type: "point"}, nil)
		}
		if i > 1 && c.oneIn(6) {
			it["arrives"] = 2
		}
		all = append(all, it)
	}
	options := map[string]any{"playerOdds": c.oneIn(2)}
	if c.game.ID == "tharsis" {
		options["fightProne"] = c.oneIn(2)
	} else if c.game.ID == "guildsmen" && c.oneIn(3) {
		options["disadvantage"] = "flat"
	}
	seed := c.Int()
	setup := map[string]any{"rules": c.game.ID, "seed": fmt.Sprint("SECRET-SEED", seed), "options": options, "combatants": all}
	if mapped && seed%2 == 0 {
		setup["map"] = json.RawMessage(yard)
	}
	return setup
}

// legal picks a listed action with one of its targets, favouring those that move a fight along.
func (c chaos) legal(actions []engine.Action) (engine.Action, cmd) {
	action := pick(c, actions)
	for range 6 {
		dull := action.Group == "gm" && action.Type != "addCondition" || action.Type == "check" || action.Type == "target" || action.Group == "escape"
		if !dull && (action.Group == "turn" || !c.oneIn(3)) {
			break
		}
		action = pick(c, actions)
	}
	command := with(action.Command, nil)
	if len(action.Targets) > 0 && c.oneIn(2) {
		command["target"] = pick(c, action.Targets)
	}
	switch action.Type {
	case "addCondition":
		command["condition"] = pick(c, c.game.Conditions).Name
	case "rename":
		command["name"] = fmt.Sprint("Name-", command["target"], " the second")
	}
	return action, command
}

// embellish fills some of a command's other fields, which may make it illegal.
func (c chaos) embellish(command cmd, fields []field, ids []string) cmd {
	for _, f := range fields {
		if c.oneIn(4) && (f.Name != "dice" || c.oneIn(3)) {
			command = with(command, cmd{f.Name: c.value(f, ids)})
		}
	}
	return command
}

func (c chaos) value(f field, ids []string) any {
	switch {
	case len(f.Choices) > 0 && (f.Or != "integer" || c.oneIn(2)):
		return pick(c, f.Choices).Value
	case f.Type == "boolean":
		return c.oneIn(2)
	case f.Type == "combatant":
		return pick(c, append(ids, "nobody"))
	case f.Type == "point":
		return []int{c.IntN(30), c.IntN(30)}
	case f.Type == "dice":
		return pick(c, []any{3, "1d4", "2d6kh1"})
	case f.Type == "text":
		return pick(c, []string{"party", "foes", "some <b>text</b>"})
	case f.Type == "list":
		return []any{c.value(*f.Item, ids)}
	case f.Type == "map":
		return map[string]any{"slashing": c.value(*f.Item, ids)}
	case f.Type == "object":
		object := map[string]any{}
		for _, member := range f.Fields {
			if member.Required || c.oneIn(4) {
				object[member.Name] = c.value(member, ids)
			}
		}
		return object
	}
	return max(f.Min, c.IntN(14)-1)
}

// step gives one random command for a seat, and returns what came of it. Every listed command must be accepted.
func (c chaos) step(t *testing.T, fight *engine.Fight, seat ...engine.Option) (cmd, engine.Result, error) {
	t.Helper()
	view := must(fight.View(seat...))
	var ids []string
	for _, it := range view.Combatants {
		ids = append(ids, it.ID)
	}
	options := seat
	if len(ids) > 0 {
		// One actor's actions are enough for a step, and far quicker to decode.
		actor := view.Turn
		if actor == "" || c.oneIn(8) {
			actor = pick(c, ids)
		}
		options = append([]engine.Option{engine.Actor(actor)}, seat...)
	}
	actions := must(fight.Actions(options...))
	if len(actions) == 0 {
		return nil, engine.Result{}, nil
	}
	action, command := c.legal(actions)
	listed := c.oneIn(2)
	if !listed {
		var fields []field
		if err := json.Unmarshal(action.Fields, &fields); err != nil {
			t.Fatal(err)
		}
		command = c.embellish(command, fields, ids)
	}
	result, err := fight.Do(command, seat...)
	if err != nil && (listed || failure(t, err).Code == engine.Internal) {
		t.Fatalf("%s: %v", asJSON(command), err)
	}
	return command, result, err
}

// underWay returns a begun fight after some random commands, with no question open.
func (c chaos) underWay(t *testing.T, steps int) *engine.Fight {
	t.Helper()
	fight := play(c.setup(), begin)
	for range steps {
		_, _, _ = c.step(t, fight)
	}
	for must(fight.View()).Question != nil {
		must(fight.Undo())
	}
	return fight
}
