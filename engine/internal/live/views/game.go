package views

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Game is a rule set, as it describes itself.
type Game struct {
	ID           string `ts:"Rules"`
	Name         string
	Help, Credit messages.Value
	RoundSeconds int
	Damage       DamageDisplay
	// Combatant has the fields of one, less their sheet.
	Combatant               []Described
	Sheet, Options, Tactics []Described
	// Rulings are the house rules that have no number to change.
	Rulings    []Topic
	Conditions []ConditionTopic
	Commands   []CommandTopic
	// Questions are the kinds that are about meeting an attack, how hard something is, or a stroke of luck.
	Questions []game.Question
	Events    []string
	Presets   []Preset
	// Names are the built-in words as they are stored and as they are shown: gear, sides and the options' default words.
	Names  []schema.Option
	Traits TraitParts
	Powers []ReadyPower
	// Makers are its ways of making a sheet, for make().
	Makers []Maker
	// Market is the gear that the game sells, under the sheet's lists that it goes in.
	Market  jsontext.Node `shape:"optional" ts:"Record<string, Record<string, unknown>[]>"`
	Example Example
}

// DamageDisplay is how a game shows damage.
type DamageDisplay struct {
	Label messages.Value
	// Style "bubbles" counts up, and "bar" counts down.
	Style string `ts:"'bubbles' | 'bar'"`
}

// Topic is something that a game names and explains.
type Topic struct {
	Name        string
	Label, Help messages.Value
}

// ConditionTopic is one of a game's conditions.
type ConditionTopic struct {
	Topic
	Ends messages.Value
	// Urgent ones get worse by themselves.
	Urgent bool `shape:"optional"`
}

// CommandTopic is one of a game's commands.
type CommandTopic struct {
	Type        string `ts:"CommandType"`
	Label, Help messages.Value
	Group       string       `ts:"ActionGroup"`
	Role        command.Role `shape:"optional"`
	GM          bool
	Fields      []Described
}

// Preset is a ready-made combatant.
type Preset struct {
	ID, Name string
	// Label is the name to show.
	Label, Help messages.Value
	// Credit says where its numbers come from.
	Credit messages.Value
	Player bool
	Sheet  jsontext.Node `ts:"Sheet"`
}

// TraitParts is what an editor of traits needs beside their fields.
type TraitParts struct {
	// Effects are the fields that each trigger can have.
	Effects []Effects
	Tricks  []Trick
}

// Effects are the fields that a trait with one trigger can have.
type Effects struct {
	On     string `shape:"key"`
	Fields []string
}

// Trick is a ready-made trait.
type Trick struct {
	ID    string
	Label messages.Value
	Trait jsontext.Node `ts:"Omit<SpecialTrait, 'name'>"`
}

// ReadyPower is a power for an editor to start from. Its numbers are Fray's own.
type ReadyPower struct {
	ID    string
	Label messages.Value
	// List is the sheet's list that it goes in, and Gear its entry there, less a name.
	List string        `ts:"'weapons' | 'abilities'"`
	Gear jsontext.Node `ts:"Record<string, unknown>"`
}

// Maker is a way of making a sheet from a few choices.
type Maker struct {
	ID          string
	Label, Help messages.Value
	// Player is whether it makes a player character.
	Player bool
	Fields []Described
	// Rolls has the dice of each field that is rolled, not chosen.
	Rolls []game.MakerRoll
}

// Example is a small fight, ready to start.
type Example struct {
	Name  string
	Label messages.Value
	Setup jsontext.Node `ts:"Setup"`
	Begin jsontext.Node `ts:"Begin"`
	// Own is set when it is Fray's, and not the rulebook's worked example.
	Own bool `shape:"optional"`
}

// Games returns each rule set's description of itself.
func Games() []Game { return new(describer).games() }

// GamesInBrief is Games with each long list of fields taken out, and given once. Most of a description repeats them.
func GamesInBrief() ([]Game, [][]Described) {
	b := &describer{numbers: map[span]int{}}
	all := b.games()
	return all, b.lists
}

