package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// medicHeals is the Harm that a medic check heals (G20).
const medicHeals = 2

var (
	treatVerb = &command.Verb{
		Type: "treat", Group: "other", Odds: true, Tactical: true, Tends: true, Aim: command.AtFriend, Usual: &treating{},
		Role: command.FirstAid,
		Read: func(in *command.Input) (command.Terms, error) {
			return &treating{readGiven(in), readHelpers(in, "helpers")}, nil
		},
		Forms:  command.Healing,
		Fields: command.Fields(command.ByActor(command.TargetField, helpersField), givenFields...),
	}
	useItemVerb = &command.Verb{
		Type: "useItem", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
		Usual: &using{usualBlow}, Forms: itemForms,
		Read: func(in *command.Input) (command.Terms, error) { return &using{readBlow(in)}, in.ReadItem() },
		Fields: command.Fields(
			command.ByActor(command.ItemField, command.OrSelfField, command.TargetsField, command.AtField), reactedFields...),
	}
)

// treating is a medic check: it stops someone dying, or now and then outside a fight it heals (G18, G20).
type treating struct {
	given
	helpers []*roster.Combatant
}

func (t *treating) Check(c *order) {
	f, patient := fightOf(c), of(c.Target)
	c.NeedsAction()
	c.NeedsOther()
	switch wait := f.untilTreatable(patient); {
	case patient.Has(dying):
	case f.Running():
		c.Restrict("target", c.Target, "guildsmen.why.inFight")
	case wait > 0:
		c.Restrict("target", c.Target, "guildsmen.why.tooSoon").Count((wait + 59) / 60)
	}
	c.NeedsNearby()
	f.mayHelp(c, "helpers", t.helpers, c.Actor, true)
}

// untilTreatable is the seconds that a patient must still wait for a medic's attempt.
func (f *fight) untilTreatable(patient *fighter) int {
	if !patient.treated {
		return 0
	}
	return patient.treatedAt + f.options.medicSeconds - f.Clock
}

func (t *treating) Run(c *order) {
	f, actor, patient := fightOf(c), of(c.Actor), of(c.Target)
	f.Action(c.Actor, "treat", "guildsmen.log.treat").Target(c.Target)
	f.treat(actor, patient, t.given, f.actWith(c, t.helpers, medic))
}

func (f *fight) treat(actor, patient *fighter, gm given, help int) {
	if patient.Has(dying) {
		f.stabilise(actor, patient, gm, help)
		return
	}
	patient.treated, patient.treatedAt = true, f.Clock
	f.Tally.Hit = f.passes(actor, medic, gm, help, difficult, "medicMinutes")
	if f.Tally.Hit {
		f.Heal(patient.base(), medicHeals, "")
	}
}

// using is the use of an item. One that causes conditions lands on anyone else only on a hit, like a thrown weapon
// that deals no Harm (G20, G39).
type using struct{ blow }

func thrownAt(c *order) bool { return c.Actor.Items[c.With.Item()].Hostile() && c.Target != c.Actor }

func (*using) Gear(c *order) *roster.Gear { return &c.Actor.Items[c.With.Item()].Gear }

func (u *using) Check(c *order) {
	c.NeedsItem()
	c.NeedsActionFor(u.Gear(c))
	if slices.Contains(of(c.Actor).vials, c.With.Item()) {
		c.Refuse("actor", c.Actor, "guildsmen.why.vial").Gear(u.Gear(c))
	}
	if thrownAt(c) {
		fightOf(c).mayAttack(c, &u.blow, &of(c.Actor).throws[c.With.Item()])
	} else {
		c.NeedsNearby()
	}
}

func (*using) Apart(*order) bool { return true }

func (u *using) Run(c *order) {
	u.Pay(c)
	u.Land(c)
}

func (u *using) Pay(c *order) {
	c.PayItem()
	if thrownAt(c) {
		c.Unleash(u.Gear(c))
	}
	if w := &of(c.Actor).throws[c.With.Item()]; w.dice != nil {
		c.S.Volley = c.S.RollAmount(c.Actor, w.dice, "purpose.damage")
	}
}

func (u *using) Land(c *order) {
	f, actor, it := fightOf(c), of(c.Actor), &c.Actor.Items[c.With.Item()]
	if it.OnlyLeaves() {
		if f.Tally.Hit = true; !c.Area.On {
			c.Unveil(c.Actor)
			f.Action(c.Actor, "useItem", "log.useItem").Gear(c.Actor, &it.Gear)
		}
		return
	}
	if it.Hurts {
		f.blast(c, &it.Gear)
		return
	}
	if c.ResistItem() {
		return
	}
	if !thrownAt(c) {
		f.Apply(c.Actor, it, c.Target)
		return
	}
	a := f.aim(c, &u.blow, actor, &actor.throws[c.With.Item()])
	f.attack(&a)
}

// blast lands an item that deals Harm, as a Star Gem does. Nobody rolls, unless it has a save (G46).
func (f *fight) blast(c *order, g *roster.Gear) {
	c.Unveil(c.Actor)
	f.Action(c.Actor, "useItem", "log.useItemOn").Gear(c.Actor, g).Target(c.Target)
	if g.Save.Given() {
		c.Resist(g, true)
		return
	}
	f.Tally.Attack, f.Tally.Target, f.Tally.Hit = true, c.Target, true
	b := f.Strike(c.Actor, c.Target, f.Volley, g)
	b.Hit = false
	f.Deal(b)
	f.Remedy(c.Actor, g, c.Target, "")
	f.InflictByAttack(c.Target, g.Causes, c.Actor)
}
