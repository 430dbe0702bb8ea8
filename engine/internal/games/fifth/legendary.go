package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Legendary actions and Legendary Resistance (F8). One action is allowed for each turn of someone else's. The GM may
// give it as a command before that turn is ended, and otherwise is offered the likeliest as it ends.

const mostLegends = 30

var (
	legendaryAction = prompt{
		"legendaryAction", new(messages.Say("fifth.prompt.legendaryAction")), "fifth.ask.legendaryAction",
	}
	defiance = prompt{
		"legendaryResistance", new(messages.Say("fifth.sheet.legendaryResistance")), "fifth.ask.legendaryResistance",
	}
)

// legend is what someone has spent of them since their turn started.
type legend struct {
	legendsSpent int
	// legendsResting has a bit for each that can be taken only once a round, and was.
	legendsResting int
	// legendTaken is set once they have had one for the turn under way.
	legendTaken bool
}

func (l *legend) record(r *jsontext.Record) {
	r.Int("legendsSpent", &l.legendsSpent)
	r.Int("legendsResting", &l.legendsResting)
	r.Bool("legendTaken", &l.legendTaken)
}

func (c *fighter) legendPrompts() (all []prompt) {
	if len(c.legends) > 0 {
		all = append(all, legendaryAction)
	}
	if c.legendaryResists > 0 {
		all = append(all, defiance)
	}
	if c.redirects {
		all = append(all, redirection)
	}
	return all
}

func (c *fighter) legendAllowance() []encounter.Allowance {
	if c.legendaryUses == 0 {
		return nil
	}
	label, left := messages.Say("fifth.sheet.legendaryUses"), max(0, c.legendaryUses-c.legendsSpent)
	return []encounter.Allowance{{ID: "legendary", Label: label, Left: left, Of: c.legendaryUses}}
}

func (f *fight) needsLegend(c *order, g *gear) {
	c.NeedsBegun()
	c.NeedsActive()
	switch actor := of(c.Actor); {
	case !c.InTurns():
	case f.HasTurn(c.Actor) && !f.Between:
		c.Refuse("actor", c.Actor, "fifth.why.ownTurn")
	case actor.legendTaken:
		c.Refuse("actor", c.Actor, "fifth.why.legendTaken")
	case actor.legendsSpent+g.legendCost > actor.legendaryUses:
		c.Refuse("actor", c.Actor, "fifth.why.noLegends")
	case actor.legendsResting>>g.place&1 != 0:
		c.Refuse("actor", c.Actor, "fifth.why.onceARound").Gear(g.Gear)
	}
	c.Restrict("actor", c.Actor, f.Unable(c.Actor))
	c.Restrict("actor", c.Actor, f.Stunned(c.Actor))
}

func spendLegend(c *order, g *gear) {
	if actor := of(c.Actor); c.Spends() {
		actor.legendsSpent, actor.legendTaken = actor.legendsSpent+g.legendCost, true
		if g.oncePerRound {
			actor.legendsResting |= 1 << g.place
		}
	}
}

// betweenTurns follows the end of someone's turn.
func (f *fight) betweenTurns(ended *fighter) {
	for _, o := range f.Roster {
		c := of(o)
		if c.striding = false; c.reactive {
			c.reacted = false
		}
		if c.hewn = 0; c == ended && c.heads != nil {
			f.regrow(c)
		}
		if c.gulped > 0 {
			f.heave(c)
		}
		if len(c.legends) > 0 && c != ended && ended.Present() && !c.legendTaken && !c.Hidden && c.able() {
			f.offerLegend(c)
		}
		c.legendTaken = false
	}
}

// offerLegend finds the legendary action that promises most, and gives it as a command if its owner agrees.
func (f *fight) offerLegend(c *fighter) {
	var best *gear
	var at *roster.Combatant
	most := 0.0
	for _, g := range c.legends {
		for _, o := range f.Roster {
			if !o.Active() || o.Hidden || (o == c.base()) != g.benign() || o != c.base() && !c.Enemy(o) || !f.propose(c, g, o) {
				continue
			}
			if worth := f.promise(&f.between, g) / float64(g.legendCost); worth > most {
				best, at, most = g, o, worth
			}
		}
	}
	if best == nil || !f.offers(c, prompt{legendaryAction.id, &best.Label, legendaryAction.text}, of(at), true) {
		return
	}
	k, subject := &f.between, f.Subject
	f.propose(c, best, at)
	f.Action(c.base(), "legendaryAction", "fifth.log.legendary")
	k.Interject()
	f.Subject = subject
}

