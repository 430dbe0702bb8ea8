package command

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Refusal is why a command is not legal. The first one made stands. It is worded only if someone asks, so that
// tactics can try a command for nothing. The methods of a nil Refusal do nothing.
type Refusal struct {
	path, key  string
	who, other *Combatant
	label      *messages.Value
	count      int
	invalid    bool
	// mistake, when set, is the whole of it.
	mistake error
	// forcible marks what the GM can force, and obvious what goes without saying.
	forcible, obvious bool
}

// Refuse refuses the command because of something about someone. Why is a message's key, and "" refuses nothing.
func (c *Command) Refuse(path string, who *Combatant, why string) *Refusal {
	if why == "" {
		return nil
	}
	return c.refuse(path, who, why, false)
}

// Restrict is Refuse for a restriction that the GM can force.
func (c *Command) Restrict(path string, who *Combatant, why string) *Refusal {
	if why == "" {
		return nil
	}
	return c.refuse(path, who, why, true)
}

func (c *Command) refuse(path string, who *Combatant, why string, forcible bool) *Refusal {
	if c.Refused() || forcible && c.Forced {
		return nil
	}
	c.refusal = Refusal{path: path, key: why, who: who, forcible: forcible}
	return &c.refusal
}

// Reject refuses the command for a mistake that was found in reading it, unless there is none or it is refused already.
func (c *Command) Reject(mistake error) {
	if mistake != nil && !c.Refused() {
		c.refusal = Refusal{key: "mistake", mistake: mistake}
	}
}

// Other gives the message a second name.
func (r *Refusal) Other(c *Combatant) *Refusal {
	if r != nil {
		r.other = c
	}
	return r
}

// Count gives the message a number, as "n".
func (r *Refusal) Count(n int) *Refusal {
	if r != nil {
		r.count = n
	}
	return r
}

// Gear gives the message the name of some gear.
func (r *Refusal) Gear(gear *roster.Gear) *Refusal { return r.Label(&gear.Label) }

// Label gives the message the name of anything, as "gear".
func (r *Refusal) Label(label *messages.Value) *Refusal {
	if r != nil {
		r.label = label
	}
	return r
}

// Invalid makes it a mistake in the input, not a matter of the rules.
func (r *Refusal) Invalid() {
	if r != nil {
		r.invalid = true
	}
}

// Obvious keeps it out of the list of actions.
func (r *Refusal) Obvious() {
	if r != nil {
		r.obvious = true
	}
}

// Refused reports whether the command has been refused.
func (c *Command) Refused() bool { return c.refusal.key != "" }

// ActorRefused reports whether the refusal holds for every target.
func (c *Command) ActorRefused() bool { return c.Refused() && c.refusal.path == "actor" }

// Forcible reports whether the GM could force what was refused.
func (c *Command) Forcible() bool { return c.refusal.forcible }

// Telling reports whether the refusal is a restriction that someone looking for the action would want to read.
func (c *Command) Telling() bool { return c.Refused() && c.refusal.forcible && !c.refusal.obvious }

// Adopt makes another command's refusal this one's, at a path.
func (c *Command) Adopt(path string, other *Command) {
	if other.Refused() && !c.Refused() {
		c.refusal = other.refusal
		c.refusal.path = path
	}
}

// Why returns the refusal for reading.
func (c *Command) Why() messages.Value {
	r := &c.refusal
	why := messages.Say(r.key, messages.Int(r.count).As("n"))
	if r.who != nil {
		why.Items = append(why.Items, c.Viewer.Name(r.who).As("who"))
	}
	if r.other != nil && c.Viewer.Sees(r.other) {
		why.Items = append(why.Items, r.other.Label().As("other"))
	}
	if r.label != nil {
		why.Items = append(why.Items, r.label.As("gear"))
	}
	return why
}

// Err returns the refusal as an error, or nil.
func (c *Command) Err() error {
	switch {
	case !c.Refused():
		return nil
	case c.refusal.mistake != nil:
		return c.refusal.mistake
	case c.refusal.invalid:
		return &messages.Error{Code: fault.InvalidInput, Path: c.refusal.path, Phrase: c.Why()}
	}
	return &messages.Error{Code: fault.NotAllowed, Path: c.refusal.path, Phrase: c.Why()}
}
