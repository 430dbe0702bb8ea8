package engine

import "encoding/json"

// Command is a command by its JSON fields: Command{"type": "attack", "actor": "mara", "target": "bandit"}.
type Command map[string]any

// Result is what a command came to.
type Result struct {
	Events []Event `json:"events"`
	// Question is set when the command waits for an answer.
	Question *Question `json:"question,omitempty"`
	Revision int       `json:"revision"`
	// Duplicate is set when the command's ID had been applied already.
	Duplicate bool `json:"duplicate,omitempty"`
}

// Event is something that happened.
type Event struct {
	Type     string
	Revision int
	Text     string
	// Data is the whole event, with the fields of its type.
	Data map[string]any
}

// UnmarshalJSON reads an event of any type.
func (e *Event) UnmarshalJSON(text []byte) error {
	*e = Event{}
	err := json.Unmarshal(text, &e.Data)
	revision, _ := e.Data["revision"].(float64)
	e.Revision = int(revision)
	e.Type, _ = e.Data["type"].(string)
	e.Text, _ = e.Data["text"].(string)
	return err
}

// MarshalJSON writes the event as the engine gave it.
func (e Event) MarshalJSON() ([]byte, error) { return json.Marshal(e.Data) }

// Question is a choice or a roll that a command waits for.
type Question struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	// By is a combatant's id, "gm", or empty for someone hidden.
	By      string   `json:"by"`
	Text    string   `json:"text"`
	Options []Choice `json:"options"`
	Default Command  `json:"default"`
	// Dice is what a roll wants.
	Dice *Wanted `json:"dice,omitempty"`
}

// Choice is one answer to a Question.
type Choice struct {
	Label  string  `json:"label"`
	Answer Command `json:"answer"`
}

// Wanted is the dice that a Question asks for.
type Wanted struct {
	Count int  `json:"count"`
	Sides int  `json:"sides"`
	Fate  bool `json:"fate,omitempty"`
}

// View is a fight as one seat may see it. Turn and Winner are empty when there is none.
type View struct {
	Rules      string          `json:"rules"`
	Revision   int             `json:"revision"`
	Begun      bool            `json:"begun"`
	Round      int             `json:"round"`
	Seconds    int             `json:"seconds"`
	Clock      int             `json:"clock"`
	Turn       string          `json:"turn"`
	ShownTurn  string          `json:"shownTurn"`
	Order      []string        `json:"order"`
	Over       bool            `json:"over"`
	Winner     string          `json:"winner"`
	Question   *Question       `json:"question"`
	Roller     string          `json:"roller"`
	Options    json.RawMessage `json:"options"`
	Combatants []Combatant     `json:"combatants"`
}

// Combatant is someone in a View. Damage, MaxDamage and Sheet are nil for another side's.
type Combatant struct {
	ID         string         `json:"id"`
	Name       string         `json:"name"`
	Side       string         `json:"side"`
	Status     string         `json:"status"`
	Damage     *int           `json:"damage"`
	MaxDamage  *int           `json:"maxDamage"`
	Conditions []Condition    `json:"conditions"`
	Player     bool           `json:"player"`
	Hidden     bool           `json:"hidden"`
	Neutral    bool           `json:"neutral"`
	Roller     string         `json:"roller"`
	Facts      []Fact         `json:"facts"`
	Sheet      map[string]any `json:"sheet"`
	// Label and SideLabel are the name and the side to show. BasedOn is the preset whose names they have.
	Label     string `json:"label"`
	SideLabel string `json:"sideLabel"`
	BasedOn   string `json:"basedOn,omitempty"`
	// At is their place on the map in feet, Size their feet across, and Arrives the round in which they are still to join.
	At      []int `json:"at,omitempty"`
	Size    int   `json:"size,omitempty"`
	Arrives int   `json:"arrives,omitempty"`
	// Floor is the storey of the map that they are on.
	Floor int `json:"floor,omitempty"`
	// Distance is the feet from whoever else has the turn, if both are on the map and on one floor.
	Distance *int `json:"distance,omitempty"`
	// The rest is shown only where Sheet is. Movement is the feet left to whoever has the turn, and Pending the
	// damage that a command which waits on a question has dealt so far.
	Meta     json.RawMessage `json:"meta,omitempty"`
	Traits   []Trait         `json:"traits,omitempty"`
	Movement int             `json:"movement,omitempty"`
	Pending  int             `json:"pending,omitempty"`
}

// Trait is one that someone has, in words. Uses is 0 if it is not limited.
type Trait struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Uses  int    `json:"uses,omitempty"`
	Left  int    `json:"left,omitempty"`
}

// Condition is one that someone bears. With no Rounds it lasts until ended.
type Condition struct {
	Name           string `json:"name"`
	Rounds         int    `json:"rounds,omitempty"`
	UntilFightEnds bool   `json:"untilFightEnds,omitempty"`
	Source         string `json:"source,omitempty"`
	Amount         int    `json:"amount,omitempty"`
	Slow           bool   `json:"slow,omitempty"`
}

