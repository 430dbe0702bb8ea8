package play

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// live is live play's table. Dice come from those already rolled for this command, then from those typed in,
// and then from the stream or a question.
type live struct {
	ask.RolledOut
	// state is nil for a roll outside any fight.
	state  *encounter.State
	stream dice.Stream
	// rolled holds every die of the command so far, of which next have been used on this run.
	rolled []ask.Face
	next   int
	spare  []save.Typed
	// granted is how many dice the engine has been told to roll for the table.
	granted int
	// finishing is set while it rolls the rest of a roll that it was given a part of.
	finishing bool
	// part is the place, among several targets, of the one that a question stopped it at.
	part int

	by      *roster.Combatant
	purpose string
	pool    ask.Pool
	faces   []ask.Face
}

func (t *live) start(r ask.Roller, pool ask.Pool) {
	t.by, t.purpose, t.pool, t.faces, t.finishing = t.state.Get(r.By), r.Purpose, pool, t.faces[:0], false
}

func (t *live) Face(sides, left int) int {
	if t.next == len(t.rolled) {
		t.rolled = append(t.rolled, t.fresh(sides, left))
	}
	face := t.replay(sides)
	t.faces = append(t.faces, ask.Face{Sides: sides, Face: face.Face, Kept: true, Typed: face.Typed})
	return face.Face
}

func (t *live) replay(sides int) ask.Face {
	face := t.rolled[t.next]
	t.next++
	if face.Sides != sides || sides != ask.Picked && !dice.Fits(sides, face.Face) {
		ask.Must(messages.Invalid("dice", "roll.unfit"))
	}
	return face
}

func (t *live) fresh(sides, left int) ask.Face {
	atTable := t.state != nil && t.state.RollerOf(t.by) == "table"
	switch {
	case t.state != nil && t.state.Offstage != nil && (len(t.spare) == 0 || t.spare[0].By.Player):
		// Only dice that the GM gave in advance can have been meant for someone hidden.
	case t.granted > 0:
		t.granted, t.finishing = t.granted-1, t.pool.Edge != 0
	case t.finishing:
	case len(t.spare) > 0:
		die := t.spare[0]
		t.spare = t.spare[1:]
		if die.By.Player && (t.by == nil || !atTable || !slices.Contains(die.By.Controls, t.by.ID)) {
			ask.Must(messages.Refused("dice", "why.othersDice"))
		}
		if err := ask.CheckFace(sides, die.Face); err != nil && die.By.Player && t.next > len(t.faces) {
			ask.Must(misfit())
		} else {
			ask.Must(err)
		}
		return ask.Face{Sides: sides, Face: die.Face, Typed: true}
	case atTable && t.Asks(t.by.KeyOrGM(), "roll"):
		t.Ask(t.rollQuestion(left, sides))
	}
	return ask.Face{Sides: sides, Face: t.stream.Face(sides, left)}
}

// rollQuestion asks for one pool at a time, and says why when there are two.
func (t *live) rollQuestion(count, sides int) *ask.Question {
	die := strconv.Itoa(sides)
	if sides == dice.Fate {
		die = "F"
	}
	text := messages.Say("ask.roll",
		messages.Text(strconv.Itoa(count)+"d"+die).As("dice"), messages.Say(t.purpose).As("purpose"))
	if t.pool.Edge != 0 {
		text.Str = "ask.rollTwice"
		text.Items = append(text.Items,
			messages.Int(1+len(t.faces)/int(t.pool.Count)).As("nth"), messages.Int(int(t.pool.Edge)).As("edge"))
	}
	return &ask.Question{
		Kind: "roll", By: t.by.KeyOrGM(), Count: count, Sides: sides, Text: text,
		Options: []ask.Option{{Label: messages.Say("answer.engineRolls")}},
	}
}

func (t *live) Die(r ask.Roller, sides int) int {
	t.start(r, ask.Pool{})
	return t.Face(sides, 1)
}

func (t *live) Aside(r ask.Roller, sides int) int { return t.Die(r, sides) }

func (t *live) Pool(r ask.Roller, pool ask.Pool) int {
	t.start(r, pool)
	total, second := pool.Roll(t)
	for i := range t.faces {
		t.faces[i].Kept = second == (i >= int(pool.Count))
	}
	return total
}

func (t *live) Dice(r ask.Roller, expr *dice.Expr) int {
	t.start(r, ask.Pool{})
	return t.roll(expr).Total
}

func (t *live) roll(expr *dice.Expr) dice.Result {
	result := expr.Roll(t)
	for i, die := range result.Dice {
		t.faces[i].Kept = die.Kept
	}
	return result
}

func (t *live) Pick(n int) int {
	if t.next == len(t.rolled) {
		t.rolled = append(t.rolled, ask.Face{Sides: ask.Picked, Face: t.stream.Die(n) - 1})
	}
	return t.replay(ask.Picked).Face % n
}

// Asks is true unless the engine answers for creatures, and this is one.
func (t *live) Asks(by int, _ string) bool {
	c := t.state.Get(by)
	return c == nil || c.Player || !t.state.Settings.EngineAnswers
}

func (t *live) Ask(q *ask.Question) *ask.Option { panic(ask.Stop{Question: q.Worded()}) }

func (t *live) Faces() []ask.Face { return t.faces }

// misfit is all that a player is told of dice beyond their first roll. Which dice came next would say whether it hit.
func misfit() error {
	return messages.Invalid("dice", "roll.mismatch")
}

// leftOver refuses typed dice that the rules never called for.
func (t *live) leftOver() error {
	if len(t.spare) == 0 {
		return nil
	}
	if t.spare[0].By.Player {
		return misfit()
	}
	used := 0
	for _, face := range t.rolled {
		if face.Typed {
			used++
		}
	}
	return messages.Invalid("dice", "roll.tooMany", messages.Num("used", used), messages.Num("n", len(t.spare)))
}
