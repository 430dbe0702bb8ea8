package sim

import "github.com/fray-engine/fray/engine/internal/core/ask"

// Counts is what some trials came to. It holds only integers, so the sum of the same trials is the
// same however they were split.
type Counts []int

// Lot is some trials of one thing.
type Lot struct {
	From, Trials int
	// Of says which thing, in its job's own terms.
	Of     []int
	Counts Counts
}

// Job is a question that is answered by playing trials. One copy plans them, a batch of lots at a time, and any
// copy that was made alike can play any of them.
type Job interface {
	// Plan takes the lots that it last asked for, now played. It returns the next, if any, and a guess at how many
	// trials will follow those.
	Plan(played []Lot) (next []Lot, later int)
	// Width is the length of a lot's Counts.
	Width() int
	// Prepare does a step of what must come before a trial of a lot, and reports whether that is all done.
	Prepare(of []int, trial int) (ready bool)
	// Start begins a trial. Finish plays on for at most so many turns, and counts the trial if it ends.
	Start(of []int, trial int)
	Finish(turns *int, counts Counts) (ended bool)
}

// turnsPerStep is about how many turns take as long as a step of preparation.
const turnsPerStep = 500

// Work is a job under way.
type Work struct {
	// Job is nil when the answer needs no trials.
	Job Job
	// Lots are those being played now.
	Lots []Lot
	// paused is set while a trial is part played.
	paused bool
}

// Plan moves on to the job's next lots, and returns how many trials are expected after them.
func (w *Work) Plan() (later int) {
	if w.Job == nil {
		return 0
	}
	w.Lots, later = w.Job.Plan(w.Lots)
	for i := range w.Lots {
		w.Lots[i].Counts = make(Counts, w.Job.Width())
	}
	return later
}

// Play plays trials off the front of a lot into its Counts, for at most so many turns, and returns those unused.
// It may pause within a trial, and must then be given the rest of the same lot.
func (w *Work) Play(lot *Lot, turns int) (unused int, err error) {
	err = ask.Attempt(func() {
		for lot.Trials > 0 && turns > 0 {
			if !w.paused {
				if !w.Job.Prepare(lot.Of, lot.From) {
					turns -= turnsPerStep
					continue
				}
				w.Job.Start(lot.Of, lot.From)
			}
			w.paused = !w.Job.Finish(&turns, lot.Counts)
			if !w.paused {
				// A trial with no turns still takes time.
				lot.From, lot.Trials, turns = lot.From+1, lot.Trials-1, turns-1
			}
		}
	}).Err
	return turns, err
}

// Complete does all the work here, unless stopped gives an error first.
func (w *Work) Complete(stopped func() error) error {
	const turns = 200
	for w.Plan(); len(w.Lots) > 0; w.Plan() {
		for _, lot := range w.Lots {
			for lot.Trials > 0 {
				err := stopped()
				if err == nil {
					_, err = w.Play(&lot, turns)
				}
				if err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// single is the plan of a job that is one lot.
type single struct {
	trials int
	lots   []Lot
}

func (s *single) Plan(played []Lot) (next []Lot, later int) {
	if len(played) > 0 {
		return nil, 0
	}
	s.lots = []Lot{{Trials: s.trials}}
	return s.lots, 0
}
