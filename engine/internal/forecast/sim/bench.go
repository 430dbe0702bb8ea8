package sim

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// The sizes of a bench's samples.
const (
	healingSamples = 64
	attackSamples  = 256
)

// bench learns what gear is worth by trying it through the rules. Every try has the same run of dice, whatever the
// seed.
type bench struct {
	game        *game.Game
	start, work *encounter.State
	table       drawing
	command     command.Command
}

// newBench has everyone whole, ready and within reach.
func newBench(g *game.Game, s *encounter.State) *bench {
	b := &bench{game: g, start: s.Clone(), work: s.Clone()}
	for _, c := range b.start.Roster {
		c.Status, c.Damage, c.At, c.Hidden, c.Dropped = roster.Active, 0, board.Place{}, false, 0
		c.Conditions, c.Mask = nil, 0
	}
	b.table.player = tactics.NewPlayer(b.work, g.Plain, nil)
	b.work.RunOn(&b.table, &b.table.stream, nil)
	return b
}

func (b *bench) deal(n int) roster.Roster {
	b.table.stream = nth(dice.Stream{}, n)
	b.work.CopyFrom(b.start)
	return b.work.Roster
}

// healing is the mean that a remedy heals of a grave wound.
func (b *bench) healing(it *remedy, members roster.Roster, patient *roster.Combatant) float64 {
	if !it.heals {
		return 0
	}
	if it.holder == patient.Index && !it.spendable {
		patient = members[one(members[0] == patient)%len(members)]
	}
	healed := 0
	for n := range healingSamples {
		all := b.deal(n)
		holder, o := all[it.holder], all[patient.Index]
		holder.Profile, holder.Team, o.Damage = o.Profile, o.Team, o.MaxDamage-1
		if it.item != nil {
			holder.Counts[it.with.Item()] = 1
		}
		give(&b.command, b.work, it.verb, holder, o, it.with)
		healed += o.MaxDamage - 1 - o.Damage
	}
	return float64(healed) / healingSamples
}

// blow is the damage of one attack.
func (b *bench) blow(from, to *roster.Combatant, weapon int) int {
	ready(&b.command, b.game, b.work, from, weapon)
	b.work.Tally = encounter.Tally{Actor: from, Target: to}
	give(&b.command, b.work, b.game.Verb("attack"), from, to, command.Weapon(weapon))
	return min(b.work.Tally.Damage, to.MaxDamage)
}

// dealt is the damage that c does to these foes in turn with a weapon, over a sample.
func (b *bench) dealt(c *roster.Combatant, weapon int, foes roster.Roster) (sum int) {
	for n := range attackSamples {
		all := b.deal(n)
		sum += b.blow(all[c.Index], all[foes[n%len(foes)].Index], weapon)
	}
	return sum
}

// taken is the damage that these foes do to c with each of their weapons in turn, over a sample.
func (b *bench) taken(c *roster.Combatant, foes roster.Roster) (sum int) {
	for n := range attackSamples {
		all, weapon := b.deal(n), roster.Unarmed
		foe := all[foes[n%len(foes)].Index]
		if len(foe.Weapons) > 0 {
			weapon = n / len(foes) % len(foe.Weapons)
		}
		sum += b.blow(foe, all[c.Index], weapon)
	}
	return sum
}

// ready has c take a weapon in hand, in a game where that is a command.
func ready(with *command.Command, g *game.Game, s *encounter.State, c *roster.Combatant, weapon int) {
	for _, verb := range g.Verbs {
		if weapon >= 0 && verb.Readies {
			give(with, s, verb, c, nil, command.Weapon(weapon))
		}
	}
}
