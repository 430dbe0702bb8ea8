package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// HoldsTurn keeps the frenzied from passing (G30). They can always try to calm down, unless stunned.
func (f *fight) HoldsTurn(base *roster.Combatant) string {
	if c := of(base); c.Has(frenzied) && !c.acted && f.idle(c, frenzied) == "" {
		return "guildsmen.why.mustLashOut"
	}
	return ""
}

// atRandom returns the forms of an attack as the frenzied make it, with no target.
func atRandom(forms []command.Form) []command.Form {
	random := slices.Clone(forms)
	for i := range random {
		random[i].Label, random[i].Unaimed = messages.Say("guildsmen.form.atRandom", random[i].Label.As("form")), true
	}
	return random
}

// lashOut picks a frenzied attacker's target (G30).
func (f *fight) lashOut(c *fighter, w *weapon) *fighter {
	_, count := f.frenzyTargets(c, w, 0)
	target, _ := f.frenzyTargets(c, w, f.Pick(count))
	f.Ruling("guildsmen.log.lashOut", "frenzy").Actor(c.base())
	return target
}

// frenzyTargets counts those whom a frenzied c could attack with a weapon, and returns the nth.
func (f *fight) frenzyTargets(c *fighter, w *weapon, n int) (nth *fighter, count int) {
	for _, base := range f.Roster {
		o := of(base)
		if o == c || !o.Active() || o.Neutral || f.barred(c, o) != "" || !f.inFrenzysWay(c, o, w) {
			continue
		}
		if count == n {
			nth = o
		}
		count++
	}
	return nth, count
}

func (f *fight) frenzyReach(w *weapon) int { return min(f.Settings.Nearby, w.Reach) }

// inFrenzysWay passes over whoever is hidden on the map, since being able to attack would tell that they are near.
func (f *fight) inFrenzysWay(c, o *fighter, w *weapon) bool {
	return !c.At.On || !o.At.On || !o.Hidden && f.Within(c.base(), o.base(), f.frenzyReach(w))
}

// playFrenzy goes for whoever is nearest, and tries to calm down if there is nobody to attack.
func (f *fight) playFrenzy(p *tactics.Player, c *fighter) {
	w := f.chosenWeapon(p, c)
	if nearest := p.Nearest(c.base()); nearest != nil {
		p.Close(moveVerb, c.base(), nearest, f.frenzyReach(w))
	}
	attacked := p.Try(attackVerb, c.base(), nil, command.Weapon(w.index))
	if !attacked {
		p.Try(shakeOffVerb, c.base(), nil, command.Choice(frenzied))
	}
}
