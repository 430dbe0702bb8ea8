package snapshot

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// plotChanges adds the records "cues" and "fired", which only a fight with cues has.
func plotChanges(records []Record, s, old *encounter.State, w *jsontext.Writer) []Record {
	switch {
	case s.Plot == nil && old.Plot == nil:
		return records
	case s.Plot == nil:
		return append(records, Record{"cues", Removed}, Record{"fired", Removed})
	case s.Plot != old.Plot:
		records = append(records, Record{"cues", schema.ObjectOf("", s.Plot.Listed()).JSON()})
	}
	if !slices.Equal(s.Fired, old.Fired) || !slices.Equal(s.Lost, old.Lost) {
		records = append(records, Record{"fired", jsontext.WriteRecord(w, func(r *jsontext.Record) { progress(s, r) })})
	}
	return records
}

func progress(s *encounter.State, r *jsontext.Record) {
	r.Ints("rounds", &s.Fired)
	r.Texts("lost", &s.Lost)
}

func applyCues(s *encounter.State, in jsontext.Node) bool {
	var err error
	if s.Plot = nil; in != Removed {
		s.Plot, err = s.Book.Script.Restore(in)
	}
	return err == nil
}

func soundPlot(s *encounter.State) bool {
	return s.Plot == nil && len(s.Fired) == 0 || s.Plot != nil && len(s.Fired) == len(s.Plot.Cues)
}
