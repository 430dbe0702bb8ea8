package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var scoreItem = &schema.Field{Name: "trait", Key: scoreKey, Type: schema.Choice, Choices: scoreNames}

var optionFields = []*schema.Field{
	{Name: "disadvantage", Type: schema.Choice, Choices: []string{"twice", "flat"}, Default: `"twice"`},
	{Name: "inWater", Type: schema.Boolean, Default: "false"},
	{Name: "unlistedStat", Type: schema.Integer, Signed: true, Default: "0", House: true},
	{Name: "unarmedBonus", Type: schema.Integer, Signed: true, Default: "0", House: true},
	{Name: "closeRange", Type: schema.Integer, Default: "10", House: true},
	{Name: "longRange", Type: schema.Integer, Default: "60", House: true},
	{Name: "physical", Type: schema.List, Item: scoreItem, House: true, Advanced: true,
		Default: `["tough","nimble","throwdown","sneaky","performance","craft"]`},
	{Name: "mental", Type: schema.List, Item: scoreItem, House: true, Advanced: true,
		Default: `["competence","spirit","investigate","leadership","medic","nature","social","stardew","tech"]`},
	{Name: "sight", Type: schema.List, Item: scoreItem, House: true, Advanced: true,
		Default: `["investigate","medic","craft","tech"]`},
	{Name: "dyingHarm", Type: schema.Integer, Default: "1", House: true},
	{Name: "dyingTarget", Type: schema.Integer, Default: "10", House: true},
	{Name: "medicMinutes", Type: schema.Integer, Default: "60", House: true},
	// Saves and setups hold this, though rest alone heals nothing (G20).
	{Name: "restHealing", Type: schema.Integer, Ignored: true},
	{Name: "subdueShort", Type: schema.Integer, Min: 1, Default: "1", House: true},
	{Name: "propsBonus", Type: schema.Integer, Signed: true, Default: "1", House: true},
	{Name: "grappleTarget", Type: schema.Integer, Default: "8", House: true},
	{Name: "toughResistsGrapple", Type: schema.Boolean, Default: "true", House: true},
	{Name: "respiteTurns", Type: schema.Integer, Default: "1", House: true},
	{Name: "naturalIsSmall", Type: schema.Boolean, Default: "true", House: true},
	{Name: "knockBackFeet", Type: schema.Integer, Min: 1, Default: "10", House: true},
	{Name: "poisonHarm", Type: schema.Integer, Min: 1, Default: "1", House: true},
}

var rulings = []string{
	"edges", "helping", "order", "declaring", "reach", "causes", "surprise", "cannotReact", "groupAttack", "heavyArmor",
	"backfire", "lowerHarm", "waking", "notFighting", "resuming", "durations", "frenzy", "grappling", "standing",
	"weakening", "pushing", "casting", "halving", "devices", "linking", "drowning",
}

type options struct {
	flat, inWater, naturalIsSmall, toughResistsGrapple bool
	respiteTurns                                       int
	// kinds holds, for each stat and skill, the kinds of check that it is.
	kinds [scoreCount]kind

	unlistedStat, unarmedBonus, closeRange, longRange    int
	dyingHarm, dyingTarget, medicSeconds, subdueShort    int
	propsBonus, grappleTarget, knockBackFeet, poisonHarm int
}

func (f *fight) ReadOptions() error {
	v := f.Options
	o := &options{
		flat:           v.Text("disadvantage") == "flat",
		inWater:        v.Bool("inWater"),
		naturalIsSmall: v.Bool("naturalIsSmall"),
		unlistedStat:   v.Int("unlistedStat"),
		unarmedBonus:   v.Int("unarmedBonus"),
		closeRange:     v.Int("closeRange"),
		longRange:      v.Int("longRange"),
		dyingHarm:      v.Int("dyingHarm"),
		dyingTarget:    v.Int("dyingTarget"),
		medicSeconds:   60 * v.Int("medicMinutes"),
		subdueShort:    v.Int("subdueShort"),
		propsBonus:     v.Int("propsBonus"),
		grappleTarget:  v.Int("grappleTarget"),
		knockBackFeet:  v.Int("knockBackFeet"),
		poisonHarm:     v.Int("poisonHarm"),

		toughResistsGrapple: v.Bool("toughResistsGrapple"),
		respiteTurns:        v.Int("respiteTurns"),
	}
	if o.longRange < o.closeRange {
		return messages.Invalid("longRange", "guildsmen.why.ranges")
	}
	for i, name := range kindNames {
		for _, item := range v.Get(name).List() {
			o.kinds[slices.Index(scoreNames, item.Str)] |= 1 << i
		}
	}
	f.options = o
	return nil
}
