package encounter

// OutOfSight lands an area on c, who is hidden, in a way that tells players nothing. Nobody is asked for a choice or a
// die, only those who see c see the events, and a rule lets nothing come of it for anyone else.
func (s *State) OutOfSight(c *Combatant, land func()) {
	from := s.Logged()
	s.Offstage = c
	land()
	s.Offstage = nil
	s.Cover(from, c)
}

// unaffected reports whether c is to be left as they are, since what is happening is out of their sight.
func (s *State) unaffected(c *Combatant) bool { return s.Offstage != nil && s.Offstage != c }
