package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var optionFields = []*schema.Field{
	{Name: "fightProne", Type: schema.Boolean, Default: "false", House: true},
	{Name: "pronePenalty", Type: schema.Integer, Default: "4", House: true},
	{Name: "unarmedDamage", Type: schema.Dice, Default: `"1d2"`, House: true},
	{Name: "leastDamage", Type: schema.Integer, Default: "1", House: true},
	{Name: "kickDamage", Type: schema.Dice, Default: `"1d4"`, House: true},
	{Name: "bashMargin", Type: schema.Integer, Default: "5", House: true},
	{Name: "strengthResistsTrip", Type: schema.Boolean, Default: "true", House: true},
	{Name: "respiteTurns", Type: schema.Integer, Default: "1", House: true},
	{Name: "aidLimit", Type: schema.Integer, Default: "1", House: true},
	{Name: "rescueTarget", Type: schema.Integer, Default: "10", House: true},
	{Name: "fleeTarget", Type: schema.Integer, Default: "10", House: true},
	{Name: "reach", Type: schema.Integer, Default: "10", House: true, Advanced: true},
	{Name: "speed", Type: schema.Integer, Default: "15", House: true, Advanced: true},
	{
		Name: "restHealing", Key: "option.restHealing", Type: schema.Integer, Max: 100, Default: "15",
		House: true, Advanced: true,
	},
	{Name: "restRecovery", Type: schema.Integer, Max: 100, Default: "25", House: true, Advanced: true},
	{Name: "craftsmanship", Type: schema.Map, Default: `{"adequate":5}`, House: true, Advanced: true,
		Item: &schema.Field{Name: "bonus", Type: schema.Integer, Signed: true}},
	{
		Name:     "critical",
		Type:     schema.Object,
		Fields:   criticalFields("20", "2", "0"),
		Default:  "{}",
		House:    true,
		Advanced: true,
	},
	{Name: "fumbles", Type: schema.List, Min: 1, Max: 100, House: true, Advanced: true,
		Default: `[{"effect":"dropWeapon"},{"effect":"offBalance","amount":2},{"effect":"fall"},` +
			`{"effect":"poorAim","amount":2},{"effect":"hurtSelf","amount":1},{"effect":"loseTurn"}]`,
		Item: schema.Row("fumble",
			&schema.Field{Name: "effect", Type: schema.Choice, Choices: fumbleNames, Required: true},
			&schema.Field{Name: "amount", Type: schema.Integer},
			&schema.Field{Name: "text", Type: schema.Text})},
	{Name: "blowWords", Type: schema.List, Min: 1, Max: 100, House: true, Advanced: true,
		Default: `[{"from":0,"word":"glances off"},{"from":1,"word":"scratches"},{"from":3,"word":"grazes"},` +
			`{"from":5,"word":"hits"},{"from":7,"word":"injures"},{"from":9,"word":"wounds"},` +
			`{"from":13,"word":"mauls"},{"from":21,"word":"savages"},{"from":30,"word":"maims"},` +
			`{"from":40,"word":"devastates"},{"from":60,"word":"obliterates"}]`,
		Item: schema.Row("word",
			&schema.Field{Name: "from", Type: schema.Integer, Required: true},
			&schema.Field{Name: "word", Type: schema.Text, Required: true})},
	{Name: "waysBack", Type: schema.List, Max: 100, House: true, Advanced: true,
		Default: `[{"name":"first aid","by":"ally","rounds":10,"health":1},` +
			`{"name":"healing","by":"healing","rounds":30},{"name":"raising","by":"gm","health":1,"afterDeath":true}]`,
		Item: schema.Row("way",
			&schema.Field{Name: "name", Type: schema.Text, Required: true},
			&schema.Field{Name: "by", Type: schema.Choice, Choices: []string{"ally", "healing", "gm"}, Required: true},
			&schema.Field{Name: "rounds", Type: schema.Integer},
			&schema.Field{Name: "health", Type: schema.Integer, Min: 1},
			&schema.Field{Name: "afterDeath", Type: schema.Boolean})},
	{
		Name:     "wearPlaces",
		Type:     schema.List,
		Min:      1,
		Max:      100,
		Default:  `["head","body","body","body","arms","legs"]`,
		House:    true,
		Advanced: true,
		Item:     &schema.Field{Name: "place", Type: schema.Choice, Choices: pieceNames[:shield]},
	},
	{Name: "wearDie", Type: schema.Integer, Min: 1, Max: 1000, Default: "6", House: true, Advanced: true},
	{Name: "armorDurability", Type: schema.Integer, Min: 1, Default: "10", House: true, Advanced: true},
	{Name: "shieldDurability", Type: schema.Integer, Min: 1, Default: "10", House: true, Advanced: true},
	{Name: "brokenShare", Type: schema.Integer, Max: 100, Default: "25", House: true, Advanced: true},
}

