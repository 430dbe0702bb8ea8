package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// betterBy is the percentage by which a weapon must do more than someone's best, so that luck in the sample decides
// nothing.
const betterBy = 10

// Spoils are what the skilled of a side take from the foes of one stage. Who takes what is settled once, not in each
// trial, so that the later stages are prepared for with the new gear.
type Spoils struct {
	side string
	// changes each give a member, by their place among the side, one thing.
	changes []change
	// piles are the items, of which a trial brings as many as their holder had left.
	piles []pile
	// wielded are the weapons that their takers start the next stage with in hand.
	wielded []held
}

type change struct {
	member int
	apply  func(s *encounter.State, c *roster.Combatant) error
}

// held is a place in one of a member's lists.
type held struct{ member, at int }

type pile struct {
	holder, item int
	to           held
}

// looting is the choosing of Spoils.
type looting struct {
	*Spoils
	run *Run
	// next is the stage that the gear is for, and foes are the side's enemies there.
	next *encounter.State
	foes roster.Roster
	// takers are the places among the side of those who loot.
	takers []int
	// useless holds the things that nobody was better off with.
	useless map[string]bool
}

// Loot chooses the spoils of a run that help the side in the next stage, and gives them to the side there.
func Loot(r *Run, next *encounter.State, side string) *Spoils {
	l := &looting{Spoils: &Spoils{side: side}, run: r, next: next, useless: map[string]bool{}}
	members := membersOf(r.start, side)
	for i, c := range members {
		if c.Status != roster.Dead && r.player.Orders[c.Index].Skilled {
			l.takers = append(l.takers, i)
		}
	}
	l.foes = slices.DeleteFunc(slices.Clone(next.Roster), func(o *roster.Combatant) bool { return !l.member(0).Enemy(o) })
	for _, foe := range r.start.Roster {
		if len(l.takers) == 0 || len(l.foes) == 0 || !members[0].Enemy(foe) {
			continue
		}
		l.takeItems(foe)
		// Only one who never runs is sure to be among the beaten.
		atWorst := roster.Combatant{Vitals: roster.Vitals{Damage: foe.MaxDamage}}
		if foe.Status != roster.Fled && !r.player.Orders[foe.Index].Flees(&atWorst) {
			l.takeWeapons(foe)
			l.takeArmor(foe)
		}
	}
	return l.Spoils
}

// Give gives the spoils to the side in a still later stage.
func (p *Spoils) Give(s *encounter.State) error {
	members := membersOf(s, p.side)
	for _, it := range p.changes {
		if err := it.apply(s, members[it.member]); err != nil {
			return err
		}
	}
	return nil
}

func (l *looting) member(i int) *roster.Combatant { return membersOf(l.next, l.side)[i] }

// take makes a change, unless the sheet has no room for it.
func (l *looting) take(it change) bool {
	trial := l.next.Clone()
	if it.apply(trial, trial.Roster[l.member(it.member).Index]) != nil {
		return false
	}
	l.changes = append(l.changes, it)
	return it.apply(l.next, l.member(it.member)) == nil
}

// takeItems shares out what heals or cures, so that one death does not lose it all.
func (l *looting) takeItems(foe *roster.Combatant) {
	for i := range foe.Items {
		if !mends(&foe.Items[i]) || foe.Counts[i] == 0 {
			continue
		}
		to, thing := held{member: l.takers[len(l.piles)%len(l.takers)]}, game.Carried(foe, "items", i)
		receive := func(s *encounter.State, c *roster.Combatant) (err error) {
			to.at, err = game.Receive(s, c, "items", thing.Clone(), foe.Counts[i])
			return err
		}
		if l.take(change{to.member, receive}) {
			l.piles = append(l.piles, pile{foe.Index, i, to})
		}
	}
}

// bestFor returns the taker who gains most by a change, or -1. Gain is given the bench from before it and after.
func (l *looting) bestFor(
	thing string, apply func(*encounter.State, *roster.Combatant) error,
	gain func(before, after *bench, c *roster.Combatant) int,
) int {
	best, most := -1, 0
	if l.useless[thing] {
		return best
	}
	before := newBench(l.run.game, l.next)
	for _, i := range l.takers {
		c, after := l.member(i), newBench(l.run.game, l.next)
		if apply(after.start, after.start.Roster[c.Index]) != nil {
			continue
		}
		if gained := gain(before, after, c); gained > most {
			best, most = i, gained
		}
	}
	l.useless[thing] = best < 0
	return best
}

// bestWeapon returns the one with which c does most, and that damage.
func (l *looting) bestWeapon(b *bench, c *roster.Combatant) (best, most int) {
	best = roster.Unarmed
	for i := roster.Unarmed; i < len(c.Weapons); i++ {
		if dealt := b.dealt(c, i, l.foes); dealt > most {
			best, most = i, dealt
		}
	}
	return best, most
}

func (l *looting) takeWeapons(foe *roster.Combatant) {
	for i := range foe.Weapons {
		if foe.Weapons[i].Kind == "natural" {
			continue
		}
		thing := game.Carried(foe, "weapons", i)
		receive := func(s *encounter.State, c *roster.Combatant) error {
			_, err := game.Receive(s, c, "weapons", thing.Clone(), 1)
			return err
		}
		taker := l.bestFor(thing.JSON(), receive, func(before, after *bench, c *roster.Combatant) int {
			_, most := l.bestWeapon(before, c)
			return 100*after.dealt(c, len(c.Weapons), l.foes) - (100+betterBy)*most
		})
		if taker < 0 {
			continue
		}
		c := l.member(taker)
		old, _ := l.bestWeapon(newBench(l.run.game, l.next), c)
		// An archer keeps their bow in hand, and draws a better sword when they come to need it.
		at, replaces := len(c.Weapons), old < 0 || c.Weapons[old].Kind == foe.Weapons[i].Kind
		if l.take(change{taker, receive}) && replaces {
			l.wielded = append(l.wielded, held{taker, at})
			l.take(change{taker, func(s *encounter.State, c *roster.Combatant) error {
				ready(&command.Command{}, l.run.game, s, c, at)
				return nil
			}})
		}
	}
}

func (l *looting) takeArmor(foe *roster.Combatant) {
	wardrobe := l.run.game.Wardrobe
	for piece := 0; wardrobe != nil && piece < len(wardrobe.Pieces); piece++ {
		if worn := l.run.start.Worn(foe, piece); worn != nil {
			l.takePiece(piece, worn)
		}
	}
}

func (l *looting) takePiece(piece int, worn *schema.Value) {
	wear := func(s *encounter.State, c *roster.Combatant) error { return s.Wear(c, piece, worn) }
	name := l.run.game.Wardrobe.Pieces[piece] + worn.JSON()
	taker := l.bestFor(name, wear, func(before, after *bench, c *roster.Combatant) int {
		return before.taken(c, l.foes) - after.taken(c, l.foes)
	})
	if taker >= 0 {
		l.take(change{taker, wear})
	}
}

// bring gives the members of a trial's next stage what was left for them on the field that they won.
func (p *Spoils) bring(field *encounter.State, to *Stage) {
	for _, it := range p.piles {
		if holder := field.Roster[it.holder]; encounter.Beaten(holder) {
			to.members[it.to.member].Counts[it.to.at] += holder.Counts[it.item]
		}
	}
	for _, it := range p.wielded {
		ready(&to.care.command, to.Run.game, to.Run.work, to.members[it.member], it.at)
	}
}