// benign reports whether it is for its user.
func (g *gear) benign() bool {
	return g.Self || g.Friendly || !g.Offensive && len(g.Causes)+g.Push == 0
}

// propose makes the command for some gear and a target, and reports whether it is legal. Off the map, an area takes
// that target and as many more enemies as it can.
func (f *fight) propose(c *fighter, g *gear, target *roster.Combatant) bool {
	k := &f.between
	k.S, k.Viewer, k.Listed, k.At = &f.State, roster.GM, k.Listed[:0], board.Place{}
	if g.List == "weapons" {
		k.Usually(attackVerb, c.base(), target, command.Weapon(g.index))
	} else {
		k.Usually(useAbilityVerb, c.base(), target, command.Ability(g.index))
	}
	if most := f.MostTargets(c.base(), g.Gear); most > 1 && !g.benign() && (g.Radius == 0 || !c.At.On) {
		for i := range f.Roster {
			if o := f.Roster[(target.Index+i)%len(f.Roster)]; len(k.Listed) < most && o.Active() && !o.Hidden && c.Enemy(o) {
				k.Listed = append(k.Listed, o)
			}
		}
		k.Target = nil
	}
	return k.Check()
}

// promise is a rough worth of a legal command, in Hit Points.
func (f *fight) promise(k *order, g *gear) (worth float64) {
	if g.benign() {
		return meanOf(g.Temporary)*float64(1-min(1, k.Actor.Temporary)) + min(meanOf(g.Heals), float64(k.Actor.Damage)) +
			newTo(of(k.Actor), g)
	}
	if !k.Many {
		return harmTo(of(k.Target), g)
	}
	for _, o := range k.Targets {
		switch {
		case o.Hidden || !o.Active():
		case k.Actor.Enemy(o):
			worth += harmTo(of(o), g)
		default:
			worth -= 2 * harmTo(of(o), g)
		}
	}
	return worth
}

// harmTo is the mean damage of gear on a target, with more for dropping them and for each condition.
func harmTo(c *fighter, g *gear) float64 {
	chance, damage := 1.0, damageTo(c, g)
	switch {
	case g.Save.Given():
		chance = float64(g.Save.Against-1-c.saveWith(g.Save.With)) / 20
	case g.Kind != "":
		chance = float64(21+g.row.Int("bonus")-c.ac) / 20
	}
	chance = max(0.05, min(chance, 1))
	worth := chance * (damage*(1+min(1, damage/float64(max(1, c.Left())))/2) + newTo(c, g))
	if g.Save.Half {
		worth += (1 - chance) * damage / 2
	}
	return worth
}

func damageTo(c *fighter, g *gear) (damage float64) {
	for _, it := range g.damage {
		switch mean := meanOf(it.Dice) * float64(max(1, g.row.Int("strikes"))); {
		case listed(c.immune, it.Type):
		case listed(c.resists, it.Type):
			damage += mean / 2
		default:
			damage += mean
		}
	}
	return damage
}

// newTo is the worth of the worst condition that gear would add to c's.
func newTo(c *fighter, g *gear) (worth float64) {
	const slight, grave = 5, 25
	for i := range g.Causes {
		switch e := &g.Causes[i]; {
		case c.Bears(e.Key) || c.immuneToCondition(e.Bit) || c.Has(cannotAct):
		case e.Bit&cannotAct != 0:
			worth = grave
		default:
			worth = max(worth, slight)
		}
	}
	return worth
}

func (c *fighter) saveWith(score string) int {
	for i, name := range scoreNames {
		if name == score {
			return c.saves[i]
		}
	}
	return 0
}

// defies is Legendary Resistance, for a save that has failed. By default it is kept for a condition that matters, or
// for damage of a fifth of what they have left.
func (f *fight) defies(t *savingThrow) bool {
	c := t.by
	if c.resisted >= c.legendaryResists || !c.Active() {
		return false
	}
	usual := t.gear == nil && t.Repeat
	if g := t.gear; g != nil {
		spared := damageTo(c, g)
		if g.Save.Half {
			spared /= 2
		}
		usual = 5*spared >= float64(c.Left()) || hampers(g)
	}
	if !f.offers(c, defiance, t.source, usual) {
		return false
	}
	c.resisted, f.shortfall = c.resisted+1, 0
	f.Ruling("fifth.log.defies", "").Target(c.base())
	return true
}

func hampers(g *gear) bool {
	for i := range g.Causes {
		if e := &g.Causes[i]; e.Bit&(cannotAct|blinded|charmed|frightened|restrained) != 0 || e.Bit == 0 && e.Rounds != 1 {
			return true
		}
	}
	return false
}
