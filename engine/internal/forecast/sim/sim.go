// Package sim plays a fight out many times by tactics, through the same rules as live play.
package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// The limits on a simulation.
const (
	MaxTrials = 10_000_000
	MaxRounds = 200
)

// Opening is what each trial starts with: "begin", a command that waits on a question, or one that is being weighed.
type Opening struct {
	// Command was checked against the state that the trials run on.
	Command *command.Command
	Known   ask.Known
}

// Run is a fight that is ready to have any of its trials played.
type Run struct {
	game *game.Game
	plans
	start, work *encounter.State
	opening     Opening
	seed        dice.Stream
	table       drawing
	player      *tactics.Player
	resumed     resumed
	firstRound  int
	sides       []string
	fates       fates
	// dice are the trial's. When paired, each turn has a stream of its own from them, so that trials which
	// open differently still give everyone the same luck.
	dice   dice.Stream
	paired bool
	// checked is the last round in which the trial was asked whether it is sundered: its sides kept apart for good.
	checked  int
	sundered bool
}

// New prepares trials of start. The player's state is a copy of it for them to run on.
func New(g *game.Game, start *encounter.State, player *tactics.Player, opening Opening, seed string) (*Run, error) {
	work := player.S
	r := &Run{
		game:       g,
		start:      start,
		work:       work,
		player:     player,
		opening:    opening,
		seed:       dice.NewStream(seed),
		firstRound: max(1, start.Round),
		sides:      start.Sides(),
		fates:      newFates(start),
	}
	r.resumed.drawing, r.table.player, work.Tally = &r.table, player, encounter.Tally{}
	work.RunOn(&r.table, &r.table.stream, nil)
	work.Cued = true
	return r, ask.Attempt(func() { r.Start(0) }).Err
}

// Dice returns the stream of one trial of a seed.
func Dice(seed string, trial int) dice.Stream { return nth(dice.NewStream(seed), trial) }

func nth(stream dice.Stream, n int) dice.Stream {
	return stream.Trial(uint64(n)) //nolint:gosec // Any number names a stream.
}

// Start puts the fight at the start of a trial, with its opening played.
func (r *Run) Start(trial int) {
	r.follow(trial)
	r.deal(nth(r.seed, trial))
	r.open()
}

func (r *Run) deal(stream dice.Stream) {
	r.dice, r.table.stream = stream, stream
	r.player.Reset(stream)
	r.work.CopyFrom(r.start)
	r.checked, r.sundered = 0, false
}

func (r *Run) open() {
	if r.opening.Command != nil {
		r.resumed.known = r.opening.Known
		r.work.RunOn(&r.resumed, nil, nil)
		r.opening.Command.Run()
		r.work.RunOn(&r.table, &r.table.stream, nil)
	}
}

// finish plays on for at most so many turns, counts them off, and reports whether the trial has ended.
func (r *Run) finish(turns *int) bool {
	s := r.work
	for s.Running() && !s.Between && s.Round < r.firstRound+MaxRounds {
		if s.Terrain != nil && r.apart() {
			break
		}
		if *turns <= 0 {
			return false
		}
		*turns--
		if r.paired {
			r.table.stream = nth(r.dice, -1-s.Round*roster.MaxCombatants-s.At)
		}
		r.player.Turn()
	}
	return true
}

// apart reports whether the ground keeps the sides apart. It looks at the start, and every few rounds after.
func (r *Run) apart() bool {
	const every = 8
	if s := r.work; r.checked == 0 || s.Round >= r.checked+every {
		r.checked, r.sundered = s.Round, s.Sundered()
	}
	return r.sundered
}

// The ends of a trial that no side wins.
const (
	drawn = -1 - iota
	unended
)

// winner is the number of the side that won the trial just played, or else drawn or unended.
func (r *Run) winner() int {
	s := r.work
	standing, _ := s.Contest()
	switch {
	// A fight can also end as the round after the last one starts.
	case s.Round >= r.firstRound+MaxRounds || r.sundered:
		return unended
	case standing != nil && s.Phase != encounter.Ended:
		return standing.Team
	}
	// The GM or a cue ended it, or it was already over and its winners have fallen since.
	return slices.Index(r.sides, s.Winner)
}

// Unfinished reports whether the trial just played reached the limit on rounds, or could never have ended.
func (r *Run) Unfinished() bool { return r.winner() == unended }

// Script returns the commands that one trial comes to, after its opening command. It stops once there are more than
// most, or after so many rounds.
func (r *Run) Script(trial, most, rounds int) (script []*schema.Value, err error) {
	defer func() { r.player.Script = nil }()
	err = ask.Attempt(func() {
		for ready := false; !ready; {
			ready = r.prepare(trial)
		}
		r.player.Script = &script
		r.Start(trial)
		for ended := false; !ended && len(script) <= most && r.work.Round < r.firstRound+rounds; {
			ended = r.finish(new(1))
		}
	}).Err
	return script, err
}
