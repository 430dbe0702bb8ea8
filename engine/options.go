package engine

import "github.com/fray-engine/fray/engine/internal/wire"

// Option is one of a call's options. A call refuses those that it does not take.
type Option struct {
	name  string
	value any
}

// Seat makes a call a player's, who controls these combatants. Without it the caller is the GM.
func Seat(controls ...string) Option {
	return Option{"seat", map[string][]string{"controls": append([]string{}, controls...)}}
}

// In words a call's texts and refusals in a language. Every call takes it, and nil is English.
func In(language *Language) Option { return Option{"language", language} }

// AtRevision refuses a command unless the fight is at this revision.
func AtRevision(revision int) Option { return Option{"revision", revision} }

// ID makes a command safe to retry: a second one with the same id changes nothing.
func ID(id string) Option { return Option{"id", id} }

// Actor leaves other combatants' actions out of a list.
func Actor(id string) Option { return Option{"actor", id} }

// WithRefused adds the actions that a rule forbids to a list, each with its Reason.
func WithRefused() Option { return Option{"refused", true} }

// At keeps only the moves and the areas in a list of actions, and aims them at a point on the map.
func At(x, y int) Option { return Option{"at", []int{x, y}} }

// WithGround adds where a move can end in this turn to a list of actions.
func WithGround() Option { return Option{"ground", true} }

// KeepDead takes the dead into the next fight too, so that they can be raised.
func KeepDead() Option { return Option{"dead", true} }

// Since keeps only what came after a revision, in a log or a save.
func Since(revision int) Option { return Option{"since", revision} }

// Last keeps only the newest events of a log.
func Last(count int) Option { return Option{"last", count} }

// WithoutSeed leaves the seed out of a save.
func WithoutSeed() Option { return Option{"seed", false} }

// WithoutHistory leaves the log, and all there is to undo, out of a save.
func WithoutHistory() Option { return Option{"history", false} }

// WithoutCues leaves the cues out of a save that has no history.
func WithoutCues() Option { return Option{"cues", "without"} }

// OnlyCues saves the cues alone, or nothing if there are none. Open takes that text after a save without them.
func OnlyCues() Option { return Option{"cues", "only"} }

// Sides keeps only these sides' survivors for the next fight.
func Sides(sides ...string) Option { return Option{"sides", append([]string{}, sides...)} }

// Seed fixes the dice of a roll or a simulation.
func Seed(seed string) Option { return Option{"seed", seed} }

// Dice gives a roll the faces that were rolled at the table.
func Dice(faces ...int) Option { return Option{"dice", faces} }

// Begin is the command that opens each trial of a setup.
func Begin(command Command) Option { return Option{"begin", command} }

// Trials is how many times to play a fight out. The default is 10,000.
func Trials(count int) Option { return Option{"trials", count} }

// FirstRounds stops a replay after so many.
func FirstRounds(count int) Option { return Option{"rounds", count} }

// WithTactics says how combatants fight in a simulation. Later entries win.
func WithTactics(tactics ...Tactics) Option { return Option{"tactics", tactics} }

// ForSide names the side that a balance or a series is for. The default is "party", or else the first listed.
func ForSide(side string) Option { return Option{"side", side} }

// Vary lists the entries of a setup whose counts a balance may change, numbered from 0.
func Vary(entries ...int) Option { return Option{"vary", append([]int{}, entries...)} }

// apply puts options into a call. It must run under attempt, as textOf must.
func apply(c *wire.Call, options []Option) {
	all := map[string]any{}
	for _, o := range options {
		if language, ok := o.value.(*Language); ok {
			c.Language = language.catalogue()
		} else {
			all[o.name] = o.value
		}
	}
	if len(all) > 0 {
		c.Options = textOf(all)
	}
}
