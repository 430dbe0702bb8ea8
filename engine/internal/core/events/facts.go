package events

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Action reports that c does something other than attack. Kind is the command's type.
func (l *Log) Action(c *roster.Combatant, kind, sentence string) *Event {
	if l == nil {
		return nil
	}
	return l.action(c, kind, sentence)
}

func (l *Log) action(c *roster.Combatant, kind, sentence string) *Event {
	return l.add("action").Actor(c).Text("action", kind).Say(sentence)
}

// Ruling reports an outcome or a reason that has no numbers of its own.
//
//go:noinline
func (l *Log) Ruling(sentence, house string) *Event {
	return l.Event("ruling").Say(sentence).House(house)
}

// Attack reports the start of an attack.
func (l *Log) Attack(actor, target *roster.Combatant, weapon *roster.Gear, sentence string) *Event {
	if l == nil {
		return nil
	}
	return l.attack(actor, target, weapon, sentence)
}

func (l *Log) attack(actor, target *roster.Combatant, weapon *roster.Gear, sentence string) *Event {
	e := l.add("attack").Actor(actor).Target(target).Say(sentence)
	return e.For(Seen, actor).Text("weapon", weapon.ID).Label("gear", &weapon.Label).Open()
}

// Miss reports that an attack fails.
func (l *Log) Miss(actor, target *roster.Combatant) {
	if l != nil {
		l.miss(actor, target)
	}
}

//go:noinline
func (l *Log) miss(actor, target *roster.Combatant) {
	l.add("miss").Actor(actor).Target(target).Say("log.miss")
}

// Gear gives the sentences the name of something that c carries, for those who can see c.
//
//go:noinline
func (e *Event) Gear(c *roster.Combatant, gear *roster.Gear) *Event {
	return e.For(Seen, c).Label("gear", &gear.Label).Open()
}

// Condition names a condition of c's, for those who can see c.
//
//go:noinline
func (e *Event) Condition(c *roster.Combatant, v *traits.Vocabulary, it *traits.Effect) *Event {
	if e == nil {
		return nil
	}
	return e.For(Seen, c).Text("condition", it.Name).Give("word", v.Word(it)).Open()
}

// Roll reports dice that were just rolled. A nil by is the GM. Other sides see its total but not its dice,
// since the two together give the modifier away. It is for the caller to say the sentence.
func (l *Log) Roll(by *roster.Combatant, purpose string, total int, faces []ask.Face, notes *Notes) *Event {
	e := l.add("roll").Actor(by).Int("total", total)
	e.For(Seen, by).Set("purpose", messages.Say(purpose))
	e.For(Own, by).Set("dice", Dice(faces)).explain("modifiers", notes, true)
	if notes != nil && len(notes.edges) > 0 {
		edges := messages.ListOf()
		for _, it := range notes.edges {
			edges.Items = append(edges.Items, messages.Say(it.key, e.reason(it.cause).As("cause")))
		}
		e.set("edges", edges)
	}
	return e.Open()
}

// Against adds the number that a roll had to reach, and whether it did. Secret is whose numbers are in it, if anyone's.
func (e *Event) Against(target int, secret *roster.Combatant, notes *Notes, success bool) *Event {
	if e != nil {
		e.against(target, secret, notes, success)
	}
	return e
}

func (e *Event) against(target int, secret *roster.Combatant, notes *Notes, success bool) {
	verdict := "failure"
	if success {
		verdict = "success"
	}
	e.Set("success", messages.Bool(success)).Word("verdict", verdict)
	e.For(Own, secret).Int("against", target).explain("againstModifiers", notes, false).Open()
}

// Explain adds the reasons for an amount, and the house rules behind it.
func (e *Event) Explain(notes *Notes) *Event {
	if e != nil {
		e.explain("modifiers", notes, false)
	}
	return e
}

func (e *Event) explain(key string, notes *Notes, evenIfNone bool) *Event {
	if notes == nil {
		notes = &Notes{}
	}
	for _, name := range notes.house {
		e.house(name)
	}
	list := make([]messages.Value, len(notes.Why))
	for i, m := range notes.Why {
		list[i] = messages.RecordOf(messages.Int(m.Amount).As("amount"), e.reason(m.Reason).As("reason"))
	}
	if len(list) > 0 || evenIfNone {
		e.set(key, messages.ListOf(list...))
	}
	return e
}

func (e *Event) reason(r Reason) messages.Value {
	switch {
	case r.Label != nil:
		return Under(e.veilOf(Own, r.Owner), *r.Label, messages.Say("reason.trait"))
	case r.Key != "":
		return messages.Say(r.Key)
	}
	return messages.Value{}
}

