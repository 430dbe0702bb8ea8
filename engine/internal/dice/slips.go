package dice

import "strconv"

// slip refuses what could be rolled, but is unlikely to be what its writer meant.
//
//go:noinline
func (p *parser) slip(at int, advice string, texts ...string) {
	if !p.stored {
		p.invalid(at, advice, texts...)
	}
}

// idleModifiers refuses a modifier that can do nothing, or that leaves nothing to chance.
func (p *parser) idleModifiers(at int, t *term, die *settled) {
	low, high := faceRange(t.sides)
	idle := func(advice string) { p.slip(at, advice, strconv.Itoa(low), strconv.Itoa(high)) }
	for _, c := range t.rerolls {
		if overlap(c.from, c.to, low, high+1) == 0 {
			idle("dice.idleReroll")
		}
	}
	if t.explode.present() && die.exploding == 0 {
		idle("dice.idleExplode")
	}
	// Exploding dice that all count are still worth counting.
	if least, most := die.scores(); t.success.present() && (most == 0 || least == 1 && die.exploding == 0) {
		idle("dice.idleComparison")
	}
	p.idleSelections(at, t, die.exploding > 0)
}

// idleSelections looks at the keeps and drops of dice or of a group. Keeping exactly all is harmless.
func (p *parser) idleSelections(at int, t *term, growing bool) {
	left := t.count
	if growing {
		left += maxExplosions
	}
	for _, s := range t.selections {
		switch {
		case s.n == 0:
			p.slip(at, "dice.choosesNone", s.String())
		case s.keep && s.n > left:
			p.slip(at, "dice.keepsMore", s.String(), strconv.Itoa(left))
		case s.keep:
			left = s.n
		case s.n >= left:
			p.slip(at, "dice.dropsAll", s.String())
		default:
			left -= s.n
		}
	}
}