func (b *describer) games() (all []Game) {
	for _, g := range games.All {
		all = append(all, b.game(g))
	}
	return all
}

func (b *describer) game(g *game.Game) Game {
	say := func(key string) messages.Value { return messages.Say(g.Game + "." + key) }
	example := jsontext.Node(g.Example)
	d := Game{
		ID: g.Game, Name: g.Name, Help: say("help"), Credit: say("credit"), RoundSeconds: g.RoundSeconds,
		Damage: DamageDisplay{say("damage"), g.DamageStyle}, Events: eventTypes(g), Questions: g.Questions,
		Names: storedNames(g), Traits: traitParts(g), Market: jsontext.Node(g.Market).Compact(),
		// The sheet is the last of a combatant's fields.
		Combatant: b.all(g.Combatant[:len(g.Combatant)-1]),
		Sheet:     b.all(g.Sheet), Options: b.all(g.Options), Tactics: b.all(tactics.Fields),
		Example: Example{
			example.Get("name").Text(), say("example"), example.Get("setup"), example.Get("begin"), example.Get("own").Bool(),
		},
	}
	for _, it := range jsontext.Node(g.Powers).Compact().Items() {
		id := it.Get("id").Text()
		d.Powers = append(d.Powers, ReadyPower{id, messages.Say("readyPower." + id), it.Get("list").Text(), it.Get("gear")})
	}
	for _, m := range g.Makers {
		t := topic(g.Game+".maker.", m.ID)
		d.Makers = append(d.Makers, Maker{m.ID, t.Label, t.Help, m.Player, b.all(m.Fields), m.Rolls})
	}
	for _, name := range g.Rulings {
		d.Rulings = append(d.Rulings, topic(g.Game+".ruling.", name))
	}
	for _, name := range game.SharedRulings {
		d.Rulings = append(d.Rulings, topic("ruling.", name))
	}
	for _, name := range g.Conditions {
		d.Conditions = append(d.Conditions, ConditionTopic{
			topic(g.Game+".condition.", name), say("condition." + name + ".ends"), g.Bit(name)&g.Urgent != 0,
		})
	}
	for _, v := range g.Verbs {
		// The type is the first of a command's fields.
		d.Commands = append(d.Commands, CommandTopic{
			v.Type, v.Label(), v.Help(), v.Group, v.Role, v.GM(), b.all(v.Fields[1:]),
		})
	}
	for _, p := range g.Presets {
		t := topic(g.Game+".preset.", p.ID)
		d.Presets = append(d.Presets, Preset{
			p.ID, p.Name, t.Label, t.Help, messages.Say(p.Credit), p.Player, jsontext.Node(p.Sheet),
		})
	}
	return d
}

func topic(prefix, name string) Topic {
	return Topic{name, messages.Say(prefix + name), messages.Say(prefix + name + ".help")}
}

// storedNames lists every built-in name that a game stores.
func storedNames(g *game.Game) (names []schema.Option) {
	stored := `"` + strings.Join(slices.Concat(g.Names, roster.UsualSides), `","`) + `"` + g.Powers + g.Market
	for _, p := range g.Presets {
		stored += p.Sheet + jsontext.Quote(p.Name)
	}
	for _, trick := range g.Tricks() {
		stored += trick.Trait
	}
	for _, name := range messages.BuiltIns() {
		if strings.Contains(stored, jsontext.Quote(name)) {
			names = append(names, schema.Option{Value: name, Label: messages.BuiltIn(name)})
		}
	}
	return names
}

func traitParts(g *game.Game) (parts TraitParts) {
	for _, on := range traits.Triggers() {
		parts.Effects = append(parts.Effects, Effects{cmp.Or(on, "immunity"), g.Effects(on)})
	}
	for _, trick := range g.Tricks() {
		parts.Tricks = append(parts.Tricks, Trick{trick.ID, messages.Say("trick." + trick.ID), jsontext.Node(trick.Trait)})
	}
	return parts
}

func eventTypes(g *game.Game) (types []string) {
	for _, kind := range g.Events {
		if !slices.Contains(types, kind.Type) {
			types = append(types, kind.Type)
		}
	}
	return types
}
