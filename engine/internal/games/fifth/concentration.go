package fifth

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Concentration is a condition of the caster's, and all that the spell causes lasts while that does (F7).

const (
	focusKey = "concentrating"
	// hardestFocus is the most that keeping it can take.
	hardestFocus = 30
)

// tieToFocus makes a spell's effects end with its caster's concentration. Whoever it floors still has to get up.
func tieToFocus(g *gear) {
	for i := range g.Causes {
		if e := &g.Causes[i]; e.Bit != prone && e.While == "" {
			e.WhileSource = focusKey
		}
	}
	if g.Leaves != nil {
		g.Leaves.WhileSource = focusKey
		g.Leaves.Given.Set(schema.TextOf("whileSource", focusKey))
	}
	for i := range g.art.userGets {
		g.art.userGets[i].While = cmp.Or(g.art.userGets[i].While, focusKey)
	}
}

// concentrate starts it. What lasts a minute is not kept for a later fight.
func (f *fight) concentrate(c *fighter, g *gear) {
	c.focus = g.ID
	f.caused = traits.Effect{
		Name: focusKey, Key: focusKey, Bit: concentrating,
		Rounds: g.art.minutes * 60 / f.Book.RoundSeconds, ForFight: g.art.minutes == 1,
	}
	f.AddCondition(c.base(), &f.caused, nil, "")
}

// focused returns the spell that c is concentrating on, or nil.
func (c *fighter) focused() *gear {
	for i := 0; c.Has(concentrating) && i < len(c.abilities); i++ {
		if g := c.abilities[i]; g.ID == c.focus && g.art != nil {
			return g
		}
	}
	return nil
}

// repeats reports whether c can use a spell again without casting it.
func (f *fight) repeats(c *fighter, g *gear) bool {
	if !g.art.recurs || !c.Has(concentrating) || c.focus != g.ID {
		return false
	}
	for i := 0; g.art.onFall && i < len(g.art.userGets); i++ {
		if at := c.ConditionAt(g.art.userGets[i].Key); at >= 0 {
			marked := f.Get(c.Conditions[at].Source)
			return marked == nil || !marked.Active()
		}
	}
	return true
}

// tidyFocus lets c stop concentrating on a spell of which nothing is left.
func (f *fight) tidyFocus(c *fighter) {
	g := c.focused()
	if g == nil || g.art.recurs || f.Upholds(c.base(), focusKey) {
		return
	}
	f.EndCondition(c.base(), concentrating)
}

// keepFocus is the save that damage forces.
func (f *fight) keepFocus(c *fighter, damage int) {
	if f.tidyFocus(c); !c.Has(concentrating) {
		return
	}
	subject := f.Subject
	f.Subject = c.base()
	f.Ruling("fifth.log.keepFocus", "").Target(c.base())
	f.focusSave = traits.Save{
		With: "constitution", Key: "constitution", Against: min(max(usualDifficulty, damage/2), hardestFocus),
	}
	if !f.save(savingThrow{Save: &f.focusSave, by: c}) {
		f.EndCondition(c.base(), concentrating)
		f.settleBodies()
	}
	f.Subject = subject
}

// loseFocus ends what c cannot keep up as they now are.
func (f *fight) loseFocus(c *fighter) {
	down := c.Has(cannotAct) || c.Status == roster.Unconscious || c.Status == roster.Dead
	if c.Has(concentrating) && (down || f.lasts(c).is(noFocus)) {
		f.EndCondition(c.base(), concentrating)
	}
	if down {
		f.endThose(c, lapses)
	}
}

var endConcentrationVerb = &command.Verb{
	Type: "endConcentration", Group: "other", Fields: command.ByActor(),
	Usual: &command.Rule{
		May: func(c *order) {
			if !c.Actor.Has(concentrating) {
				c.Refuse("actor", c.Actor, "fifth.why.noFocus")
			}
		},
		Does: func(c *order) {
			c.S.EndCondition(c.Actor, concentrating)
			fightOf(c).settleBodies()
		},
	},
}
