package fifth

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// What an ability can add to its user's turn, and the healing and moving that the shared powers cannot say.

// spare is what a fighter has in a turn besides the usual, or has used of that.
type spare struct {
	// slotAt is the moment at which they last spent a slot.
	slotAt int
	// leftover is the strikes that are left of the ability at the index leftoverOf.
	leftover, leftoverOf int
	// feet is movement beyond their Speed.
	feet int
	// fizzled lasts from a spell's being countered to the end of its command.
	fizzled bool
	// surged marks a second action, and quickened a spell that will take none. Hurried is set once haste's is used.
	surged, quickened, hurried bool
	// blinked is being away until their next turn.
	blinked bool
	twoWeapons
}

func (s *spare) record(r *jsontext.Record) {
	r.Int("slotAt", &s.slotAt)
	r.Int("leftover", &s.leftover)
	r.Int("leftoverOf", &s.leftoverOf)
	r.Int("feet", &s.feet)
	r.Require(min(s.leftover, s.feet) >= 0 && max(s.leftover, s.feet) <= 100*schema.MaxNumber)
	r.Bool("fizzled", &s.fizzled)
	r.Bool("blinked", &s.blinked)
	r.Bool("surged", &s.surged)
	r.Bool("quickened", &s.quickened)
	r.Bool("hurried", &s.hurried)
	s.twoWeapons.record(r)
}

var (
	grantsField = artField("grants", schema.Object,
		artField("action", schema.Boolean), artField("spell", schema.Boolean), artField("dash", schema.Boolean),
		artField("disengage", schema.Boolean), artField("dodge", schema.Boolean), artField("feet", schema.Integer))
	givesField = artField("gives", schema.Object,
		artField("points", schema.Integer), &schema.Field{Name: "upTo", Type: schema.Integer, Min: 1, Max: 100})
)

// needsGrants checks that there is something to restore, and that a second action follows the first and is not for
// magic.
func (f *fight) needsGrants(c *order, g *gear) {
	switch actor := of(c.Actor); {
	case g.art.restores != nil && g.Heals == nil && actor.restorable(g.art.restores) == 0:
		c.Restrict("actor", c.Actor, "fifth.why.nothingSpent").Gear(g.Gear)
	case !c.InTurns():
	case g.art.grants.Bool("action") && !actor.acted:
		c.Restrict("actor", c.Actor, "fifth.why.actFirst").Gear(g.Gear)
	case g.art.grants.Bool("spell") && actor.slotAt == f.moment():
		c.Restrict("actor", c.Actor, "fifth.why.oneSlot")
	case actor.surged && g.magical && g.takes == action && !g.Free:
		c.Restrict("actor", c.Actor, "fifth.why.noMagic")
	}
}

func (f *fight) grant(c *fighter, g *gear) {
	for _, it := range g.art.grants.List() {
		switch {
		case it.Num == 0:
		case it.Key == "action":
			c.acted, c.surged = false, true
		case it.Key == "spell":
			c.quickened = true
		case it.Key == "dash":
			c.dashes++
		case it.Key == "disengage":
			c.disengaged = true
		case it.Key == "dodge":
			c.dodging = true
		case it.Key == "feet":
			c.feet += it.Num
		}
	}
}

func (c *fighter) quickens(g *gear) bool { return c.quickened && g.art.isSpell && g.takes == action }

// hasHaste reports whether c has spent their action, and has yet to use the lesser one that haste gives.
func (f *fight) hasHaste(c *fighter) bool { return c.acted && !c.hurried && f.lasts(c).is(hastened) }

func (a *art) givesItsPool() bool { return a.gives != nil && a.pool >= 0 && !a.gives.Has("points") }

// bounty is the Hit Points that an ability has to give: its own number, or else what is left of its pool.
func (k *casting) bounty(c *fighter, g *gear) int {
	points := g.art.gives.Int("points")
	if g.art.givesItsPool() {
		points = c.poolLeft(g.art.pool)
	}
	return min(points, cmp.Or(k.amount, points))
}

