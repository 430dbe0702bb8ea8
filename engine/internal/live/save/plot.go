package save

import (
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// A fight's cues can be stored apart from it, where the rest is kept in sight of players.

const plotStart = `{"plot":`

// Plot returns the fight's cues and how far they have got, as a part that Read takes last. It is empty if there are
// none.
func (j *Journal) Plot() string {
	if j.records["cues"] == "" {
		return ""
	}
	return plotStart + `{"cues":` + j.records["cues"] + `,"fired":` + j.records["fired"] + "}}"
}

// Plotless is Present with no trace of the cues.
func (j *Journal) Plotless(s *encounter.State) *Journal {
	if s.Plot != nil {
		s = s.Clone()
		s.Plot, s.Progress = nil, encounter.Progress{}
	}
	now := j.Present(s)
	if now.Len() == 0 {
		return now
	}
	top := now.Top()
	now.cut(0)
	// A "setCues" that waits on a roll holds the cues themselves, so it is left out whole.
	if top.Type != "setCues" {
		var kept jsontext.Writer
		kept.List()
		for _, stored := range top.events.Items() {
			if stored.Tuple(2)[1].Text() != "cue" {
				kept.Raw(string(stored))
			}
		}
		top.sum = 0
		top.write(&now.w, jsontext.Node(kept.EndList().String()), nil)
		now.push(top)
	}
	return now
}

func isPlot(text string) bool { return strings.HasPrefix(text, plotStart) }

// addPlot gives a fight that has no cues these, from its start.
func (j *Journal) addPlot(text string) error {
	in, err := jsontext.Parse(text, "input.save", jsontext.MaxSave)
	if err != nil {
		return err
	}
	plot, first := in.Get("plot"), j.At(0)
	if j.records["cues"] != "" || first.text.Get("cues") != "" ||
		!plot.Get("cues").IsObject() || !plot.Get("fired").IsObject() {
		return messages.Invalid("", "save.plot")
	}
	j.w.Reset().Object()
	for _, r := range first.after {
		j.w.Key(r.Key).Raw(r.JSON)
	}
	j.w.Key("cues").Raw(string(plot.Get("cues"))).Key("fired").Raw(string(plot.Get("fired")))
	history, cursor := j.entries[1:], j.cursor
	j.cursor = 0
	j.startFrom(jsontext.Node(j.w.EndObject().String()))
	j.At(0).Revision, j.At(0).Position = first.Revision, first.Position
	for _, e := range history {
		j.push(e)
	}
	j.seek(cursor)
	return nil
}
