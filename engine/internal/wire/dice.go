package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

var (
	seedField   = &schema.Field{Name: "seed", Type: schema.Text, Max: schema.MaxNote}
	rollOptions = []*schema.Field{seedField, command.DiceField}
)

// Roll rolls notation outside any fight.
func Roll(notation string, c Call) (string, error) {
	expr, notationErr := dice.Parse(notation)
	options, optionsErr := c.read(rollOptions)
	if err := fault.First(notationErr, optionsErr); err != nil {
		return "", err
	}
	var typed []int
	for _, face := range options.Get("dice").List() {
		typed = append(typed, face.Num)
	}
	roll, err := play.RollDice(expr, cmp.Or(options.Text("seed"), c.Entropy), typed)
	if err != nil {
		return "", err
	}
	var w jsontext.Writer
	w.Reserve(64 + len(roll.Text) + 48*len(roll.Dice))
	new(events.Dice(roll.Dice)).Write(w.Object().Key("total").Int(roll.Total).Key("dice"), nil)
	return w.Key("text").Text(roll.Text).EndObject().String(), nil
}

// Distribution returns the exact chance of each total of some notation.
func Distribution(notation string) (string, error) {
	expr, err := dice.Parse(notation)
	if err != nil {
		return "", err
	}
	d, err := expr.Distribution()
	if err != nil {
		return "", err
	}
	var w jsontext.Writer
	w.Object().
		Key("min").
		Int(d.Totals[0]).
		Key("max").
		Int(d.Totals[len(d.Totals)-1]).
		Key("mean").
		Float(d.Mean()).
		Key("totals").
		List()
	for i, total := range d.Totals {
		chance(w.Object().Key("total").Int(total), odds.ChanceOf(d.Weights[i], d.Whole))
	}
	w.EndList()
	if d.LeftOut.Sign() > 0 {
		chance(w.Key("cutOff").Object().Key("depth").Int(d.Depth), odds.ChanceOf(d.LeftOut, d.Whole))
	}
	return w.EndObject().String(), nil
}

// chance finishes an object with the members p and exact.
func chance(w *jsontext.Writer, c odds.Chance) {
	w.Key("p").Float(c.P).Key("exact").Text(c.Exact).EndObject()
}

func (w writer) rows(key, amount string, rows []odds.Row) {
	w.Key(key).List()
	for _, row := range rows {
		chance(w.Object().Key(amount).Int(row.Amount), row.Chance)
	}
	w.EndList()
}

func (w writer) odds(o *outlook.Odds) {
	chance(w.Object().Key("hit").Object(), o.Hit)
	chance(w.Key("drop").Object(), o.Drop)
	w.rows("damage", "amount", o.Damage)
	w.Key("meanDamage").Float(o.MeanDamage)
	w.rows("backfire", "amount", o.Backfire)
	if o.Totals != nil {
		w.rows("totals", "total", o.Totals)
	}
	if o.CutOff != nil {
		chance(w.Key("cutOff").Object(), *o.CutOff)
	}
	w.Key("kind").Text(o.Kind).SomeText("target", o.Taker)
	if o.Targets != nil {
		w.Key("targets").Object()
		for i := range o.Targets {
			w.Key(o.Targets[i].ID)
			w.odds(&o.Targets[i].Odds)
		}
		w.EndObject()
	}
	w.EndObject()
}
