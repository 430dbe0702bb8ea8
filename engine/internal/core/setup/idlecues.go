package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// cues warns of those that can never fire.
func (s *search) cues(setup Spot) {
	for i := range s.Fired {
		cue := &s.Plot.Cues[i]
		when := setup.Row("cues", i, messages.Text(cue.Name)).In("when")
		when.WarnIf(slices.ContainsFunc(cue.Down, func(id string) bool { return slices.Contains(cue.Up, id) }),
			"up", "warning.cueBoth")
		when.WarnIf(slices.ContainsFunc(cue.Up, s.staysOut), "up", "warning.cueOut")
		when.WarnIf(slices.ContainsFunc(cue.Inside, func(it encounter.Inside) bool {
			c := s.ByID(it.Who)
			return c != nil && !c.At.On
		}), "inside", "warning.cueUnplaced")
		if at := slices.IndexFunc(s.Plot.Cues, func(o encounter.Cue) bool { return o.Ends && s.forestalls(&o, i) }); at >= 0 {
			when.WarnIf(true, "", "warning.cueTooLate", messages.Str("name", s.Plot.Cues[at].Name))
		}
	}
}

// staysOut reports whether someone starts dead or fled, and no cue sets anyone's status.
func (s *search) staysOut(id string) bool {
	for _, cue := range s.Plot.Cues {
		for _, command := range cue.Given.Get("do").List() {
			if command.Text("status") == "active" {
				return false
			}
		}
	}
	c := s.ByID(id)
	return c != nil && (c.Status == roster.Dead || c.Status == roster.Fled)
}

// forestalls reports whether a cue is sure to fire before the one at a place can.
func (s *search) forestalls(first *encounter.Cue, place int) bool {
	cue := &s.Plot.Cues[place]
	if !within(first.Down, cue.Down) || !within(first.Up, cue.Up) || !within(first.Inside, cue.Inside) ||
		!within(first.Wounded, cue.Wounded) || !within(first.Losses, cue.Losses) {
		return false
	}
	listedFirst := slices.IndexFunc(s.Plot.Cues, func(o encounter.Cue) bool { return o.Name == first.Name }) < place
	return listedFirst && first.Round <= max(1, cue.Round) || first.OnlyTime() && max(1, first.Round) < cue.Round
}

func within[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(it T) bool { return !slices.Contains(all, it) })
}
