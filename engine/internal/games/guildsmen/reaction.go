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

// chooseReaction asks the defender what they roll, unless that is settled. By default it is their best.
func (f *fight) chooseReaction(a *attack) score {
	if a.reaction != unasked {
		return a.reaction
	}
	c := a.target
	if chosen, ok := f.Ask(c.base(), "reaction", c.reactionQuestion).(score); ok {
		return chosen
	}
	return c.bestReaction
}

func (c *fighter) reactionQuestion() *ask.Question {
	q := &ask.Question{Text: messages.Say("guildsmen.ask.reaction"), Also: "reactionHelpers"}
	offer := func(t score) {
		if t == c.bestReaction {
			q.Default = len(q.Options)
		}
		label := messages.Say("guildsmen.reaction",
			messages.Say(scoreKey+"."+scoreNames[t]).As("score"), messages.Signed(c.scores[t]).As("bonus"))
		q.Options = append(q.Options, ask.Option{Label: label, Answer: schema.TextOf("reaction", scoreNames[t]), Choice: t})
	}
	// The usual three come first.
	offer(nimble)
	offer(tough)
	offer(throwdown)
	for t := competence; t < throwdown; t++ {
		offer(t)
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