// firstBorne is the key of the first of some conditions that c has, or "".
func (c *fighter) firstBorne(list []traits.Effect) string {
	for i := range list {
		if c.Bears(list[i].Key) {
			return list[i].Key
		}
	}
	return ""
}

// relieve is the good that an art does where it lands.
func (f *fight) relieve(c *order, g *gear) {
	actor, target, a := of(c.Actor), of(c.Target), g.art
	switch borne := target.firstBorne(a.curesOne); {
	case borne != "" || !g.row.Bool("renews"):
		f.Cure(c.Target, borne)
	case target.withered > 0:
		target.withered = 0
		f.Ruling("fifth.log.renewed", "").Target(c.Target)
	default:
		f.refresh(target)
	}
	if target.stable() && len(g.Cures) > 0 {
		target.successes, target.failures = 0, 0
	}
	if a.dispels {
		f.dispel(actor, target, g)
	}
	if a.gives == nil {
		return
	}
	// Several targets share alike, and what one does not need goes to the next.
	among := 1
	if c.Many {
		among = len(c.Targets) - c.Part
	}
	room := target.MaxDamage*a.gives.IntOr("upTo", 100)/100 - target.Left()
	if share := min(room, (f.volley[0]+among-1)/among); share > 0 {
		f.volley[0] -= share
		f.Heal(c.Target, share, "")
		if a.givesItsPool() {
			f.drawOn(actor, a.pool, share)
		}
	}
}

// stepping is a teleport. Its point is where its user goes, and no area's centre.
type stepping struct{ terms *casting }

func (s stepping) Check(c *order) {
	f, g := fightOf(c), abilityOf(c)
	s.terms.needsArt(c, g)
	switch {
	case !c.At.On && c.Actor.At.On:
		c.Refuse("at", c.Actor, "fifth.why.whereTo").Invalid()
	case !c.At.On:
	case !c.Actor.At.On:
		c.Refuse("at", c.Actor, "why.notPlaced")
	case f.DistanceTo(c.Actor, c.At) > g.art.teleport:
		c.Restrict("at", c.Actor, "why.pointTooFar").Count(f.DistanceTo(c.Actor, c.At))
	case !f.CanStand(c.Actor, c.At):
		c.Restrict("at", c.Actor, "fifth.why.noRoom")
	case f.Terrain != nil && !g.row.Bool("blind"):
		if wall := f.Land.Sight(c.Actor.At, c.At, 0).Wall; wall >= 0 {
			c.Restrict("at", c.Actor, "why.pointOutOfSight").Label(f.WallLabel(wall))
		}
	}
}

// Run takes them out of any hold, and with no map out of everyone's reach.
func (s stepping) Run(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	c.Target = c.Actor
	if s.terms.Pay(c); !actor.fizzled {
		e := f.Ruling("fifth.log.teleports", "").Actor(c.Actor)
		if c.At.On {
			f.Appear(c.Actor, c.At, e)
		}
		actor.disengaged = actor.disengaged || !c.At.On
		if actor.Has(grappled) {
			f.letGo(actor)
		}
		for actor.tangleAt() >= 0 {
			f.EndAt(c.Actor, actor.tangleAt())
		}
		f.settleBodies()
	}
	f.finishArt(actor, abilityOf(c))
}

// quicken is skilled play's use of that: it gains a cantrip whichever spell follows. The first round's bonus action is
// left for other things, and half of the pool for later fights.
func (f *fight) quicken(p *tactics.Player, c *fighter) {
	g := c.quickener
	if g == nil || c.acted || f.Round < 2 || f.cannotAfford(c, g, 0, true) != "" {
		return
	}
	if at := g.art.pool; at >= 0 && len(p.Orders[c.Index].Rests) > 0 && 2*c.poolLeft(at) <= c.pools[at].size {
		return
	}
	if enemy := f.nearestEnemy(c); enemy != nil && f.Within(c.base(), enemy, usualSpellFeet) {
		p.Try(useAbilityVerb, c.base(), c.base(), command.Ability(g.index))
	}
}

// usualSpellFeet is as far as most spells carry.
const usualSpellFeet = 60
