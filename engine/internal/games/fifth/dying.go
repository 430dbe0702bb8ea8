package fifth

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

const (
	// enough successes make someone stable, and as many failures kill them.
	enough = 3
	// deathDifficulty is that of a death save, and of first aid.
	deathDifficulty = 10
	hourSeconds     = 3600
)

// mortal is how things stand with someone at 0 Hit Points.
type mortal struct {
	successes, failures int
	// wakesAt is the clock at which the stable regain a Hit Point, once that has been rolled.
	wakesAt int
	// died lasts until they are brought back.
	died bool
}

func (m *mortal) record(r *jsontext.Record) {
	r.Int("successes", &m.successes)
	r.Int("failures", &m.failures)
	r.Int("wakesAt", &m.wakesAt)
	r.Bool("died", &m.died)
}

var stabilizeVerb = &command.Verb{
	Type: "stabilize", Group: "other", Odds: true, Tactical: true, Tends: true, Aim: command.AtFriend,
	Role: command.FirstAid, Usual: &command.Rule{May: mayStabilize, Does: stabilize}, Forms: command.Healing,
	Fields: command.ByActor(command.TargetField, command.ModifierField),
}

var dyingEffect = traits.Named("dying", dying)

func (c *fighter) stable() bool {
	return c.Status == roster.Unconscious && c.Left() == 0 && !c.Has(dying) && !c.rises
}

// fall kills a monster at 0 Hit Points, and leaves a character dying (F5).
func (f *fight) fall(c *fighter) {
	if c.rises {
		f.SetStatus(c.base(), roster.Unconscious, "")
		return
	}
	if !c.makesDeathSaves {
		f.SetStatus(c.base(), roster.Dead, "")
		return
	}
	f.startDying(c)
}

func (f *fight) startDying(c *fighter) {
	c.Damage, c.wakesAt = c.MaxDamage, 0
	f.SetStatus(c.base(), roster.Unconscious, "")
	if !c.Has(dying) {
		f.AddCondition(c.base(), dyingEffect, nil, "")
	}
}

func (f *fight) knockOut(c *fighter) {
	f.Ruling("fifth.log.knockedOut", "").Target(c.base())
	f.SetStatus(c.base(), roster.Unconscious, "")
}

func (f *fight) dieOutright(c *fighter) {
	f.Ruling("fifth.log.massive", "").Target(c.base())
	f.SetStatus(c.base(), roster.Dead, "")
}

// hurtWhileDown is a failed death save, or two from a critical hit.
func (f *fight) hurtWhileDown(c *fighter, b *encounter.Blow) {
	if b.Taken >= c.MaxDamage-c.withered {
		f.dieOutright(c)
		return
	}
	if f.fall(c); c.Status == roster.Dead {
		return
	}
	if c.failures++; b.Critical {
		c.failures++
	}
	f.countDeathSaves(c)
}

// deathSave is tied to no score, but is a saving throw for all else.
func (f *fight) deathSave(c *fighter) {
	f.Subject, f.throw = nil, savingThrow{Save: &deathThrow, by: c}
	f.saving = &f.throw
	k := f.test(c, deathThrow.With, "fifth.purpose.death", 0, edges{})
	f.saving = nil
	total, roll := f.Roll(&k)
	natural := total - k.Bonus
	made := natural == 20 || natural != 1 && total >= deathDifficulty
	roll.Against(deathDifficulty, nil, nil, made).Say("fifth.log.deathSave")
	made = made || natural != 1 && f.salvaged(&k, total, deathDifficulty) >= deathDifficulty
	switch {
	case natural == 20:
		f.Heal(c.base(), 1, "")
		return
	case made:
		c.successes++
	case natural == 1:
		c.failures += 2
	default:
		c.failures++
	}
	f.countDeathSaves(c)
}

var deathThrow = traits.Save{With: "death", Key: "death", Against: deathDifficulty}

func (f *fight) countDeathSaves(c *fighter) {
	switch {
	case c.failures >= enough:
		f.SetStatus(c.base(), roster.Dead, "")
	case c.successes >= enough:
		f.makeStable(c)
	default:
		e := f.Ruling("fifth.log.deathCount", "").Only(events.Own, c.base()).Target(c.base())
		e.Count("successes", c.successes).Count("failures", c.failures)
	}
}

func (f *fight) makeStable(c *fighter) {
	c.mortal = mortal{}
	f.EndCondition(c.base(), dying)
	f.Ruling("fifth.log.stable", "").Target(c.base())
}

func mayStabilize(c *order) {
	c.NeedsAction()
	c.NeedsOther()
	if t := c.Target; t.Status != roster.Unconscious || of(t).stable() {
		c.Refuse("target", t, "fifth.why.noFirstAid")
	}
	c.NeedsNearby()
}

// stabilize is first aid, which also rouses someone who was knocked out (F5).
func stabilize(c *order) {
	f, patient := fightOf(c), of(c.Target)
	c.Spend()
	f.Action(c.Actor, "stabilize", "fifth.log.stabilize").Target(c.Target)
	switch _, made := f.attempt(f.skillCheck(c, "medicine", ruling{}), "medicine", deathDifficulty, nil); {
	case !made:
	case patient.Has(dying):
		f.makeStable(patient)
	default:
		f.SetStatus(c.Target, roster.Active, "")
	}
}

func (f *fight) Arrive(base *roster.Combatant) {
	switch c := of(base); {
	case c.Status == roster.Dead:
		c.died = true
	case c.Has(dying):
		f.startDying(c)
	case c.Left() == 0 && c.Status != roster.Unconscious:
		f.fall(c)
	}
}

// Healed wakes whoever regains any Hit Points.
func (f *fight) Healed(c *roster.Combatant) {
	if c.Status == roster.Unconscious || c.Status == roster.Dead {
		f.SetStatus(c, roster.Active, "")
	}
}

func (f *fight) StatusChanged(base *roster.Combatant) {
	c := of(base)
	if c.died && c.Present() {
		// Whoever comes back has one level of exhaustion fewer (F6).
		c.died = false
		f.refresh(c)
	}
	switch c.Status {
	case roster.Unconscious:
		f.floor(c)
	case roster.Dead:
		c.mortal, c.aloft = mortal{died: true}, false
		f.Quietly(func() { f.EndCondition(base, dying) })
	default:
		c.Damage, c.successes, c.failures = min(c.Damage, c.MaxDamage-1), 0, 0
		c.wakesAt = min(c.wakesAt, f.Clock)
		f.EndCondition(base, dying)
	}
	f.loseFocus(c)
	f.settleBodies()
}

// Quiet lets no round pass unrolled for the dying, and waits for the stable to come round.
func (f *fight) Quiet() int {
	rounds := math.MaxInt
	for _, o := range f.Roster {
		if c := of(o); c.Has(dying) || c.stable() {
			rounds = min(rounds, max(1, (c.wakesAt-f.Clock)/f.Book.RoundSeconds))
		}
	}
	return rounds
}

// Elapse rolls death saves outside a fight. The stable regain 1 Hit Point after 1d4 hours (F5).
func (f *fight) Elapse() {
	for _, o := range f.Roster {
		switch c := of(o); {
		case c.Has(dying):
			f.deathSave(c)
		case !c.stable():
		case c.wakesAt == 0:
			c.wakesAt = f.Clock - f.Book.RoundSeconds + hourSeconds*f.TableDie(o, 4, "fifth.purpose.waking", "")
		case c.wakesAt <= f.Clock:
			f.Heal(o, 1, "")
		}
	}
}
