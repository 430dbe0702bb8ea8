package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Reactions that are not scores.
const (
	waived score = -1 - iota
	unasked
)

// Why someone does not react, in the order of offGuardCases.
const (
	onGuard = iota
	unreactive
	unable
	surprised
	ambushed
	letOff
)

// offGuardCases are what the log selects on, and offGuardRules the house rules behind them.
var (
	offGuardCases = [...]string{"", "unreactive", "unable", "surprised", "surprised", "waived"}
	offGuardRules = [...]string{"", "", "cannotReact", "", "surprise", "cannotReact"}
)

// helpless is why c cannot react to anything (G15).
func helpless(c *fighter) int {
	switch {
	case !c.reactive:
		return unreactive
	case !c.Active() || c.Has(stunned):
		return unable
	}
	return onGuard
}

// offGuard is why the target cannot react to one attack (G7, G10).
func (f *fight) offGuard(a *attack) int {
	switch why := helpless(a.target); {
	case why != onGuard:
		return why
	case a.stated && a.surprised:
		return surprised
	case !a.stated && f.Waits(a.target.base()):
		return ambushed
	case a.unopposed:
		return letOff
	}
	return onGuard
}

// alert reports whether c can react to something that is not an attack.
func (f *fight) alert(c *fighter) bool { return helpless(c) == onGuard && !f.Waits(c.base()) }

// meet returns the target's reaction, which is waived if they can make none.
func (f *fight) meet(a *attack) score {
	why := f.offGuard(a)
	if why == onGuard {
		return f.chooseReaction(a)
	}
	f.Ruling("guildsmen.log.unopposed", offGuardRules[why]).Target(a.target.base()).Word("why", offGuardCases[why])
	return waived
}

// chooseReaction asks the defender what they roll, unless that is settled. By default it is their best.
func (f *fight) chooseReaction(a *attack) score {
	if a.reaction != unasked {
		return a.reaction
	}
	c, s := a.target, a.weapon.spell
	best := c.now().bestReaction
	if s != nil {
		best = f.bestAgainstSpell(a)
	}
	if chosen, ok := f.Ask(c.base(), "reaction", func() *ask.Question { return c.reactionQuestion(best, s) }).(score); ok {
		return chosen
	}
	return best
}

// reactionQuestion offers the usual three first. A Spirit Shield comes before them, and alone against a device.
func (c *fighter) reactionQuestion(best score, s *spell) *ask.Question {
	q := &ask.Question{Text: messages.Say("guildsmen.ask.reaction"), Also: "reactionHelpers"}
	offer := func(t score, name string) {
		if t == best {
			q.Default = len(q.Options)
		}
		label := messages.Say("guildsmen.reaction",
			messages.Say(name).As("score"), messages.Signed(c.now().scores[t]).As("bonus"))
		q.Options = append(q.Options, ask.Option{Label: label, Answer: schema.TextOf("reaction", scoreNames[t]), Choice: t})
	}
	if s != nil {
		offer(spirit, "guildsmen.spiritShield")
	}
	order := []score{nimble, tough, throwdown}
	for t := competence; t < throwdown; t++ {
		order = append(order, t)
	}
	for _, t := range order {
		if s == nil || !s.device && t != spirit {
			offer(t, scoreKey+"."+scoreNames[t])
		}
	}
	q.Options = append(q.Options, ask.Option{
		Label: messages.Say("guildsmen.noReaction"), Answer: schema.TextOf("reaction", "none"), Choice: waived, GM: true,
	})
	return q
}

func (f *fight) reactionRoll(k *check, c *fighter, t score, help int) *encounter.Check {
	f.prepare(k, c, t, f.options.kinds[t]|reacting, given{})
	k.Bonus += f.Plus(help, helped)
	return f.ready(k)
}
