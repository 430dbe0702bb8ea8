package fifth_test

import "testing"

const away = "move pc, to: [-20, 0]"

func TestLeavingReachOffersEachEnemyAnOpportunityAttack(t *testing.T) {
	f := fight(t, at(pc, "0, 0"), at(orc, "5, 0"), at(goblin, "5, 5")).Asks("react", "orc", away).Default("react: true")
	f.Reopen().Asks("react", "goblin", "answer, react: false").Reopen().Do("answer, react: true", 15, 4)
	f.Damage("pc", 4).Is("pc", "at: [-20, 0], movement: 10").Is("goblin", "left.0.left: 0").Is("orc", "left.0.left: 1")
}

func TestThereIsOneReactionARound(t *testing.T) {
	f := fight(t, at(pc, "0, 0"), at(ally, "0, 5"), at(orcWith("reactions: {opportunityAttack: always}"), "5, 0")).Do(away, 2)
	f.Pass(1).Do("move ally, to: [-20, 5]").Omits("attack").Pass(2).Do("move pc, to: [0, 0]").Do("move pc, to: [-10, 0]", 2)
}

func TestNoOpportunityAttackComesOf(t *testing.T) {
	near := []string{at(pc, "0, 0"), at(orc, "5, 0")}
	fight(t, near...).Do("move pc, to: [5, 5]")
	fight(t, near...).Do("disengage pc").Do(away)
	fight(t, near...).Do(give("pc", "invisible")).Do(away)
	fight(t, near...).Do(give("orc", "incapacitated")).Do(away)
	fight(t, near...).Do("setReaction orc, reaction: opportunityAttack, mode: never").Is("orc", "sheet.reactions: {opportunityAttack: never}").Do(away)
	fight(t, near...).Do("shove pc orc, effect: push", 1).Is("orc", "at: [10, 0]").Omits("attack")
}

func TestRunningPastDrawsAnAttackWhereReachIsLeft(t *testing.T) {
	frail, eager := hero("pc", "hp: 3"), orcWith("reactions: {opportunityAttack: always}")
	fight(t, at(frail, "0, 0"), at(ally, "0, 50"), at(eager, "15, 5")).Do("move pc, to: [30, 0]", 15, 4).Status("pc", "unconscious").Is("pc", "at.1: 0").Says("moves 19 feet")
}

func TestAReadiedAttackMeetsWhoeverComes(t *testing.T) {
	f := fight(t, at(pc, "0, 0"), at(orc, "30, 0")).Do("ready pc").Pass(1).Do("move orc, to: [20, 0]")
	f.Asks("react", "pc", "move orc, to: [5, 0]").Do("answer", 15, 4).Damage("orc", 4).Do(back, 2)
	// With no map, it comes first.
	fight(t, pcWith("reactions: {readied: always}"), foe("orc", "hp: 3")).Do("ready pc").Pass(1).Do(back, 15, 4).Status("orc", "dead")
	fight(t, pc, orc).Do("ready pc").Pass(3).Do(back, 2)
}

func TestTheTableCanJudgeAReactionsMoment(t *testing.T) {
	fight(t, pc, orc).Refuses(back, "turn").Do(back+", asReaction: true", 2).Refuses(back+", asReaction: true", "no reaction")
	bow := armed("{id: bow, kind: ranged, damage: 1}")
	fight(t, bow, orc).Pass(1).Refuses(swing+", asReaction: true", "readied no attack").Pass(1).Do("ready pc").Pass(1).Do(swing+", asReaction: true", 2)
}

func TestOnlyItsOwnerAnswersAndTheOddsFollowTheAnswer(t *testing.T) {
	f := fight(t, orc, hero("pc", "hp: 9, weapons: [{id: club, damage: 100}]")).Do(back, 2).Pass(2)
	f.Odds("flee orc", "hit.exact: 9/20").Asks("react", "pc", "flee orc")
	f.Odds("answer, react: false", "hit.exact: 1/1").As("pc").Do("answer, react: false").Status("orc", "fled")
}
