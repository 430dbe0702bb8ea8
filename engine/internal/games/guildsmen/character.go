package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The limits on a new character's skills, before the guild adds to them (G45).
const (
	untrained = -1
	steps     = 4
	bestBegun = 2
)

var (
	speciesNames = []string{"locess", "mausca", "isser", "matari", "slated", "ungal"}
	// speciesStats are tough, nimble, competence and constitution.
	speciesStats = [...][spirit]int{
		{-1, 2, 0, 1}, {-1, 2, 0, 1}, {2, 0, 0, 0}, {1, -1, 1, 0}, {0, -1, 2, 1}, {-1, 0, 1, 2},
	}

	guildNames  = []string{"assassins", "explorers", "mercenaries", "starborneHunters", "thieves"}
	guildSkills = [...][4]score{
		{investigate, sneaky, social, throwdown},
		{craft, investigate, medic, throwdown},
		{craft, investigate, medic, throwdown},
		{investigate, medic, nature, throwdown},
		{investigate, performance, sneaky, throwdown},
	}

	// lucks are by the face of a d6.
	lucks = [...]int{-3, -2, -1, 1, 2, 3}

	// firstWeapons are the first in the market, in its order.
	firstWeapons = []string{"lightBlade", "heavyBlade", "lightBow", "heavyBow", "lightGun", "heavyGun"}
)

var characterMaker = game.Maker{
	ID: "character", Player: true, Make: makeCharacter, Rolls: []game.MakerRoll{{Field: "luck", Dice: "1d6"}},
	Fields: []*schema.Field{
		{Name: "species", Type: schema.Choice, Choices: speciesNames},
		{Name: "guild", Type: schema.Choice, Choices: guildNames},
		{Name: "steps", Type: schema.List, Max: steps, Item: &schema.Field{
			Name: "skill", Key: scoreKey, Type: schema.Choice, Choices: scoreNames[firstSkill:],
		}},
		{Name: "luck", Type: schema.Integer, Min: 1, Max: len(lucks)},
		{Name: "weapon", Type: schema.Choice, Choices: firstWeapons},
		{Name: "armor", Type: schema.Choice, Choices: []string{"light", "heavy"}, ChoiceKey: "guildsmen.sheet.armor"},
	},
}

// makeCharacter takes a species' stats, a roll for luck, four steps and a guild's skills (G45).
func makeCharacter(choices *schema.Value, made *game.Made) error {
	var scores [scoreCount]int
	if i := slices.Index(speciesNames, choices.Text("species")); i >= 0 {
		copy(scores[:], speciesStats[i][:])
	}
	scores[spirit] = untrained
	if choices.Has("luck") {
		scores[luck] = lucks[choices.Int("luck")-1]
	}
	if err := train(&scores, choices); err != nil {
		return err
	}
	stats, skills := schema.ObjectOf("stats"), schema.ObjectOf("skills")
	for t, name := range scoreNames {
		shown := messages.Signed(scores[t])
		if t < firstSkill {
			stats.Set(schema.IntOf(name, scores[t]))
			made.Facts = append(made.Facts, encounter.Fact{Label: messages.Say(scoreKey + "." + name), Value: shown})
			continue
		}
		made.Totals = append(made.Totals, schema.Option{Value: name, Label: shown})
		if scores[t] != untrained {
			skills.Set(schema.IntOf(name, scores[t]))
		}
	}
	made.Sheet, made.Lacking = schema.ObjectOf("", stats, skills), stillToChoose(choices)
	return outfit(made.Sheet, choices, scores[tough] >= heavyTough)
}

// train spends the steps, and then adds the guild's.
func train(scores *[scoreCount]int, choices *schema.Value) error {
	for t := firstSkill; t < scoreCount; t++ {
		scores[t] = untrained
	}
	for i, step := range choices.Get("steps").List() {
		t := readScore(step, 0)
		if scores[t]++; scores[t] > bestBegun {
			skill := messages.Say(scoreWords[t]).As("skill")
			return messages.Invalid(schema.Index("steps", i), "guildsmen.why.tooSkilled", skill)
		}
	}
	if i := slices.Index(guildNames, choices.Text("guild")); i >= 0 {
		for _, t := range guildSkills[i] {
			scores[t]++
		}
	}
	return nil
}

func stillToChoose(choices *schema.Value) (all []setup.Warning) {
	left := steps - len(choices.Get("steps").List())
	for _, name := range []string{"species", "guild", "steps", "luck"} {
		if !choices.Has(name) || name == "steps" && left > 0 {
			all = append(all, lack(name, left))
		}
	}
	return all
}

func lack(name string, n int) setup.Warning {
	return setup.Warning{Path: name, Text: messages.Say("guildsmen.lacks."+name, messages.Num("n", n))}
}

// outfit adds a first weapon and armor, which must be ones that they can use (G13, G14).
func outfit(sheet, choices *schema.Value, strong bool) error {
	if i := slices.Index(firstWeapons, choices.Text("weapon")); i >= 0 {
		w := schema.ValueOf("", jsontext.Node(market).Compact().Get("weapons").Items()[i])
		if w.Text("weight") == "heavy" && !strong {
			return messages.Invalid("weapon", "guildsmen.warning.heavyWeapon")
		}
		sheet.Set(schema.ListOf("weapons", w.Set(schema.BoolOf("builtIn", true))))
	}
	if choices.Text("armor") == "heavy" && !strong {
		return messages.Invalid("armor", "guildsmen.warning.heavyArmor")
	}
	if choices.Has("armor") {
		sheet.Set(choices.Get("armor"))
	}
	return nil
}
