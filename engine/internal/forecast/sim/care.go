package sim

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// mostTries bounds how often one remedy is tried on one patient, since a check may fail every time.
const mostTries = 12

// remedy is something that a member can do for one of their side, or an item that a foe may leave behind.
type remedy struct {
	verb *command.Verb
	// holder is the Index of whoever has it.
	holder int
	with   command.Use
	// item is nil for anything else. What is spendable is used up, or paid for.
	item                     *roster.Item
	spendable, heals, looted bool
	// mean is how much it heals.
	mean float64
}

// care is how the skilled look after their side between fights.
type care struct {
	run *Run
	// remedies has what costs nothing first, and of that the best, since a patient may get only one attempt.
	remedies []remedy
	// own are the verbs by which someone sees to themselves.
	own     []*command.Verb
	command command.Command
}

func newCare(r *Run, side string) *care {
	k, b := &care{run: r}, newBench(r.game, r.start)
	members := membersOf(r.start, side)
	patient := slices.MaxFunc(members, func(a, b *roster.Combatant) int { return cmp.Compare(a.MaxDamage, b.MaxDamage) })
	for _, verb := range r.game.Verbs {
		if !verb.Tends || !verb.Tactical {
			continue
		}
		if verb.Aim == command.Unaimed {
			k.own = append(k.own, verb)
			continue
		}
		for _, c := range r.start.Roster {
			for _, it := range remediesOf(r.start, verb, c) {
				it.looted = c.Enemy(patient)
				if it.looted && it.item != nil || c.Side == side && r.player.Orders[c.Index].Skilled {
					it.mean = b.healing(&it, members, patient)
					k.remedies = append(k.remedies, it)
				}
			}
		}
	}
	slices.SortStableFunc(k.remedies, func(a, b remedy) int {
		if a.spendable || b.spendable {
			return one(a.spendable) - one(b.spendable)
		}
		return cmp.Compare(b.mean, a.mean)
	})
	return k
}

func membersOf(s *encounter.State, side string) roster.Roster {
	return slices.DeleteFunc(slices.Clone(s.Roster), func(c *roster.Combatant) bool { return c.Side != side || c.Extra })
}

func remediesOf(s *encounter.State, verb *command.Verb, c *roster.Combatant) (remedies []remedy) {
	for _, form := range verb.FormsFor(s, c) {
		it := remedy{verb: verb, holder: c.Index, with: form.With, spendable: form.Gear != nil, heals: form.Heals}
		if form.With.IsItem() {
			it.item = &c.Items[form.With.Item()]
		}
		helps := !it.spendable || it.heals || it.item != nil && mends(it.item)
		if helps && (verb.Aim == command.AtFriend || form.Friendly) {
			remedies = append(remedies, it)
		}
	}
	return remedies
}

func mends(it *roster.Item) bool { return !it.Hostile() && (it.Heals != nil || len(it.Cures) > 0) }

// tend does what cannot wait: it brings back those who are down, and ends what conditions it can. It also gives what
// healing costs nothing, and for wounds it then spends what would be little wasted.
func (k *care) tend(members []*roster.Combatant, wounds bool) {
	if k.run.work.Running() {
		return
	}
	// Whoever is brought back may have a remedy for the rest.
	for able := -1; able != activeAmong(members); {
		able = activeAmong(members)
		for _, c := range members {
			k.seeToSelf(c)
		}
		k.round(members, false)
	}
	if wounds {
		k.round(members, true)
	}
}

func activeAmong(members []*roster.Combatant) (count int) {
	for _, c := range members {
		count += one(c.Active())
	}
	return count
}

func (k *care) seeToSelf(c *roster.Combatant) {
	if len(c.Conditions) == 0 || !k.run.player.Orders[c.Index].Skilled {
		return
	}
	for _, verb := range k.own {
		for _, form := range verb.FormsFor(k.run.work, c) {
			for try := 0; try < mostTries && give(&k.command, k.run.work, verb, c, nil, form.With); {
				try++
			}
		}
	}
}

func (k *care) round(members []*roster.Combatant, wounds bool) {
	for i := range k.remedies {
		it := &k.remedies[i]
		for _, patient := range members {
			for try := 0; try < mostTries && it.wantedBy(patient, wounds) && k.apply(it, members, patient); {
				try++
			}
		}
	}
}

// wantedBy keeps an ability for the badly hurt, since what pays for it may also pay for attacks.
func (it *remedy) wantedBy(o *roster.Combatant, wounds bool) bool {
	down := o.Status == roster.Unconscious
	switch {
	case o.Status == roster.Dead:
		return false
	case !it.spendable:
		return down || it.heals && o.Damage > 0 || !it.heals && len(o.Conditions) > 0
	case it.item != nil && slices.ContainsFunc(it.item.Cures, func(e traits.Effect) bool { return o.Bears(e.Key) }):
		return true
	case down:
		return it.heals
	case !wounds || !it.heals || o.Damage == 0 || it.item == nil && !o.WoundedBy(40):
		return false
	}
	return float64(o.Damage) >= 0.8*it.mean
}

// apply reports whether the remedy could be given.
func (k *care) apply(it *remedy, members []*roster.Combatant, patient *roster.Combatant) bool {
	s := k.run.work
	holder := s.Roster[it.holder]
	if !it.looted {
		return slices.Contains(members, holder) && give(&k.command, s, it.verb, holder, patient, it.with)
	}
	// Whether the dying can still be healed is for a command to say, and only a holder can give one.
	taker := slices.IndexFunc(members, k.run.loots)
	if taker < 0 || !encounter.Beaten(holder) || holder.Counts[it.with.Item()] == 0 || !s.Recovers(patient) {
		return false
	}
	holder.Counts[it.with.Item()]--
	s.Apply(members[taker], it.item, patient)
	return true
}

// loots reports whether c is one to go through what the beaten carried.
func (r *Run) loots(c *roster.Combatant) bool { return c.Active() && r.player.Orders[c.Index].Skilled }

// give runs a command outside any turn if the rules allow it, and reports whether they did.
func give(
	c *command.Command, s *encounter.State, verb *command.Verb, actor, target *roster.Combatant, with command.Use,
) bool {
	c.S, c.Anytime = s, true
	c.Usually(verb, actor, target, with)
	if !c.Check() {
		return false
	}
	c.Run()
	return true
}
