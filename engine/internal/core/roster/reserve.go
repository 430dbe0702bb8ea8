package roster

// OnCall is the round of arrival of someone who comes only if called. A trial's roster cannot grow, so it holds them
// from the start. No live fight does.
const OnCall = 1 << 30

// Reserved reports whether c is waiting to be called. They keep no fight open.
func (c *Combatant) Reserved() bool { return c.Status == Coming && c.Arrives == OnCall }
