package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// disabling are the conditions that cost their bearer a turn of fighting.
const disabling = stunned | calmed

// Shrugs keeps attacks from disabling someone turn after turn. One against one, with the attack opposed, that is no
// lock: it takes the attacker's whole turn too, and may well miss.
func (f *fight) Shrugs(c, attacker *roster.Combatant, e *traits.Effect) bool {
	if e.Bit&disabling == 0 || !f.Spares(c, of(c).respite) {
		return false
	}
	return attacker == nil || !of(c).reactive || of(attacker).attacks > 1 || f.ActiveAllies(attacker) > 0
}

// countRespite starts c's turn. One that they begin disabled earns them a respite.
func (f *fight) countRespite(c *fighter) {
	c.respite = max(0, c.respite-1)
	if c.Has(disabling) {
		c.respite = f.RespiteOf(f.options.respiteTurns)
	}
}

// idle is the reason why c cannot take an action. The conditions in despite do not stop this one.
func (f *fight) idle(c *fighter, despite int) string {
	if !c.Active() {
		return command.Out(c.base())
	}
	if why := f.Stunned(c.base()); why != "" {
		return why
	}
	return hampered(c.base(), despite)
}

func hampered(c *roster.Combatant, despite int) string {
	switch {
	case c.Has(stunned &^ despite):
		return "guildsmen.why.stunned"
	case c.Has(frenzied &^ despite):
		return "guildsmen.why.frenzied"
	}
	return ""
}

func (f *fight) Unable(c *roster.Combatant) string { return hampered(c, 0) }

// peaceful is the reason why c cannot attack anyone (G26, G37).
func (f *fight) peaceful(c *fighter) string {
	if c.Has(calmed) {
		return "guildsmen.why.calmed"
	}
	return f.idle(c, frenzied)
}