// Fact is something worth showing about a combatant, such as their Defense.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Action is a command that is legal now.
type Action struct {
	Type  string `json:"type"`
	Label string `json:"label"`
	Help  string `json:"help"`
	Group string `json:"group"`
	// Role says what it is for, in words that fit every game.
	Role  string `json:"role,omitempty"`
	Actor string `json:"actor,omitempty"`
	// Command is accepted as it stands, or with any of Targets as its "target".
	Command Command  `json:"command"`
	Targets []string `json:"targets,omitempty"`
	// Fields describes what else it takes.
	Fields json.RawMessage `json:"fields"`
	// Odds is whether Fight.Odds answers for it.
	Odds bool `json:"odds"`
	// Reason is set on an action that a rule forbids, and Refused are those whom a rule keeps it from.
	Reason  string    `json:"reason,omitempty"`
	Refused []Refusal `json:"refused,omitempty"`
	// MaxTargets is set when it takes several "targets", and Radius when it is aimed at a point "at".
	MaxTargets int `json:"maxTargets,omitempty"`
	Radius     int `json:"radius,omitempty"`
	// On the map, Reach is how far it carries, if there is a limit, and Distances how far off everyone is, by id.
	Reach     int            `json:"reach,omitempty"`
	Distances map[string]int `json:"distances,omitempty"`
	// Hostile is set when it is meant for an enemy. Approaches then lead toward those who are out of reach, nearest first.
	Hostile    bool       `json:"hostile,omitempty"`
	Approaches []Approach `json:"approaches,omitempty"`
	// Steps are where a move could lead, by id.
	Steps map[string]Step `json:"steps,omitempty"`
	// With the option At, Feet is how far off its point is, and Caught whom an area would catch there.
	Feet   int      `json:"feet,omitempty"`
	Caught []string `json:"caught,omitempty"`
}

// Approach is a move of so many Feet toward an enemy. Reaches is whether the Action can then be aimed at them.
type Approach struct {
	Target  string `json:"target"`
	To      []int  `json:"to"`
	Feet    int    `json:"feet"`
	Reaches bool   `json:"reaches"`
}

// Step is where the movement that is left leads, straight toward someone and straight away from them.
type Step struct {
	Toward []int `json:"toward,omitempty"`
	Away   []int `json:"away,omitempty"`
}

// Refusal is why an Action cannot be aimed at someone.
type Refusal struct {
	Target string `json:"target"`
	Reason string `json:"reason"`
}

// Chance is a probability, and the same as a fraction in lowest terms.
type Chance struct {
	P     float64 `json:"p"`
	Exact string  `json:"exact"`
}

// AmountChance is the chance of one amount of damage.
type AmountChance struct {
	Amount int `json:"amount"`
	Chance
}

// TotalChance is the chance of one total.
type TotalChance struct {
	Total int `json:"total"`
	Chance
}

// Odds are the exact chances of a command.
type Odds struct {
	Hit        Chance         `json:"hit"`
	Drop       Chance         `json:"drop"`
	Damage     []AmountChance `json:"damage"`
	MeanDamage float64        `json:"meanDamage"`
	Backfire   []AmountChance `json:"backfire"`
	// Totals is for a check against a number.
	Totals []TotalChance `json:"totals,omitempty"`
	// CutOff is the share of an exploding die's outcomes that Damage leaves out.
	CutOff *Chance `json:"cutOff,omitempty"`
	// Kind is "attack", "check", or "backfire" for a reaction to a blow that has already missed.
	Kind string `json:"kind"`
	// Target is set when a rescuer would take the blow, and Targets when it is aimed at several.
	Target  string          `json:"target,omitempty"`
	Targets map[string]Odds `json:"targets,omitempty"`
}

// Die is one die of a Roll.
type Die struct {
	Sides int  `json:"sides"`
	Face  int  `json:"face"`
	Kept  bool `json:"kept"`
	Typed bool `json:"typed,omitempty"`
	Fate  bool `json:"fate,omitempty"`
}

// Roll is some notation, rolled.
type Roll struct {
	Total int    `json:"total"`
	Dice  []Die  `json:"dice"`
	Text  string `json:"text"`
}

// Distribution is the exact chance of each total of some notation.
type Distribution struct {
	Min    int           `json:"min"`
	Max    int           `json:"max"`
	Mean   float64       `json:"mean"`
	Totals []TotalChance `json:"totals"`
	CutOff *CutOff       `json:"cutOff,omitempty"`
}

// CutOff is the share of rolls in which some die explodes more than Depth times, which Totals leaves out.
type CutOff struct {
	Depth int `json:"depth"`
	Chance
}
