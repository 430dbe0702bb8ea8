package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Traits that act on those nearby: an aura as an enemy's turn starts, and a burst when their bearer dies.

// bearsTrait reports whether c has a trait with this trigger.
func (s *State) bearsTrait(c *Combatant, on traits.Trigger) bool {
	return s.expects(on) && len(s.fire(make([]Fired, 0, few), occasion{on: on, bearer: c, later: true})) > 0
}

// noteMelee keeps, for want of a map, that c has come to blows with the bearer of an aura.
func (s *State) noteMelee(c, bearer *Combatant) {
	if (!c.At.On || !bearer.At.On) && !slices.Contains(c.Fought, bearer.Key) &&
		(s.bearsTrait(bearer, traits.Near) || s.bearsTrait(bearer, traits.NearEnd) || s.surrounds(c)) {
		c.Fought = append(c.Fought, bearer.Key)
	}
}

// nearTo reports whether c is within a trait's reach. Off the map, that is whether they are in melee.
func (s *State) nearTo(t Fired, c *Combatant, inMelee bool) bool {
	if feet, known := s.Distance(t.Bearer, c); known {
		return feet <= t.Within && s.InSight(t.Bearer, c)
	}
	return inMelee
}

// auras lands those of c's enemies as c's turn starts or ends. A hidden bearer's would give them away, so it waits.
func (s *State) auras(c *Combatant, on traits.Trigger) {
	for _, bearer := range s.Roster {
		if !bearer.Enemy(c) || !bearer.Active() || bearer.Hidden {
			continue
		}
		o := occasion{on: on, bearer: bearer, other: c, later: true}
		for _, t := range s.fire(make([]Fired, 0, few), o) {
			if c.Active() && s.nearTo(t, c, slices.Contains(c.Fought, bearer.Key)) {
				s.radiate(&wave{Fired: t}, c)
			}
		}
	}
	if s.surrounds(c) {
		return
	}
	c.Fought = slices.DeleteFunc(c.Fought, func(key roster.Key) bool {
		bearer := s.Get(key)
		return bearer == nil || (on == traits.NearEnd) == s.bearsTrait(bearer, traits.NearEnd)
	})
}

// Slay kills c with a weapon.
func (s *State) Slay(c, killer *Combatant, weapon *roster.Gear) {
	if c.Status != roster.Dead {
		s.SetStatus(c, roster.Dead, "")
		s.noteDeath(c, killer, weapon)
	}
}

// noteDeath leaves c's bursts for when the rule that killed them is done. Nothing comes of a death out of sight.
func (s *State) noteDeath(c, killer *Combatant, weapon *roster.Gear) {
	if s.Offstage != nil || !s.bearsTrait(c, traits.Death) {
		return
	}
	if c.Bursting = c.Key; killer != nil && weapon != nil && weapon.Melee() {
		c.Bursting = killer.Key
	}
}

// Bursts lands those of everyone who has just died, and of whomever that kills. It raises nobody, so it ends.
func (s *State) Bursts() {
	if s.expects(traits.Death) {
		s.bursts()
	}
}

func (s *State) bursts() {
	for again := true; again; {
		again = false
		for _, c := range s.Roster {
			if killer := c.Bursting; killer != 0 {
				c.Bursting, again = 0, true
				s.burst(c, killer)
			}
		}
	}
}

func (s *State) burst(c *Combatant, killer roster.Key) {
	for _, t := range s.fire(make([]Fired, 0, few), occasion{on: traits.Death, bearer: c, later: true}) {
		w := wave{Fired: t}
		// The hidden come last, so that the dice of the rest are as they would be without them.
		for _, hidden := range [...]bool{false, true} {
			for _, o := range s.Roster {
				if o.Hidden == hidden && o != c && o.Present() && s.nearTo(t, o, o.Key == killer) && s.tellsOnOdds(o) {
					s.radiate(&w, o)
				}
			}
		}
	}
}

// tellsOnOdds spares odds the bystanders of a burst, who change nothing that they report.
func (s *State) tellsOnOdds(c *Combatant) bool {
	return s.summer() == nil || c == s.Tally.Actor || c == s.Tally.Target || s.bearsTrait(c, traits.Death)
}

// wave is one trait on its way to everyone whom it reaches. It is one use, and its damage is rolled once.
type wave struct {
	Fired
	begun  bool
	damage int
}

func (s *State) radiate(w *wave, c *Combatant) {
	if c.Hidden {
		s.OutOfSight(c, func() { s.wash(w, c) })
	} else {
		s.wash(w, c)
	}
	s.Subject = nil
}

func (s *State) wash(w *wave, c *Combatant) {
	s.types, s.Subject = s.types[:0], nil
	switch o := (occasion{on: w.On, bearer: w.Bearer, other: c}); {
	case inured(c, &w.Save, w.Bearer) || s.CutOff(c, w.Bearer):
		return
	case w.begun && s.applies(w.Trait, o):
	case !w.begun && s.fires(w.Trait, o):
		s.swell(w)
	default:
		return
	}
	s.Subject = c
	s.land(w, c)
}

func (s *State) swell(w *wave) {
	w.begun = true
	s.logTrait(w.Fired, "log.trait")
	if w.Damage != nil {
		w.damage = s.RollAmount(w.Bearer, w.Damage, "purpose.damage")
	}
}

func (s *State) land(w *wave, c *Combatant) {
	saved := w.Save.Given() && s.Saves(c, &w.Save, w.Bearer)
	if w.Damage != nil && (!saved || w.Save.Half) {
		amount := s.PlusFor(w.damage, w.Reason())
		if saved {
			amount += s.Plus(amount/2-amount, "reason.saved")
		}
		s.Deal(s.Blow(w.Bearer, c, amount, w.DamageType))
	}
	if !saved {
		s.Inflict(c, w.Causes, w.Bearer)
	}
}
