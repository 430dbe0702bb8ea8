package dice

import "github.com/fray-engine/fray/engine/internal/text/fault"

// group reads what follows the { of a group such as {1d8+2, 2d6}kh1.
func (p *parser) group(start int) value {
	dice := p.dice
	members := p.members(start, "{", "}")
	t := &term{count: len(members)}
	for more := true; more; {
		more = p.choice(t)
	}
	p.write(t.choosing())
	if t.count == 1 && (t.selections != nil || t.success.present() && p.dice > dice+1) {
		p.invalid(start, "dice.groupOfOne")
	}
	p.idleSelections(start, t, false)
	return p.chosen(start, t, members)
}

// extreme reads the arguments of min or max, which is a group that keeps one.
func (p *parser) extreme(start int, name string) value {
	members := p.members(start, name+"(", ")")
	if len(members) == 1 {
		p.invalid(start, "dice.twoOrMore", name)
	}
	t := &term{count: len(members), selections: []selection{{keep: true, highest: name == "max", n: 1}}}
	return p.chosen(start, t, members)
}

func (p *parser) members(start int, opener, closer string) []value {
	p.open(start, opener)
	members := []value{p.scalable(p.sum())}
	for p.take(',') {
		if len(members) == maxMembers {
			p.fail(fault.Limit, start, "dice.tooManyMembers")
		}
		p.write(",")
		p.space()
		members = append(members, p.scalable(p.sum()))
	}
	p.close(start, closer)
	p.write(closer)
	return members
}

// chosen emits the step that keeps and counts the members.
func (p *parser) chosen(at int, t *term, members []value) value {
	per := 1
	for _, m := range members {
		per = p.commonMultiple(at, per, m.per)
	}
	lows, highs := make([]int, t.count), make([]int, t.count)
	var reach span // bounds any sum along the way
	for i, m := range members {
		s := p.scaled(at, m, per/m.per)
		lows[i], highs[i] = s.low, s.high
		reach = p.bound('+', at, reach, span{min(s.low, 0), max(s.high, 0)})
	}
	p.emit(step{op: opGroup, number: t.count, term: t})
	if !t.success.present() {
		// No member can lower the total by rising.
		return value{span: span{t.gather(lows, 0, nil), t.gather(highs, 0, nil)}, per: per}
	}
	target := t.success.target
	t.success = newCondition(t.success.op, p.bound('*', at, span{target, target}, span{per, per}).low)
	can, must, fixed := false, true, true
	for i, low := range lows {
		matching := overlap(t.success.from, t.success.to, low, highs[i]+1)
		can, must, fixed = can || matching > 0, must && matching > highs[i]-low, fixed && low == highs[i]
	}
	if !can || must {
		p.slip(at, "dice.sameComparison")
	}
	if fixed {
		// Flat is read from the span of what holds no dice, so that must be exact.
		count := t.gather(lows, 0, nil)
		return value{span: span{count, count}, per: 1}
	}
	from, to := t.window(t.count)
	return value{span: span{0, to - from}, per: 1}
}

// gather scores the members that a group keeps. They are on the stack from base up. Of equals, the earlier stay.
func (t *term) gather(members []int, base int, log *record) int {
	from, to := t.window(len(members))
	total := 0
	for i, member := range members {
		below, equal, earlier := 0, 0, 0
		for j, other := range members {
			if j == i {
				earlier = equal
			}
			if other < member {
				below++
			} else if other == member {
				equal++
			}
		}
		if earlier < overlap(below, below+equal, from, to) {
			total += t.score(member)
		} else if log != nil {
			log.drop(base+i, i == len(members)-1)
		}
	}
	return total
}
