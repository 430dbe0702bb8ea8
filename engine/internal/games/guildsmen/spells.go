package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// spellFields make an ability a spell. The game has no list of them: the GM gives each a difficulty (G40).
var spellFields = []*schema.Field{
	{Name: "difficulty", Type: schema.Choice, Choices: difficultyNames, ChoiceKey: difficultyKey, Or: schema.Integer},
	{Name: "with", Type: schema.Choice, Choices: []string{"spirit", "stardew"}, ChoiceKey: scoreKey},
	{Name: "device", Type: schema.Boolean},
}

// spell is how an ability is cast.
type spell struct {
	difficulty int
	with       score
	// device is whether nobody rolls to cast it.
	device bool
}

// rolled reports whether it is a spell that has a caster's roll.
func (s *spell) rolled() bool { return s != nil && !s.device }

// bonus is -1 at difficulty 4, and one more for each two, up to +3 at 12 (G40).
func (s *spell) bonus() int { return min(max(s.difficulty, 4), veryDifficult)/2 - 3 }

// readSpell returns nil for an ability that is none. A spell is an attack unless it is plainly meant to do good.
func readSpell(b *roster.Ability, v *schema.Value) *spell {
	if !v.Has("difficulty") {
		return nil
	}
	s := &spell{readDifficulty(v.Get("difficulty"), 0), readScore(v.Get("with"), spirit), v.Bool("device")}
	b.Save = traits.Save{}
	mends := b.Damage == nil && !b.Rolls && (b.Heals != nil || b.Temporary != nil || len(b.Cures) > 0)
	b.Rolls = !b.Friendly && !b.Raises && !b.Self && !mends
	if b.Offensive = b.Rolls; b.Rolls {
		b.Inert = b.Inert && (s.device || v.Bool("harmless"))
		if b.Kind = v.Text("attack"); b.Kind == "none" {
			b.Kind = "ranged"
		}
	}
	if b.Summons != nil {
		b.Summons.Deferred = true
	}
	return s
}

// castingRoll starts the caster's check, with the spirit of whoever is linked (G40, G43, G44).
func (f *fight) castingRoll(k *check, caster *fighter, s *spell, kinds kind, gm given) {
	f.prepare(k, caster, s.with, kinds, gm)
	k.Bonus += f.Plus(f.linkedSpirit(caster), "guildsmen.reason.linked")
}

// castTotal rolls a casting against its difficulty.
func (f *fight) castTotal(k *encounter.Check, s *spell) int {
	return s.difficulty + f.against(k, s.difficulty, "")
}

// fizzles reports whether a total is too low for the spell to do anything, and if so has those who linked pay for it.
func (f *fight) fizzles(caster *fighter, s *spell, total int) bool {
	if total >= s.difficulty {
		return false
	}
	f.Ruling("guildsmen.log.fizzles", "").Actor(caster.base())
	f.backlash(caster, s.difficulty-total)
	return true
}

// castAt is a spell as an attack. The caster rolls first, and a failure asks for no reaction (G40, G41).
func (f *fight) castAt(a *attack) (margin int, hit bool) {
	var mine, theirs check
	s := a.weapon.spell
	f.castingRoll(&mine, a.actor, s, mental|sight, a.given)
	mine.Bonus += f.Plus(f.allies(a), "guildsmen.reason.allies")
	f.Cite("casting")
	total := f.castTotal(f.aimed(&mine, a), s)
	if f.fizzles(a.actor, s, total) {
		return 0, false
	}
	a.total = total
	reaction := f.meet(a)
	if reaction == waived {
		return total - s.difficulty, true
	}
	answer := f.RollPlain(f.shieldRoll(&theirs, a, reaction))
	if answer == total {
		total, answer = f.Rematch(&mine.Check, &theirs.Check, s.difficulty, func() int { return f.castTotal(&mine.Check, s) })
		if f.fizzles(a.actor, s, total) {
			return 0, false
		}
	}
	a.halved = s.halvedBy(reaction, answer)
	return total - answer, total > answer
}

// works casts a spell that is no attack, and reports whether it does anything.
func (f *fight) works(c *order, s *spell, gm given) bool {
	if !s.rolled() {
		return true
	}
	var k check
	f.castingRoll(&k, of(c.Actor), s, mental, gm)
	f.swayCheck(&k, of(c.Actor), s.with)
	return !f.fizzles(of(c.Actor), s, f.castTotal(f.ready(&k), s))
}

// castingForm is the casting of a spell, which can fail even if it is kind.
func castingForm(label string, actor *roster.Combatant, i int, values ...messages.Value) command.Form {
	form := command.AbilityForm(label, actor, i, values...)
	form.Sure = false
	return form
}

func (c *fighter) warnOfSpell(row setup.Spot, w *weapon) {
	s := w.spell
	row.WarnIf(s == nil && row.Has("with"), "with", "guildsmen.warning.noSpell")
	row.WarnIf(s == nil && row.Bool("device"), "device", "guildsmen.warning.noSpell")
	row.WarnIf(s != nil && row.Has("save"), "save", "guildsmen.warning.spellSave")
	row.WarnIf(s.dewed() && w.Uses == 0 && len(c.vials) == 0, "with", "guildsmen.warning.noVial")
}
