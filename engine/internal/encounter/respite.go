package encounter

// Respite keeps someone who has just recovered from being put out of action again at once. It counts the turns of
// theirs that it has still to see start, and one more: it holds to the end of the last.
type Respite = int

// RespiteOf returns a respite that lasts until someone has finished so many more turns.
func (s *State) RespiteOf(turns int) Respite {
	if turns == 0 || !s.Running() {
		return 0
	}
	return turns + 1
}

// Spares reports whether c's respite still holds.
func (s *State) Spares(c *Combatant, r Respite) bool {
	return r > 0 && s.Running() && (r > 1 || c.Delayed || s.HasTurn(c))
}
