package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// savingThrow is a save that is under way. Source and gear are nil if it has none.
type savingThrow struct {
	*traits.Save
	by, source *fighter
	gear       *gear
	ruled      ruling
	modifier   int
}

func (t *savingThrow) from() *roster.Combatant {
	if t.source == nil {
		return nil
	}
	return t.source.base()
}

// MakesSave is every save, once the shared rules have found that it must be rolled.
func (f *fight) MakesSave(c *roster.Combatant, save *traits.Save, source *roster.Combatant) bool {
	if f.saving == nil || f.saving.Save != save {
		f.throw, f.saving = savingThrow{Save: save, by: of(c)}, &f.throw
		if source != nil {
			f.throw.source = of(source)
		}
		if f.using != nil && f.user == f.throw.source {
			f.throw.gear = f.using
		}
	}
	f.shortfall = 0
	saved := f.rollSave(f.saving) || f.defies(&f.throw)
	f.saving = nil
	return saved
}

// save reports whether a saving throw succeeds (F4).
func (f *fight) save(throw savingThrow) bool {
	f.throw, f.saving = throw, &f.throw
	saved := f.Saves(throw.by.base(), throw.Save, throw.from())
	f.saving = nil
	return saved
}

func (f *fight) rollSave(t *savingThrow) bool {
	c, score := t.by.base(), slices.Index(scoreNames, t.With)
	if t.by.failsAlways(score) || f.saveEdge(t) == "failure" {
		f.Ruling("fifth.log.failsSave", "").Target(c).Label("score", &scoreLabels[score])
		return false
	}
	k := f.SaveRoll(c, t.Save)
	against := f.difficultyOf(t)
	rollOut := func() bool {
		total, roll := f.RollBanded(&k, func() int { return f.savingPoints(t.by, against-k.Bonus) })
		f.shortfall = against - total
		roll.Against(against, t.from(), nil, total >= against).Say("log.save")
		roll.Text("save", t.With).Label("score", &scoreLabels[score])
		return f.salvaged(&k, total, against) >= against
	}
	if f.canSalvage(t.by) {
		return rollOut()
	}
	return f.Passes(&k, against, rollOut)
}

var scoreLabels = func() (labels [charisma + 1]messages.Value) {
	for i, name := range scoreNames {
		labels[i] = messages.Say("fifth.sheet." + name)
	}
	return labels
}()

// failsAlways reports whether c's conditions fail a save with this score for them (F6).
func (c *fighter) failsAlways(score int) bool {
	return score <= dexterity && c.state()&(paralyzed|petrified|stunned|unconscious) != 0
}

// SaveRoll readies a saving throw.
func (f *fight) SaveRoll(base *roster.Combatant, save *traits.Save) encounter.Check {
	c, score := of(base), slices.Index(scoreNames, save.With)
	bonus := f.Plus(c.saves[score], "fifth.reason.save")
	var e edges
	if t := f.saving; t != nil {
		e, bonus = t.ruled.given(f), bonus+f.Plus(t.modifier, "reason.gm")
		e.favor(f, f.saveEdge(t) == "advantage", "fifth.cause.spell")
		e.hinder(f, f.saveEdge(t) == "disadvantage", "fifth.cause.spell")
		if score == dexterity && t.source != nil && t.gear != nil && f.saveEdge(t) != "noCover" {
			bonus += f.Plus(f.coverOf(t.ruled, t.source, c), "fifth.reason.cover")
		}
	}
	if score == dexterity {
		e.ofConditions(f, 0, c.Mask&restrained)
		e.favor(f, c.dodging && f.dodges(c), "fifth.cause.dodging")
	}
	return f.test(c, save.With, "purpose.save", bonus, e)
}

// test readies a d20 for a save or a check, with what exhaustion and traits do to it.
func (f *fight) test(c *fighter, with, purpose string, bonus int, e edges) encounter.Check {
	fired := f.Checking(make([]encounter.Fired, 0, 4), c.base(), with)
	e.ofTraits(f, fired)
	bonus += f.weariness(c) + f.Modifiers(fired)
	pool := e.d20(f)
	return encounter.Check{By: c.base(), Purpose: purpose, Pool: pool, Bonus: bonus, Notes: f.Notes()}
}
