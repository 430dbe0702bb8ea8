package play

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/encounter"
	"github.com/fray-engine/fray/engine/internal/messages"
	"github.com/fray-engine/fray/engine/internal/roster"
	"github.com/fray-engine/fray/engine/internal/save"
	"github.com/fray-engine/fray/engine/internal/table"
)

// live is live play's table. Dice come from those already rolled for this command, then from those typed in,
// and then from the stream or a question.
type live struct {
	table.RolledOut
	// state is nil for a roll outside any fight.
	state  *encounter.State
	stream dice.Stream
	// rolled holds every die of the command so far, of which next have been used on this run.
	rolled []table.Face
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
	pool    table.Pool
	faces   []table.Face
}

func (t *live) start(r table.Roller, pool table.Pool) {
	t.by, t.purpose, t.pool, t.faces, t.finishing = t.state.Get(r.By), r.Purpose, pool, t.faces[:0], false
}

func (t *live) Face(sides, left int) int {
	if t.next == len(t.rolled) {
		t.rolled = append(t.rolled, t.fresh(sides, left))
	}
	face := t.replay(sides)
	t.faces = append(t.faces, table.Face{Sides: sides, Face: face.Face, Kept: true, Typed: face.Typed})
	return face.Face
}

func (t *live) replay(sides int) table.Face {
	face := t.rolled[t.next]
	t.next++
	if face.Sides != sides || sides != table.Picked && !dice.Fits(sides, face.Face) {
		table.Must(messages.Invalid("dice", "roll.unfit"))
	}
	return face
}

func (t *live) fresh(sides, left int) table.Face {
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
			table.Must(messages.Refused("dice", "why.othersDice"))
		}
		if err := table.CheckFace(sides, die.Face); err != nil && die.By.Player && t.next > len(t.faces) {
			table.Must(misfit())
		} else {
			table.Must(err)
		}
		return table.Face{Sides: sides, Face: die.Face, Typed: true}
	case atTable && t.Asks(t.by.KeyOrGM(), "roll"):
		t.Ask(t.rollQuestion(left, sides))
	}
	return table.Face{Sides: sides, Face: t.stream.Face(sides, left)}
}

// rollQuestion asks for one pool at a time, and says why when there are two.
func (t *live) rollQuestion(count, sides int) *table.Question {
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
	return &table.Question{
		Kind: "roll", By: t.by.KeyOrGM(), Count: count, Sides: sides, Text: text,
		Options: []table.Option{{Label: messages.Say("answer.engineRolls")}},
	}
}

func (t *live) Die(r table.Roller, sides int) int {
	t.start(r, table.Pool{})
	return t.Face(sides, 1)
}

func (t *live) Aside(r table.Roller, sides int) int { return t.Die(r, sides) }

func (t *live) Pool(r table.Roller, pool table.Pool) int {
	t.start(r, pool)
	total, second := pool.Roll(t)
	for i := range t.faces {
		t.faces[i].Kept = second == (i >= int(pool.Count))
	}
	return total
}

func (t *live) Dice(r table.Roller, expr *dice.Expr) int {
	t.start(r, table.Pool{})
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
		t.rolled = append(t.rolled, table.Face{Sides: table.Picked, Face: t.stream.Die(n) - 1})
	}
	return t.replay(table.Picked).Face % n
}

// Asks is true unless the engine answers for creatures, and this is one.
func (t *live) Asks(by int, _ string) bool {
	c := t.state.Get(by)
	return c == nil || c.Player || !t.state.Settings.EngineAnswers
}

func (t *live) Ask(q *table.Question) *table.Option { panic(table.Stop{Question: q}) }

func (t *live) Faces() []table.Face { return t.faces }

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
