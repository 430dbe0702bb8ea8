package guildsmen

// burn deals a round's Harm to someone on fire. Putting it out takes no roll, so it has no wayOut (G25).
func (f *fight) burn(c *fighter) {
	if c.Has(burning) {
		f.dose(c, burning, 1, "fire", "")
	}
}
