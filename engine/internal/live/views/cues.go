package views

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Goal is all that players know of a cue that is marked as one.
type Goal struct {
	Name string
	// Met is whether it has fired.
	Met bool
}

// CueView is one of the GM's cues.
type CueView struct {
	// Cue is as a setup lists it.
	Cue *schema.Value `go:"json.RawMessage" ts:"Cue"`
	// Text reads it back as a sentence.
	Text messages.Value
	// Fired is the round in which it last fired, or 0.
	Fired int
}

func (f *Fight) addCues(view *View, s *encounter.State, viewer *roster.Viewer) {
	for i, fired := range s.Fired {
		cue := &s.Plot.Cues[i]
		if cue.Goal {
			view.Goals = append(view.Goals, Goal{cue.Name, fired > 0})
		}
		if viewer.GM() {
			view.Cues = append(view.Cues, CueView{cue.Given, f.Game.Cues.Sentence(s, cue), fired})
		}
	}
}

// hint is how hurt someone looks.
func hint(c *roster.Combatant) string {
	switch {
	case c.Damage == 0:
		return "unhurt"
	case c.WoundedBy(50):
		return "bloodied"
	}
	return "hurt"
}
