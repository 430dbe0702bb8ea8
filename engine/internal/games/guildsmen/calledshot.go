package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var calledShotFields = schema.Keyed("guildsmen.field",
	&schema.Field{
		Name: "difficulty", Type: schema.Choice, Choices: difficultyNames, ChoiceKey: difficultyKey, Or: schema.Integer,
		GM: true, Narrow: true,
	},
	outcomeField)

var outcomeField = &schema.Field{Name: "outcome", Type: schema.Object, GM: true, Fields: []*schema.Field{
	{Name: "death", Type: schema.Boolean}, {Name: "wound", Type: schema.Text, Max: 150}, vocabulary.Causes,
}}

var calledShotVerb = &command.Verb{
	Type:      "calledShot",
	Group:     "attack",
	Odds:      true,
	Backfires: true,
	Aim:       command.AtEnemy,
	Read:      readCalledShot,
	Forms:     attackForms("calledShot"),
	Fields: command.Fields(
		command.Fields(command.ByActor(frenzyTarget, command.WeaponField), blowFields...),
		calledShotFields...),
}

// calledShot is a hard shot for a special outcome that the GM grants besides Harm (G16).
type calledShot struct {
	blow
	difficulty int
	// ruled is set once the GM has had their say on it.
	ruled, death bool
	causes       []traits.Effect
	wound        string
	outcome      *schema.Value
}

func readCalledShot(in *command.Input) (command.Terms, error) {
	outcome := in.Choice("outcome")
	causes, err := in.S.Reader().ReadCauses(outcome)
	s := &calledShot{
		blow: readBlow(in), difficulty: readDifficulty(in.Choice("difficulty"), difficult),
		ruled: in.Viewer.GM() || in.Choice("difficulty") != nil,
		death: outcome.Bool("death"), causes: causes, wound: outcome.Text("wound"), outcome: outcome,
	}
	if s.difficulty < difficult {
		return nil, messages.Invalid("difficulty", "guildsmen.why.tooEasy")
	}
	return s, fault.First(fault.Under("outcome", err), in.ReadWeapon(of(in.Actor).usual().index))
}

func (s *calledShot) Check(c *order) {
	fightOf(c).mayAttack(c, &s.blow, of(c.Actor).weapon(c.With.Weapon()))
}

// Run rolls against the GM's number, unopposed. Allies add nothing against a target who can react, and may punish a
// miss.
func (s *calledShot) Run(c *order) {
	f := fightOf(c)
	a := f.aim(c, &s.blow, of(c.Actor), of(c.Actor).weapon(c.With.Weapon()))
	f.announce(&a, "guildsmen.log.calledShot")
	if !s.ruled {
		f.Ask(nil, "difficulty", difficultyQuestion)
	}
	reactive, allies := f.offGuard(&a) == onGuard, 0
	if !reactive {
		allies = f.allies(&a)
	}
	var k check
	margin := f.against(f.attackRoll(&k, &a, allies), s.difficulty, "")
	if margin >= 0 {
		f.hit(&a, margin)
		s.grant(f, &a)
		f.followThrough(&a)
		return
	}
	f.Miss(c.Actor, a.target.base())
	if reactive {
		f.backfire(&a, s.difficulty+margin)
	}
}

func difficultyQuestion() *ask.Question {
	q := &ask.Question{Text: messages.Say("guildsmen.ask.difficulty"), Also: "outcome"}
	for i, difficulty := range difficulties {
		if difficulty >= difficult {
			label := messages.Say(difficultyKey + "." + difficultyNames[i])
			q.Options = append(q.Options, ask.Option{Label: label, Answer: schema.IntOf("difficulty", difficulty)})
		}
	}
	return q
}

func (s *calledShot) grant(f *fight, a *attack) {
	target := a.target.base()
	if s.wound != "" {
		f.AddCondition(target, traits.Named(traits.Wound+s.wound, 0), nil, "")
	}
	f.inflict(a, s.causes, "")
	if len(s.causes) > 0 && target.Status == roster.Dead {
		f.last.attacker, f.last.outcome = a.actor.Key, s.outcome.JSON()
	}
	if s.death {
		f.Slay(target, a.actor.base(), &a.weapon.Gear)
	}
	if s.death && !a.weapon.harmless {
		f.noteDropped(target)
	}
}

// backfire lets the target of a failed called shot punish it. A tie does nothing.
func (f *fight) backfire(a *attack, total int) {
	reaction := f.chooseReaction(a)
	if reaction == waived {
		return
	}
	var k check
	margin := f.RollPlain(f.reactionRoll(&k, a.target, reaction, f.help(a.order, a.helpers, a.target, reaction))) - total
	if margin <= 0 {
		f.Ruling("guildsmen.log.noOpening", "backfire").Actor(a.target.base())
		return
	}
	f.Ruling("guildsmen.log.strikesBack", "backfire").Actor(a.target.base())
	f.Cite("backfire")
	w := f.firstUsable(a.target)
	f.Use(a.target.base(), &w.Gear)
	b := f.Strike(a.target.base(), a.actor.base(), f.harmOf(a.target.base(), w, margin), &w.Gear)
	// It follows no attack roll, so it is no hit for traits.
	b.Hit = false
	f.Deal(b)
}
