package guildsmen_test

import "testing"

var (
	talker = hero("osk", "skills: {social: 2}")
	clever = foe("chief", "stats: {competence: 3}")
	quick  = foe("hound", "stats: {nimble: 4}")
)

// G21
func TestParleyIsSocialAgainstCompetence(t *testing.T) {
	for _, parley := range []string{"talkDown", "demoralise"} {
		fight(t, talker, finn, clever, thug).Refuses(parley+" osk finn", "not an enemy").
			Do(parley+" osk chief", 4, 4, 4, 4).Rolls(10, 11).Says("not swayed").Status("chief", "active").Damage("osk", 0).Refuses("act osk", "already acted").
			Pass(4).Asks("standDown", "gm", parley+" osk chief", 5, 5, 4, 4).
			Do("answer, standDown: flee").Status("chief", "fled").Status("thug", "active").
			Pass(3).Do(parley+" osk thug, standDown: yield", 4, 4, 4, 4).Status("thug", "yielded").Shows("winner: party")
	}
}

// G21
func TestPropsAndHelpersAidAParley(t *testing.T) {
	fight(t, talker, finn, thug).Do("demoralise osk thug, props: true, helpers: [finn]", 5, 4, 1, 1, 6, 6).Rolls(8, 6, 12)
}

// G21
func TestWholeSideResistsWithItsBestCompetence(t *testing.T) {
	fight(t, talker, thug, clever, rat).Do("talkDown osk thug, wholeSide: true, standDown: yield", 5, 5, 4, 4).Rolls(12, 11).
		Status("thug", "yielded").Status("chief", "yielded").Status("rat", "active")
}

// G21
func TestPlayerMayRefuseToStandDown(t *testing.T) {
	const parley = "talkDown thug mara, standDown: yield"
	fight(t, thug, mara).Asks("accept", "mara", parley, 6, 6, 1, 1).As("mara").Do("answer, accept: false").Status("mara", "active").
		Pass(2).Asks("accept", "mara", parley, 6, 6, 1, 1).As("mara").Do("answer, accept: true").Status("mara", "yielded")
	fight(t, thug, mara, finn).Asks("accept", "mara", parley+", wholeSide: true", 6, 6, 1, 1).
		Do("answer, accept: true").Status("mara", "yielded").Status("finn", "active").Says("finn is free to yield")
}

// G21, G28
func TestSomeoneWhoCannotMoveYieldsInsteadOfFleeing(t *testing.T) {
	fight(t, talker, thug).Do(give("thug", "entangled")).Do("talkDown osk thug, standDown: flee", 6, 6, 1, 1).Status("thug", "yielded")
}

// G21
func TestRunningIsNimbleAgainstTheFastestChaser(t *testing.T) {
	fight(t, hero("pc", "stats: {nimble: 2}"), hero("ally", "stats: {nimble: 9}"), bandit, quick).
		Do("flee pc", 4, 4, 3, 4).Rolls(10, 11).Status("pc", "active").Refuses("flee pc", "already acted").
		Pass(4).Do("flee pc", 4, 4, 3, 3, 5, 4, 3, 3).Rolls(10, 10, 11, 10).Status("pc", "fled")
}

// G21
func TestOnlyThoseAbleToChaseCount(t *testing.T) {
	for _, change := range []string{
		give("hound", "stunned"), give("hound", "entangled"), give("hound", "grappled"), "setStatus hound, status: yielded",
	} {
		fight(t, mara, quick, bandit).Do(change).Do("flee mara", 4, 4, 3, 3).Rolls(8, 7)
	}
	fight(t, mara, quick).Do(give("hound", "entangled")).Do("flee mara").Status("mara", "fled").Shows("winner: foes")
	ready(t, mara, quick).Do("begin, ambushers: [mara]").Do("flee mara").Status("mara", "fled")
}

// G21
func TestHidingIsSneakyAgainstTheBestInvestigate(t *testing.T) {
	fight(t, hero("pc", "skills: {sneaky: 1}"), quick, foe("scout", "skills: {investigate: 2}")).
		Do("hide pc", 4, 4, 4, 4).Rolls(9, 10).Status("pc", "active").
		Pass(3).Do("hide pc", 5, 5, 4, 4).Status("pc", "fled")
}

// G21
func TestSideFleesTogetherEachRolling(t *testing.T) {
	fight(t, mara, finn, kit, talker, bandit).Do(give("osk", "entangled")).
		Do("flee mara, together: true", 6, 6, 1, 1, 1, 1, 6, 6, 5, 5, 1, 1).
		Status("mara", "fled").Status("finn", "active").Status("kit", "fled").Status("osk", "active").
		Pass(1).Refuses("act finn", "already acted").Pass(1).Do("act osk")
}

// G21
func TestAnyoneCanStandDownAtAnyTime(t *testing.T) {
	fight(t, mara, bandit, thug).Do("yield thug").Status("thug", "yielded").Do("setStatus bandit, status: yielded").Shows("winner: party")
}

// G21
func TestOddsOfFleeingTogetherAreOfEveryoneGettingAway(t *testing.T) {
	fight(t, mara, finn, thug).Odds("flee mara", "hit.exact: 1/2").Odds("flee mara, together: true", "hit.exact: 1/4")
}
