package engine

import "encoding/json"

// Tactics is how some combatants fight in a simulation. With no Side or Combatant it is for all.
type Tactics struct {
	Side      string `json:"side,omitempty"`
	Combatant string `json:"combatant,omitempty"`
	// Target is "first", "weakest", "random", "focus" or "nearest", which is random off the map.
	Target string `json:"target,omitempty"`
	Weapon string `json:"weapon,omitempty"`
	// FleeAt and DrinkAt are percentages of the damage that drops them.
	FleeAt  int `json:"fleeAt,omitempty"`
	DrinkAt int `json:"drinkAt,omitempty"`
	// Style is "plain" or "skilled", the default.
	Style string `json:"style,omitempty"`
	// YieldAt is like FleeAt, and comes before it.
	YieldAt int `json:"yieldAt,omitempty"`
	// Hold keeps them where they stand.
	Hold bool `json:"hold,omitempty"`
	// Hunt is the id of whom they go for first, and Guard of whom they stay by.
	Hunt  string `json:"hunt,omitempty"`
	Guard string `json:"guard,omitempty"`
}

// Simulation is what many trials came to. Give Seed to Replay to see one of them.
type Simulation struct {
	Trials     int                 `json:"trials"`
	Seed       string              `json:"seed"`
	Wins       map[string]Interval `json:"wins"`
	Draws      int                 `json:"draws"`
	Unfinished int                 `json:"unfinished"`
	Rounds     Rounds              `json:"rounds"`
	Combatants map[string]Fate     `json:"combatants"`
	Sides      map[string]SideFate `json:"sides"`
	Ignored    []Ignored           `json:"ignored"`
}

// Ignored is something of a combatant's that played no part, because Fray cannot play it.
type Ignored struct {
	Combatant string `json:"combatant"`
	What      string `json:"what"`
}

// Interval is a share of trials, with its 95% interval.
type Interval struct {
	P    float64 `json:"p"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Rounds is how long trials took. Histogram[n] counts those that ended in round n.
type Rounds struct {
	Mean      float64 `json:"mean"`
	Histogram []int   `json:"histogram"`
}

// Fate is how one combatant ended the trials, as shares of them.
type Fate struct {
	Dropped    float64 `json:"dropped"`
	Dead       float64 `json:"dead"`
	Fled       float64 `json:"fled"`
	MeanDamage float64 `json:"meanDamage"`
	// Down is unconscious or dead. Dying is with an ally active: without one they count as Dead.
	Down  float64 `json:"down"`
	Dying float64 `json:"dying"`
	// Fell is of being unconscious or dead at any time.
	Fell float64 `json:"fell"`
	// TurnsLost is the mean of those in which they were in the fight and could not act.
	TurnsLost float64 `json:"turnsLost"`
	// Did is commonest first.
	Did []Deed `json:"did"`
}

// Deed is a command that someone gave Mean times a fight. With is the id of the gear that it named, if any.
type Deed struct {
	Type  string  `json:"type"`
	With  string  `json:"with,omitempty"`
	Label string  `json:"label"`
	Mean  float64 `json:"mean"`
}

// SideFate is how a side ended the trials, as shares of them.
type SideFate struct {
	// Down and Dead are of at least one of them.
	Down float64 `json:"down"`
	Dead float64 `json:"dead"`
	// A side with nobody left in the fight Fled if anyone got away, and else Fell.
	Fled float64 `json:"fled"`
	Fell float64 `json:"fell"`
}

// Advice is what whoever must act or answer can do, best first. Actor is empty when nobody must.
type Advice struct {
	Actor    string         `json:"actor"`
	Revision int            `json:"revision"`
	Options  []AdviceOption `json:"options"`
	WaysOut  []WayOut       `json:"waysOut"`
}

// WayOut is a command to flee, hide, talk or yield, with the exact chance that it works.
type WayOut struct {
	Command Command `json:"command"`
	Label   string  `json:"label"`
	Chance  float64 `json:"chance"`
}

// AdviceOption is a command, with the chance that its side wins after it.
type AdviceOption struct {
	Command Command  `json:"command"`
	Label   string   `json:"label"`
	Win     Interval `json:"win"`
	// Dead is the chance that one more of the side dies.
	Dead float64 `json:"dead"`
	// Best is set on the first and, unless nothing wins, on those that the trials cannot tell from it by Win.
	Best bool `json:"best"`
}

// Balanced is what a search for a balanced fight found.
type Balanced struct {
	// Candidates are closest to the wanted chance first. Reached is whether the first is within 5 points of it.
	Candidates []Candidate `json:"candidates"`
	Reached    bool        `json:"reached"`
	// Vary lists the entries of the setup that each roster's Counts are for.
	Vary []int `json:"vary"`
	// Curve has rosters in the setup's own proportions, smallest first. They have no Setup.
	Curve []Candidate `json:"curve"`
}

// Candidate is a roster that was tried. Dead is the chance that at least one of the side dies.
type Candidate struct {
	Setup  json.RawMessage `json:"setup,omitempty"`
	Counts []int           `json:"counts"`
	Win    Interval        `json:"win"`
	Dead   float64         `json:"dead"`
	// Toughness is the percentage of their maximum that the foes have in Setup, or 0 if they are as they were.
	Toughness int `json:"toughness,omitempty"`
	// Begin and Tactics are the call's, with the names that they have in Setup.
	Begin   Command   `json:"begin,omitempty"`
	Tactics []Tactics `json:"tactics,omitempty"`
}

// Stage is one fight of a series. The first has the side in it, and the others only whom they meet.
type Stage struct {
	// Setup is JSON text, or a value that marshals to it.
	Setup any     `json:"setup"`
	Begin Command `json:"begin,omitempty"`
	// Rest is the hours that follow it.
	Rest int `json:"rest,omitempty"`
	// Tactics come after those of the whole series.
	Tactics []Tactics `json:"tactics,omitempty"`
}

// Series is what many trials of fights in a row came to. Every chance is over all trials.
type Series struct {
	Trials int           `json:"trials"`
	Seed   string        `json:"seed"`
	Wins   Interval      `json:"wins"`
	Dead   float64       `json:"dead"`
	Stages []StageResult `json:"stages"`
}

// StageResult is how the side fared in one Stage.
type StageResult struct {
	Reached float64 `json:"reached"`
	Won     float64 `json:"won"`
	// Dead is the chance that one of them has died by its end, and Health the mean share of theirs that they bring to it.
	Dead   float64 `json:"dead"`
	Health float64 `json:"health"`
}