// DamageTypes adds the types of those parts of a blow that came to anything, or else the blow's own.
func (e *Event) DamageTypes(parts []string, own string) {
	if len(parts) == 0 {
		parts = []string{own}
	}
	var types []string
	for _, it := range parts {
		if it != "" && !slices.Contains(types, it) {
			types = append(types, it)
		}
	}
	if len(types) > 0 {
		e.Set("damageTypes", messages.Texts(types))
	}
}

// Healed adds what healing came to. Other sides learn only what was rolled, since the rest gives away c's damage.
func (e *Event) Healed(c *roster.Combatant, rolled, healed int) {
	if e != nil {
		amount := Under(e.veilOf(Own, c), messages.Int(healed).As("amount"), messages.Int(rolled))
		e.Data = append(e.Data, amount)
		e.Say("log.heal").For(Own, c).Int("damage", c.Damage)
	}
}

// Grade is the word for an amount of at least From.
type Grade struct {
	From int
	Word messages.Value
}

// Graded gives the sentences the word for an amount, from grades that ascend.
func (e *Event) Graded(name string, grades []Grade, amount int) *Event {
	if e != nil {
		e.graded(name, grades, amount)
	}
	return e
}

func (e *Event) graded(name string, grades []Grade, amount int) {
	i := len(grades) - 1
	for i > 0 && grades[i].From > amount {
		i--
	}
	e.give(name, grades[i].Word)
}

// Dice returns dice as the API shows them.
func Dice(faces []ask.Face) messages.Value {
	list := make([]messages.Value, len(faces))
	for i, f := range faces {
		die := append(make([]messages.Value, 0, 4),
			messages.Int(f.Sides).As("sides"), messages.Int(f.Face).As("face"), messages.Bool(f.Kept).As("kept"))
		if f.Sides == dice.Fate {
			die[0].Num = 3
			die = append(die, messages.Bool(true).As("fate"))
		}
		if f.Typed {
			die = append(die, messages.Bool(true).As("typed"))
		}
		list[i] = messages.RecordOf(die...)
	}
	return messages.ListOf(list...)
}

// Name adds a field that is the name of something on a sheet.
//
//go:noinline
func (e *Event) Name(key string, label *messages.Value) *Event {
	if e != nil {
		e.set(key, *label)
	}
	return e
}

// Side gives the sentences the name of a side.
//
//go:noinline
func (e *Event) Side(side string) *Event {
	if e != nil {
		e.give("side", roster.SideLabel(side))
	}
	return e
}

// Place adds where someone now is.
//
//go:noinline
func (e *Event) Place(at board.Place) *Event {
	if e != nil {
		e.set("at", Point(at))
	}
	return e
}

// Point returns a place as the API shows it.
func Point(at board.Place) messages.Value {
	if !at.On {
		return messages.Value{}
	}
	return messages.ListOf(messages.Int(at.X), messages.Int(at.Y))
}

// Span gives the sentences a length of time.
//
//go:noinline
func (e *Event) Span(seconds int) *Event {
	if e != nil {
		e.give("span", Span(seconds))
	}
	return e
}

// Span is a length of time in its largest whole unit.
func Span(seconds int) messages.Value {
	switch {
	case seconds%3600 == 0:
		return messages.Say("unit.hours", messages.Int(seconds/3600).As("n"))
	case seconds%60 == 0:
		return messages.Say("unit.minutes", messages.Int(seconds/60).As("n"))
	}
	return messages.Say("unit.seconds", messages.Int(seconds).As("n"))
}

// Rounds is a number of rounds. Nobody counts more than a few dozen, so those are told as time where it comes out
// whole.
func Rounds(rounds, roundSeconds int) messages.Value {
	if seconds := rounds * roundSeconds; rounds >= 60 && seconds%60 == 0 {
		return Span(seconds)
	}
	return messages.Say("unit.rounds", messages.Int(rounds).As("n"))
}

// Duration gives the sentences how long a condition lasts.
func (e *Event) Duration(rounds, roundSeconds int) *Event {
	return e.Word("lasts", "span").Give("span", Rounds(rounds, roundSeconds))
}

// About gives the sentences a condition: its name to select on, and its word.
//
//go:noinline
func (e *Event) About(v *traits.Vocabulary, it *traits.Effect) {
	if e != nil {
		e.Word("condition", it.Name).give("word", v.Word(it))
	}
}