// optionWords are those that the default tables store. They are translated when they are shown.
var optionWords = []string{
	"glances off", "scratches", "grazes", "hits", "injures", "wounds", "mauls", "savages", "maims", "devastates",
	"obliterates", "first aid", "healing", "raising",
}

func optionWord(stored string) messages.Value {
	return roster.NameLabel(stored, slices.Contains(optionWords, stored))
}

var rulings = []string{
	"equalHits", "prone", "armorShare", "feats", "thrown", "moves", "abilities", "gettingOut", "falling", "spoils",
	"resuming", "durations",
}

type critical struct {
	from, times, plus int
	label             messages.Value
}

func criticalOf(v *schema.Value, usual critical) critical {
	it := critical{
		from:  v.IntOr("from", usual.from),
		times: v.IntOr("times", usual.times),
		plus:  v.IntOr("plus", usual.plus),
	}
	// The label is in words, so that its numbers are not taken for terms of the sum. Older saves give it "plus".
	it.label = messages.Say("tharsis.reason.critical", messages.Num("times", it.times), messages.Num("bonus", it.plus))
	return it
}

type options struct {
	fightProne, strengthResistsTrip bool

	unarmed, kick *ask.Amount
	critical      critical
	fumbles       []fumble
	places        []int
	waysBack      []wayBack
	blowWords     []events.Grade
	// lastChance is the rounds after which the dying are dead, or -1 for never.
	lastChance int

	pronePenalty, leastDamage, bashMargin, rescueTarget, fleeTarget int
	wearDie, armorDurability, shieldDurability, brokenShare         int
	respiteTurns, aidLimit                                          int
	reach, speed, restHealing, restRecovery                         int
}

func (f *fight) ReadOptions() error {
	v := f.Options
	o := &options{
		fightProne:       v.Bool("fightProne"),
		unarmed:          ask.AmountOf(v, "unarmedDamage"),
		kick:             ask.AmountOf(v, "kickDamage"),
		critical:         criticalOf(v.Get("critical"), critical{}),
		lastChance:       -1,
		pronePenalty:     v.Int("pronePenalty"),
		leastDamage:      v.Int("leastDamage"),
		bashMargin:       v.Int("bashMargin"),
		rescueTarget:     v.Int("rescueTarget"),
		fleeTarget:       v.Int("fleeTarget"),
		wearDie:          v.Int("wearDie"),
		armorDurability:  v.Int("armorDurability"),
		shieldDurability: v.Int("shieldDurability"),
		brokenShare:      v.Int("brokenShare"),
		reach:            v.Int("reach"),
		speed:            v.Int("speed"),
		restHealing:      v.Int("restHealing"),
		restRecovery:     v.Int("restRecovery"),

		strengthResistsTrip: v.Bool("strengthResistsTrip"),
		respiteTurns:        v.Int("respiteTurns"),
		aidLimit:            v.Int("aidLimit"),
	}
	for i, item := range v.Get("fumbles").List() {
		effect := slices.Index(fumbleNames, item.Text("effect"))
		if needs := effect == offBalance || effect == poorAim || effect == hurtSelf; needs != item.Has("amount") {
			return messages.Invalid(schema.Index("fumbles", i)+".amount", "tharsis.why.fumbleAmount")
		}
		o.fumbles = append(o.fumbles, fumble{effect, item.Int("amount"), item.Text("text")})
	}
	for _, item := range v.Get("wearPlaces").List() {
		o.places = append(o.places, slices.Index(pieceNames, item.Str))
	}
	f.options = o
	return fault.First(o.readWaysBack(v.Get("waysBack").List()), o.readWords(v.Get("blowWords").List()))
}

func (o *options) readWaysBack(list []*schema.Value) error {
	for i, item := range list {
		way := wayBack{
			name: item.Text("name"), label: optionWord(item.Text("name")), by: item.Text("by"),
			rounds: item.IntOr("rounds", -1), health: item.IntOr("health", 1), afterDeath: item.Bool("afterDeath"),
		}
		switch path := schema.Index("waysBack", i); {
		case way.by == "healing" && (way.afterDeath || item.Has("health")):
			return messages.Invalid(path+".by", "tharsis.why.healingWay")
		case slices.ContainsFunc(o.waysBack, func(w wayBack) bool { return w.name == way.name }):
			return messages.Invalid(path+".name", "tharsis.why.wayTwice")
		case !way.afterDeath:
			o.lastChance = max(o.lastChance, way.rounds)
		}
		o.waysBack = append(o.waysBack, way)
	}
	return nil
}

// readWords reads the verbs for a blow, by its damage (T20).
func (o *options) readWords(list []*schema.Value) error {
	for i, item := range list {
		if i > 0 && item.Int("from") <= list[i-1].Int("from") {
			return messages.Invalid(schema.Index("blowWords", i)+".from", "tharsis.why.wordOrder")
		}
		o.blowWords = append(o.blowWords, events.Grade{From: item.Int("from"), Word: optionWord(item.Text("word"))})
	}
	return nil
}
