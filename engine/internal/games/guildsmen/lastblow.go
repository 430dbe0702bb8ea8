package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var lowerHarmVerb = &command.Verb{
	Type: "lowerHarm", Group: "gm", Forms: lowerHarmForms,
	Role:   command.Correction,
	Read:   func(in *command.Input) (command.Terms, error) { return lowering{in.Int("amount")}, nil },
	Fields: []*schema.Field{{Name: "amount", Type: schema.Integer, Required: true}},
}

// lastBlow is kept so that the GM can take some of its Harm back (G19).
type lastBlow struct {
	// weapon is the index, plus 1, of the attacker's that would have caused something.
	target, attacker, weapon int
	// traits has a bit for each on the attacker's sheet that would have too.
	traits int
	// outcome is the JSON of what a called shot was to cause.
	outcome string
	// before and after are the target's damage around it, and status and dying what they were before.
	harm, before, after int
	status              roster.Status
	dropped, dying      bool
}

func (b *lastBlow) record(r *jsontext.Record) {
	r.Int("blowTarget", &b.target)
	r.Int("blowAttacker", &b.attacker)
	r.Int("blowWeapon", &b.weapon)
	r.Int("blowTraits", &b.traits)
	r.Text("blowOutcome", &b.outcome)
	r.Int("blowHarm", &b.harm)
	r.Int("blowBefore", &b.before)
	r.Int("blowAfter", &b.after)
	r.Word("blowStatus", &b.status, roster.Statuses)
	r.Bool("blowDropped", &b.dropped)
	r.Bool("blowDying", &b.dying)
}

func (f *fight) Forget() { f.last = lastBlow{} }

// remember keeps a blow from a weapon. Any other Harm to its target means that it is no longer the last.
func (f *fight) remember(b *encounter.Blow) {
	if b.Weapon == nil {
		if b.Taken > 0 {
			f.forgetBlowOn(b.To)
		}
		return
	}
	f.last = lastBlow{
		target: b.To.Key, harm: b.Taken - b.Absorbed, before: b.Before, after: b.To.Damage,
		status: b.To.Status, dying: b.To.Has(dying),
	}
	for i := 0; b.Hit && len(b.Weapon.Causes) > 0 && i < len(b.From.Weapons); i++ {
		if b.From.Weapons[i].ID == b.Weapon.ID {
			f.last.attacker, f.last.weapon = b.From.Key, i+1
		}
	}
	for i := 0; b.Hit && i < len(b.From.Traits); i++ {
		if t := &b.From.Traits[i]; len(t.Causes) > 0 && f.SetOff(t) {
			f.last.attacker, f.last.traits = b.From.Key, f.last.traits|1<<i
		}
	}
}

func (f *fight) forgetBlowOn(c *roster.Combatant) {
	if f.last.target == c.Key {
		f.Forget()
	}
}

// noteDropped follows what the last blow did to c's status.
func (f *fight) noteDropped(c *roster.Combatant) {
	if f.last.target == c.Key {
		f.last.after, f.last.dropped = c.Damage, c.Status != f.last.status
	}
}

func lowerHarmForms(s *encounter.State, _ *roster.Combatant) []command.Form {
	last := &s.Rules.(*fight).last
	victim := s.Get(last.target)
	if victim == nil {
		return nil
	}
	return []command.Form{{
		Label:   messages.Say("guildsmen.form.lowerHarm", victim.Label().As("who"), messages.Int(last.harm).As("n")),
		Samples: []*schema.Value{schema.IntOf("amount", 0)},
	}}
}

// lowering takes back part of the last blow, even a killing one (G19).
type lowering struct{ harm int }

func (l lowering) Check(c *order) {
	switch f := fightOf(c); {
	case f.Get(f.last.target) == nil || f.last.harm == 0:
		c.Refuse("", nil, "guildsmen.why.noBlow")
	case l.harm >= f.last.harm:
		c.Refuse("amount", nil, "guildsmen.why.notLower").Count(f.last.harm).Invalid()
	}
}

func (l lowering) Run(c *order) {
	f := fightOf(c)
	last, victim := &f.last, f.Get(f.last.target)
	after, was := min(last.before+l.harm, last.after), victim.Damage
	victim.Damage = min(max(0, victim.Damage-last.after+after), victim.MaxDamage)
	e := game.Edit(c, "guildsmen.log.lowerHarm").
		Target(victim).
		House("lowerHarm").
		Count("from", last.harm).
		Count("to", l.harm)
	e.For(events.Own, victim).Int("lowered", was-victim.Damage).Int("damage", victim.Damage)
	last.harm, last.after = l.harm, after
	if last.dropped && last.before+l.harm < victim.MaxDamage && victim.Left() > 0 {
		f.spare(victim)
	}
}

// spare gives back the status that the last blow took. One that had killed now causes its conditions (G39).
func (f *fight) spare(victim *roster.Combatant) {
	last, killed := f.last, victim.Status == roster.Dead
	f.last.dropped = false
	f.SetStatus(victim, last.status, "lowerHarm")
	if last.dying {
		f.AddCondition(victim, dyingEffect, nil, "")
	}
	if attacker := f.Get(last.attacker); killed && attacker != nil {
		f.causeAfterAll(last, attacker, victim)
	}
}

func (f *fight) causeAfterAll(last lastBlow, attacker, victim *roster.Combatant) {
	if last.weapon > 0 && last.weapon <= len(attacker.Weapons) {
		f.Inflict(victim, attacker.Weapons[last.weapon-1].Causes, attacker)
	}
	f.Inflict(victim, f.storedCauses(last.outcome), attacker)
	for i := range attacker.Traits {
		if last.traits>>i&1 != 0 {
			f.Inflict(victim, attacker.Traits[i].Causes, attacker)
		}
	}
}

// storedCauses reads an outcome's causes back. It gives none if there was no outcome.
func (f *fight) storedCauses(text string) []traits.Effect {
	stored, err := jsontext.Parse(text, "outcome", jsontext.MaxInput)
	if err != nil {
		return nil
	}
	outcome, _ := (&schema.Reader{Stored: true}).Read(outcomeField.Fields, stored)
	reader := f.Reader()
	reader.Stored = true
	causes, _ := reader.ReadCauses(outcome)
	return causes
}
