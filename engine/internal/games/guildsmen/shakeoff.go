package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var (
	shakeOffVerb = &command.Verb{
		Type: "shakeOff", Group: "other", Odds: true, Tactical: true, Tends: true,
		Role:  command.Struggle,
		Usual: &ending{}, Read: readEnding, Forms: shakeOffForms,
		Fields: command.Fields(command.ByActor(vocabulary.Condition), givenFields...),
	}
	freeVerb = &command.Verb{
		Type: "free", Group: "other", Odds: true, Tactical: true, Tends: true, Aim: command.AtFriend,
		Role:  command.Relief,
		Usual: &ending{}, Read: readEnding, Forms: freeForms,
		Fields: command.Fields(command.ByActor(command.TargetField, vocabulary.Condition), givenFields...),
	}
)

func shakeOffForms(s *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	for i := range actor.Conditions {
		it := &actor.Conditions[i].Effect
		label := messages.Say("guildsmen.form.shakeOff", messages.Text(it.Name).As("condition"), s.Book.Word(it).As("word"))
		forms = append(forms, command.Settling(label, it.Bit, "condition", it.Name))
	}
	return forms
}

func freeForms(*encounter.State, *roster.Combatant) (forms []command.Form) {
	for _, name := range []string{"burning", "entangled", "grappled"} {
		forms = append(forms, command.Settling(messages.Say("guildsmen.free."+name), vocabulary.Bit(name), "condition", name))
	}
	return forms
}

// ending is an attempt at a condition of the actor's own, or with a target at someone else's (G23). With is its bit.
type ending struct{ given }

func readEnding(in *command.Input) (command.Terms, error) {
	_, err := in.ReadCondition()
	in.With = command.Choice(vocabulary.Bit(in.Text("condition")))
	return &ending{readGiven(in)}, err
}

// wayOut is the check that ends a condition early. Burning, exhausted and grappled have their own.
func wayOut(condition int) (t score, target int) {
	switch condition {
	case calmed, charmed, frenzied, stunned:
		return competence, veryDifficult
	case frightened:
		return competence, difficult
	case entangled:
		return tough, difficult
	case frozen, weakened:
		return tough, veryDifficult
	}
	return 0, 0
}

func bearerIn(c *order) *fighter {
	if c.Target == nil {
		return of(c.Actor)
	}
	return of(c.Target)
}

func (*ending) Check(c *order) {
	f, bearer, condition := fightOf(c), bearerIn(c), c.With.Choice()
	if c.Target != nil {
		c.NeedsAction()
		c.NeedsOther()
	}
	if condition != 0 && !bearer.Has(condition) {
		c.Refuse("condition", bearer.base(), "why.notBorne")
	}
	if c.Target == nil {
		f.mayShakeOff(c)
	} else {
		mayFree(c)
	}
	if condition == grappled {
		c.Opponent = f.Get(bearer.grappler())
	}
}

// mayShakeOff lets the stunned and the frenzied try to end that. One who is both ends the stun first.
func (f *fight) mayShakeOff(c *order) {
	condition := c.With.Choice()
	despite := condition
	if condition == stunned {
		despite |= frenzied
	}
	f.mayAct(c, despite)
	switch _, target := wayOut(condition); {
	case condition == exhausted && f.Running():
		c.Restrict("condition", c.Actor, "guildsmen.why.noRest")
	case condition == knockedDown:
		c.Refuse("condition", c.Actor, "guildsmen.why.standInstead")
	case target == 0 && condition&(burning|grappled|exhausted) == 0:
		c.Refuse("condition", c.Actor, "guildsmen.why.noWayOut")
	}
}

// mayFree lets an ally put out a fire or try to get someone loose.
func mayFree(c *order) {
	switch condition := c.With.Choice(); {
	case condition&(burning|entangled|grappled) == 0:
		c.Refuse("condition", c.Actor, "guildsmen.why.cannotFree")
	case condition == grappled && of(c.Target).grappler() == c.Actor.Key:
		c.Refuse("condition", c.Actor, "guildsmen.why.letGoInstead")
	}
	c.NeedsNearby()
}

func (e *ending) Run(c *order) {
	f, actor, bearer, condition := fightOf(c), of(c.Actor), bearerIn(c), c.With.Choice()
	c.Spend()
	sentence := "guildsmen.log.free"
	if c.Target == nil {
		sentence = "guildsmen.log.shakeOff"
	}
	f.Action(c.Actor, c.Verb.Type, sentence).Target(c.Target).About(f.Book.Vocabulary, &bearer.Condition(condition).Effect)
	switch t, target := wayOut(condition); {
	case target > 0:
		f.Tally.Hit = f.passes(actor, t, e.given, 0, target, "")
	case condition == grappled:
		f.Tally.Hit = f.breakHold(actor, bearer, e.given)
	default:
		f.Tally.Hit = true
	}
	if f.Tally.Hit {
		f.EndCondition(bearer.base(), condition)
	}
}
