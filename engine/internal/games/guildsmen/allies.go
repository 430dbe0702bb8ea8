package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var (
	targetVerb = &command.Verb{
		Type: "target", Group: "other", Tactical: true, Aim: command.AtEnemy, Usual: declaring{},
		Fields: command.ByActor(command.TargetField),
	}
	groupAttackVerb = &command.Verb{
		Type: "groupAttack", Group: "attack", Odds: true, Aim: command.AtEnemy, Read: readGroupAttack,
		Fields: command.Fields(command.ByActor(command.TargetField,
			&schema.Field{Name: "members", Type: schema.List, Item: command.Someone, Narrow: true, Among: schema.OwnSide},
		), blowFields...),
	}
	helpersField = &schema.Field{
		Name:     "helpers",
		Among:    schema.Allies,
		Key:      "guildsmen.field.helpers",
		Type:     schema.List,
		Item:     command.Someone,
		Narrow:   true,
		Advanced: true,
	}
)

// declaring a target is free at any time (G11).
type declaring struct{}

func (declaring) Check(c *order) {
	c.NeedsActive()
	c.NeedsOther()
	fightOf(c).mayDeclare(c, []*roster.Combatant{c.Target})
}

func (declaring) Run(c *order) {
	of(c.Actor).target = c.Target.Key
	c.S.Action(c.Actor, "target", "guildsmen.log.target").Target(c.Target).House("declaring").Only(events.Seen, c.Actor)
}

// groupAttack has each member make an ordinary attack in turn, until the target drops (G12).
type groupAttack struct {
	blow
	// named is nil when it is every ally who can. Check finds the members.
	named, members []*roster.Combatant
	status         roster.Status
}

func readGroupAttack(in *command.Input) (command.Terms, error) {
	g := &groupAttack{blow: readBlow(in)}
	if in.Has("members") {
		g.named = append([]*roster.Combatant{}, in.All(in.Get("members"))...)
	}
	return g, nil
}

func (g *groupAttack) Check(c *order) {
	f, candidates := fightOf(c), g.named
	f.mayAttack(c, &g.blow, of(c.Actor).usual())
	if g.named == nil {
		candidates = f.Roster
	}
	g.members, g.status = append(g.members[:0], c.Actor), c.Target.Status
	for _, member := range candidates {
		if c.Refused() || c.Listing && g.named == nil && len(g.members) > 1 {
			break
		}
		if member == c.Actor || !c.Willing(member) || g.named == nil && !joinsUnasked(c, member) {
			continue
		}
		theirs := c.For(member)
		f.mayJoin(theirs, c.Actor, &g.blow)
		if !theirs.Refused() {
			g.members = append(g.members, member)
		} else if g.named != nil {
			c.Adopt("members", theirs)
		}
	}
	if len(g.members) == 1 && !c.Declined() {
		c.Refuse("members", c.Actor, "guildsmen.why.noAlly")
	}
}

// joinsUnasked reports whether someone counts among "every ally" of the actor.
func joinsUnasked(c *order, member *roster.Combatant) bool {
	return member.Ally(c.Actor) && member.Active() && c.Viewer.Sees(member)
}

func (f *fight) mayJoin(c *order, leader *roster.Combatant, b *blow) {
	if !c.Actor.Ally(leader) || c.Actor == c.Target {
		c.Refuse("actor", c.Actor, "why.notAlly")
	}
	c.Restrict("actor", c.Actor, f.peaceful(of(c.Actor)))
	c.Restrict("actor", c.Actor, f.busy(c, of(c.Actor), true))
	f.mayStrike(c, b, of(c.Actor).usual())
}

// busy is the reason why someone cannot join in another's command, with their action or without.
func (f *fight) busy(c *order, o *fighter, action bool) string {
	switch {
	case action && c.InTurns() && o.acted:
		return "why.spent"
	case f.Waits(o.base()):
		return "guildsmen.why.surprised"
	}
	return ""
}

func (g *groupAttack) Run(c *order) { c.RunSteps() }

func (g *groupAttack) Steps() int { return 1 + len(g.members) }

func (g *groupAttack) Step(c *order, i int) {
	f := fightOf(c)
	if i > 0 {
		if member := of(g.members[i-1]); c.Target.Status == g.status {
			a := f.aim(c, &g.blow, member, member.usual())
			f.attack(&a)
		}
		return
	}
	for _, member := range g.members {
		c.Confer(member, c.Actor, "guildsmen.ask.joinAttack")
		of(member).target = c.Target.Key
	}
	c.Unveil(c.Actor)
	f.Action(c.Actor, "groupAttack", "guildsmen.log.groupAttack").Target(c.Target).House("groupAttack")
}

// readHelpers reads a list of helpers, less any who declined.
func readHelpers(in *command.Input, key string) []*roster.Combatant {
	return slices.DeleteFunc(in.All(in.Choice(key)), func(o *roster.Combatant) bool { return !in.Willing(o) })
}

// mayHelp checks a list of helpers. Those who help with an action need their own. Only the GM has an enemy help.
func (f *fight) mayHelp(c *order, path string, helpers []*roster.Combatant, helped *roster.Combatant, action bool) {
	for _, helper := range helpers {
		switch {
		case helper == c.Actor || helper == c.Target:
			c.Refuse(path, helper, "guildsmen.why.involved")
		case helped != nil && helper.Enemy(helped) && (c.Listing || helped == c.Actor && !c.Viewer.GM()):
			c.Refuse(path, helper, "why.notAlly")
		}
		c.Restrict(path, helper, f.idle(of(helper), 0))
		c.Restrict(path, helper, f.busy(c, of(helper), action))
	}
}

// help has each helper roll at 8, and returns the successes (G5).
func (f *fight) help(c *order, helpers []*roster.Combatant, helped *fighter, t score) (bonus int) {
	for _, helper := range helpers {
		c.Confer(helper, helped.base(), "guildsmen.ask.help")
	}
	for _, helper := range helpers {
		if helper == helped.base() {
			continue
		}
		f.Action(helper, "help", "guildsmen.log.help").Target(helped.base()).House("helping")
		if f.passes(of(helper), t, given{}, 0, average, "") {
			bonus++
		}
	}
	return bonus
}

// actWith spends the actor's action and the helpers', and returns what their help gives.
func (f *fight) actWith(c *order, helpers []*roster.Combatant, t score) int {
	if c.Spends() {
		f.Spend(c.Actor)
		for _, helper := range helpers {
			f.Spend(helper)
		}
	}
	return f.help(c, helpers, of(c.Actor), t)
}
