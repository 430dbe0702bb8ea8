package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var readyVerb = &command.Verb{
	Type:  "ready",
	Group: "other",
	Usual: &command.Rule{May: mayReady, Does: ready},
	Forms: readyForms,
	Read: func(in *command.Input) (command.Terms, error) {
		return in.Terms, in.ReadWeapon(of(in.Actor).usual().index)
	},
	Fields: command.ByActor(
		command.WeaponField,
		&schema.Field{Name: "target", Type: schema.Combatant, Among: schema.Enemies},
	),
}

func readyForms(_ *encounter.State, actor *roster.Combatant) []command.Form {
	w := of(actor).usual()
	return []command.Form{{With: command.Weapon(w.index)}}
}

func mayReady(c *order) {
	c.NeedsRunning()
	c.NeedsAction()
	needsInHand(c, of(c.Actor).weapon(c.With.Weapon()))
	c.NeedsReady(of(c.Actor).weapon(c.With.Weapon()).Gear)
	if c.Target != nil {
		c.NeedsOther()
	}
}

// ready holds one attack until the start of the actor's next turn (F2).
func ready(c *order) {
	actor := of(c.Actor)
	c.Spend()
	actor.readied, actor.readyWith, actor.readyFor = true, c.With.Weapon(), c.Target.KeyOrGM()
	e := c.S.Action(c.Actor, "ready", "fifth.log.ready").Target(c.Target).House("readying")
	e.Gear(c.Actor, actor.weapon(actor.readyWith).Gear)
}

// spring offers c their readied attack at an enemy who has come within its reach.
func (f *fight) spring(c, enemy *fighter) {
	if !c.readied || !c.Enemy(enemy.base()) || !enemy.Active() || enemy.Hidden || c.readyWith >= len(c.weapons) ||
		c.readyFor != 0 && c.readyFor != enemy.Key || c.charmedBy(enemy) {
		return
	}
	w := c.weapon(c.readyWith)
	if feet, _ := f.apart(c, enemy); feet <= w.normal && c.CanUse(w.Gear) && f.reacts(c, readiness, enemy, true) {
		c.readied = false
		f.retaliate(c, enemy, w, "fifth.log.readied")
	}
}

// springReadied follows a move.
func (f *fight) springReadied(mover *fighter) {
	for _, o := range f.Roster {
		if o.At.On {
			f.spring(of(o), mover)
		}
	}
}

// meets lets a target strike first at someone who comes at them, and reports whether the attack still goes ahead.
func (f *fight) meets(a *attack) bool {
	f.spring(a.target, a.actor)
	return a.actor.able()
}
