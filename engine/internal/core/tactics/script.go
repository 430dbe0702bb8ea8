package tactics

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// EndTurn returns the command that ends a turn.
func EndTurn() *schema.Value { return schema.ObjectOf("", schema.TextOf("type", "endTurn")) }

// note adds a command to the script, and reports whether it is to be run.
func (p *Player) note(c *command.Command) bool {
	if p.peeking && !p.S.HasTurn(c.Actor) {
		return false
	}
	*p.Script = append(*p.Script, c.Member())
	if p.peeking {
		panic(ask.Stop{})
	}
	return true
}

// Next returns the next command of whoever has the turn, or nil if nobody does. It changes nothing in the fight.
func (p *Player) Next() *schema.Value {
	c := p.S.Turn()
	if c == nil {
		return nil
	}
	if !c.Active() {
		return EndTurn()
	}
	return p.First(func() { p.Act(c) })
}

// First returns the first command that some play would give for whoever has the turn, and runs none.
func (p *Player) First(play func()) *schema.Value {
	var first []*schema.Value
	script := p.Script
	p.Script, p.peeking = &first, true
	ask.Attempt(play)
	p.Front.Who = nil
	// The play was cut short, perhaps in the middle of TryAt.
	p.Script, p.peeking, p.command.At = script, false, board.Place{}
	return append(first, EndTurn())[0]
}

// Asks is for a table to forward. A script holds every answer, so that a replay can pair them with their questions.
func (p *Player) Asks(by int, kind string) bool {
	if p.Mind == nil {
		return false
	}
	c := p.S.Get(by)
	if c == nil || !c.Player && p.S.Settings.EngineAnswers {
		return false
	}
	return p.Script != nil || p.Orders[c.Index].Skilled && p.Mind.Minds(c, kind)
}

// Ask is for a table to forward.
func (p *Player) Ask(q *ask.Question) *ask.Option {
	if p.Script != nil {
		q = q.Worded()
	}
	c, option := p.S.Get(q.By), &q.Options[q.Default]
	if p.Orders[c.Index].Skilled && p.Mind.Minds(c, q.Kind) {
		option = &q.Options[p.Mind.Answer(c, q)]
	}
	if p.Script != nil {
		*p.Script = append(*p.Script, schema.ObjectOf("", schema.TextOf("type", "answer"), option.Answer))
	}
	return option
}
