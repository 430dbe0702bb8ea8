package odds

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// stakes is what the traits that a command can set off depend on, as it lands on one target after another.
type stakes struct {
	// actor is how the actor fares, and uses how often the actor's traits have acted.
	actor, uses bool
	// conditions is who bears the game's own.
	conditions bool
	// allies has each team whose number counts.
	allies map[int]bool
}

func stakesOf(c *command.Command, s *encounter.State) stakes {
	k := stakes{allies: map[int]bool{}}
	var caused []*traits.Set
	cause := func(effects []traits.Effect) {
		for i := range effects {
			if set := s.TraitsOf(&effects[i]); set != nil && !slices.Contains(caused, set) {
				caused = append(caused, set)
			}
		}
	}
	note := func(t *traits.Trait, bearers ...*roster.Combatant) {
		reads := t.Reads()
		ofGame := slices.ContainsFunc(s.Book.Conditions, func(name string) bool {
			return slices.Contains(reads.Conditions, schema.Fold(name))
		})
		for _, bearer := range bearers {
			acts := bearer.Key == c.Actor.Key
			later := t.On == traits.TurnStart || t.On == traits.Near || t.On == traits.Death || t.On >= traits.Worse &&
				t.On <= traits.AroundEnd ||
				t.On == traits.TurnEnd || t.On == traits.NearEnd
			if later || !acts && (t.On == traits.Attack || t.On == traits.Hit) {
				continue
			}
			cause(t.Causes)
			// Nothing strikes back at the dead, and the actor's wounds decide whether they count as an ally.
			k.actor = k.actor || t.On == traits.Struck || acts && reads.Bearer || !acts && reads.Other ||
				!acts && reads.Allies && bearer.Team == c.Actor.Team
			k.uses, k.conditions = k.uses || acts && (t.Uses > 0 || t.Once || t.Ends), k.conditions || ofGame
			k.allies[bearer.Team] = k.allies[bearer.Team] || reads.Allies
		}
	}
	cause(c.Terms.(command.Spread).Gear(c).Causes)
	// A rescuer may take a blow that was aimed at someone else.
	involved := s.Roster
	if c.Area.On {
		involved = append(roster.Roster{c.Actor}, c.Targets...)
	}
	for _, o := range involved {
		s.EachTrait(s.Roster[o.Index], func(t *traits.Trait) { note(t, o) })
	}
	for i := 0; i < len(caused); i++ {
		for j := range caused[i].Traits {
			note(&caused[i].Traits[j], involved...)
		}
	}
	return k
}
