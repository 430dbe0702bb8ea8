package cues

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
)

// maxWaves is how often a cue that repeats brings anyone in a trial. Each who waits slows every trial a little.
const maxWaves = 20

// Stage returns the fight ready for trials, whose roster and sides cannot change: those whom cues bring wait in it on
// call, and those whom cues remove only leave. A fight with no cues, or that is ready, is returned as it is.
func (p *Script) Stage(fight *encounter.State) *encounter.State {
	if fight.Plot == nil || fight.Plot.Staged {
		return fight
	}
	s := fight.Clone()
	s.Plot = p.plot(fight.Plot.Listed())
	s.Plot.Staged = true
	parties := map[*schema.Value][]*setup.Party{}
	// Waves are listed in the order in which they come, as they would be in play.
	for wave := range maxWaves {
		for i, cue := range s.Plot.Cues {
			for _, fields := range cue.Given.Get("do").List() {
				if fields.Has("combatant") && wave < firings(s, i) && fits(s, fields.Get("combatant")) {
					if party, err := setup.Reserve(s, another(s, fields.Get("combatant"))); err == nil {
						parties[fields] = append(parties[fields], party)
					}
				}
			}
		}
	}
	sides := s.Sides()
	for _, cue := range s.Plot.Cues {
		for n, fields := range cue.Given.Get("do").List() {
			cue.Do[n] = p.deed(fields).staged(parties[fields], sides)
		}
	}
	return s
}

// firings is the most times that a cue can still fire, as far as a trial provides for.
func firings(s *encounter.State, i int) int {
	cue := &s.Plot.Cues[i]
	switch {
	case !cue.Repeat && s.Fired[i] > 0:
		return 0
	case !cue.Repeat:
		return 1
	}
	return min(maxWaves, LastRound(s.Plot)-max(1, cue.Round, s.Fired[i]+1, s.Round)+1)
}

// LastRound is the round at whose start a cue ends the fight, whatever happens. With none it is past any fight's.
func LastRound(plot *encounter.Plot) int {
	last := roster.OnCall
	for _, cue := range plot.Cues {
		if cue.Ends && cue.OnlyTime() {
			last = min(last, max(1, cue.Round))
		}
	}
	return last
}

// staged returns what gives the deed in trials.
func (d *deed) staged(parties []*setup.Party, sides []string) func(*encounter.State) {
	d.kept = true
	switch d.verb.Type {
	case "join":
		return func(s *encounter.State) {
			for _, party := range parties {
				if party.Call(s) {
					return
				}
			}
		}
	case "remove":
		return func(s *encounter.State) {
			if c := s.ByID(d.targets[0]); c != nil && (c.Present() || c.Status == roster.Coming && !c.Reserved()) {
				s.SetStatus(c, roster.Fled, "")
			}
		}
	case "setSide":
		return func(s *encounter.State) {
			d.give(s)
			for _, c := range s.Roster {
				if c.Team >= 0 {
					c.Team = slices.Index(sides, c.Side)
				}
			}
		}
	}
	return d.give
}
