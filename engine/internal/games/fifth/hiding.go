package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

const hideDifficulty = 15

var (
	hideVerb   = withOdds(quickVerb(hidingAway, "other", hide))
	searchVerb = &command.Verb{
		Type: "search", Group: "other", Usual: &command.Rule{May: mayAct, Does: search},
		Fields: command.ByActor(command.ModifierField),
	}
	hiddenEffect = &traits.Effect{Name: "invisible", Key: "invisible", Bit: invisible, ForFight: true}
)

func withOdds(verb *command.Verb) *command.Verb {
	verb.Odds, verb.Fields = true, append(verb.Fields, command.ModifierField)
	return verb
}

// mayHide wants the actor out of every enemy's sight. Where there are no walls to go by, the table judges that.
func mayHide(c *order) {
	for i := 0; c.S.Terrain != nil && c.Actor.At.On && i < len(c.S.Roster); i++ {
		if o := c.S.Roster[i]; o.Active() && !o.Hidden && c.Actor.Enemy(o) && fightOf(c).sees(of(o), of(c.Actor)) {
			c.Restrict("actor", c.Actor, "fifth.why.inSight").Other(o)
		}
	}
	if c.Actor.Has(invisible) {
		c.Refuse("actor", c.Actor, "fifth.why.unseenAlready")
	}
}

// hide makes the actor invisible until they attack or are found (F2).
func hide(c *order) {
	f := fightOf(c)
	f.Action(c.Actor, "hide", "fifth.log.hide")
	if total, made := f.attempt(f.skillCheck(c, "stealth", ruling{}), "stealth", hideDifficulty, nil); made {
		f.Afflict(c.Actor, hiddenEffect, nil)
		of(c.Actor).hiding = total
	}
}

func (f *fight) unhide(c *fighter) {
	if c.hiding > 0 {
		c.hiding = 0
		f.EndCondition(c.base(), invisible)
	}
}

// search finds each enemy whose check to hide it reaches.
func search(c *order) {
	f := fightOf(c)
	c.Spend()
	f.Action(c.Actor, "search", "fifth.log.search")
	k := f.skillCheck(c, "perception", ruling{})
	total := f.RollPlain(&k)
	for _, o := range f.Roster {
		if c.Actor.Enemy(o) && of(o).hiding <= total {
			f.unhide(of(o))
		}
	}
}
