package setup

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func note(list *[]string, word string) {
	if word != "" && !slices.Contains(*list, word) {
		*list = append(*list, word)
	}
}

// word is a condition's name, as a warning's value.
func (s *search) word(name string) messages.Value {
	return s.Book.Word(traits.Named(name, s.Book.Bit(name))).As("word")
}

// deals looks at the type of damage and the conditions that gear or a trait brings.
func (s *search) deals(p Spot) {
	dealt := traits.DamageType(p.Text("damageType"))
	note(&s.dealt, dealt)
	if dealt == "" {
		note(&s.dealt, traits.DamageType(p.Text("type")))
	} else if known := slices.Concat(s.felt, s.Book.DamageType.Choices); !slices.Contains(known, dealt) {
		nearest, slips := schema.Nearest(dealt, known)
		p.WarnIf(slips <= len(nearest)/6+1, "damageType", "warning.damageType",
			messages.Text(dealt).As("word"), traits.DamageTypeLabel(nearest).As("nearest"))
	}
	s.save(p)
	for i := range p.Get("causes").List() {
		s.effect(p.Row("causes", i, messages.Value{}))
	}
}

func (s *search) effect(p Spot) {
	name := p.Text("condition")
	e := traits.Named(name, s.Book.Bit(name))
	note(&s.caused, e.Key)
	s.save(p)
	declared := s.TraitsOf(e)
	idle := e.Bit == 0 && len(p.Get("traits").List()) == 0 && (declared == nil || len(declared.Traits) == 0)
	p.WarnIf(idle && !slices.Contains(s.tested, e.Key), "condition", "warning.onlyLabel", s.word(name))
	if e.Bit != 0 && s.game != nil {
		s.game.WarnOfEffect(p)
	}
	s.traits(p, nil)
}

// absent reports a condition that is not the game's, and that the setup neither declares nor causes.
func (s *search) absent(name string) bool {
	e := traits.Named(name, s.Book.Bit(name))
	return e.Bit == 0 && s.TraitsOf(e) == nil && !slices.Contains(s.caused, e.Key)
}

// names looks at a list of conditions that something cures or keeps off.
func (s *search) names(p Spot, list string) {
	for i, item := range p.Get(list).List() {
		p.WarnIf(s.absent(item.Str), schema.Index(list, i), "warning.neverCaused", s.word(item.Str))
	}
}

// traits looks at a sheet's, whose bearer is c, or at a condition's, which anyone may bear.
func (s *search) traits(owner Spot, c *roster.Combatant) {
	for i, row := range owner.Get("traits").List() {
		label := messages.Text(row.Text("name"))
		if c != nil {
			label = c.Word(row.Text("name"))
		}
		p := owner.Row("traits", i, label)
		s.deals(p)
		s.names(p, "immune")
		t, _ := s.Reader().ReadTrait(row)
		p.WarnIf(t.On == traits.Enter && !strings.HasSuffix(owner.path, ".zone") && !strings.HasPrefix(owner.path, "map."),
			"on", "warning.enterNoZone")
		p.WarnIf(t.Idle(), "", "warning.idleTrait")
		p.In("save").WarnIf(t.Save.Half && t.Damage == nil, "half", "warning.needsDamage")
		p.WarnIf(t.Uses > 0 && t.Speed != 100 && !t.NoAction && len(t.Immune) == 0, "uses", "warning.speedUses")
		p.WarnIf(c != nil && t.NoAction && len(t.If)+len(t.Unless)+t.Uses == 0, "noAction", "warning.neverActs")
		for _, list := range []string{"if", "unless"} {
			for _, test := range row.Get(list).List() {
				s.test(p.In(list), test, &t, c)
			}
		}
		for _, test := range row.Get("if").List() {
			p.In("unless").WarnIf(test.Same(row.Get("unless").Get(test.Key)), test.Key, "warning.bothWays")
		}
	}
}

// test looks for a member of "if" or "unless" that can never hold.
func (s *search) test(p Spot, test *schema.Value, t *traits.Trait, c *roster.Combatant) {
	if !t.Knows(test.Key) {
		p.WarnIf(true, test.Key, "warning.neverTested", messages.Say("clause."+test.Key).As("test"))
		return
	}
	word := messages.Text(test.Str).As("word")
	switch test.Key {
	case "has", "otherHas":
		note(&s.tested, schema.Fold(test.Str))
		p.WarnIf(s.absent(test.Str), test.Key, "warning.neverCaused", word)
	case "damageType", "took":
		// A usual type that nobody has brought is no mistake: that is how a troll is meant to be hard.
		felt := traits.DamageType(test.Str)
		note(&s.felt, felt)
		p.WarnIf(!slices.Contains(slices.Concat(s.dealt, s.Book.DamageType.Choices), felt),
			test.Key, "warning.neverDealt", word)
	case "weapon":
		own := c != nil && (t.On == traits.Attack || t.On == traits.Hit)
		p.WarnIf(!slices.ContainsFunc(s.Roster, func(o *roster.Combatant) bool {
			return (!own || o == c) && s.wields(o, schema.Fold(test.Str))
		}), test.Key, "warning.neverWielded", word)
	case "allies":
		allies := 0
		for _, o := range s.Roster {
			if c != nil && c.Ally(o) {
				allies++
			}
		}
		p.WarnIf(c != nil && allies < test.Num, test.Key, "warning.fewAllies", messages.Int(test.Num).As("n"))
	}
}

// wields reports whether c has anything with this key to strike with.
func (s *search) wields(c *roster.Combatant, key string) bool {
	for _, list := range c.Sheet.List() {
		if slices.ContainsFunc(list.Items, func(row *schema.Value) bool { return schema.Fold(roster.GearID(row)) == key }) {
			return true
		}
	}
	return s.game != nil && slices.Contains(s.game.Innate(), key)
}
