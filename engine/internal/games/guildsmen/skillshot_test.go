package guildsmen_test

import "testing"

const called = "calledShot mara bandit, reaction: nimble"

// G15
func TestSkillShotIsRolledAgainstEight(t *testing.T) {
	fight(t, mara, bear).
		Do("attack mara bear", 2, 3).Damage("bear", 0).Damage("mara", 0).
		Pass(2).Do("attack mara bear", 3, 3).Damage("bear", 1).
		Pass(2).Do("attack mara bear, reaction: tough, surprised: false", 4, 4).Damage("bear", 4)
}

// G15, G37
func TestTheStunnedUnconsciousAndYieldedCannotReact(t *testing.T) {
	for _, change := range []string{give("bandit", "stunned"), "setStatus bandit, status: unconscious", "setStatus bandit, status: yielded"} {
		fight(t, mara, finn, bandit, thug).Do(change).Do("target finn bandit").
			Do("attack mara bandit", 3, 3).Rolls(9).Damage("bandit", 2).House("ruling", "cannotReact").
			Pass(1).Do("calledShot finn bandit", 1, 1).Rolls(3).Damage("finn", 0)
	}
}

// G16
func TestCalledShotIsUnopposed(t *testing.T) {
	fight(t, mara, bandit).Do("calledShot mara bandit", 4, 4).Damage("bandit", 1).Refuses(strike, "already acted")
	fight(t, mara, bandit).Do("calledShot mara bandit, difficulty: 12", 6, 6).Damage("bandit", 3)
	fight(t, mara, foe("bandit", "armor: light")).Do("calledShot mara bandit", 6, 6).Damage("bandit", 3)
}

// G16
func TestCalledShotNeedsTenOrMore(t *testing.T) {
	fight(t, mara, bandit).
		Rejects(called+", difficulty: 9", "difficulty").Rejects(called+", difficulty: average", "difficulty").
		Rejects("calledShot bandit mara, difficulty: 9", "difficulty")
}

// G16
func TestPlayersCalledShotAsksTheGM(t *testing.T) {
	fight(t, mara, bandit).As("mara").Asks("difficulty", "gm", "calledShot mara bandit").
		Rejects("answer, difficulty: 8", "difficulty").
		Do("answer, difficulty: 11, outcome: {wound: split lip}", 5, 5).Damage("bandit", 2).Bears("bandit", "wounded: split lip")
}

// G16
func TestAlliesHelpACalledShotOnlyAgainstTheUnreactive(t *testing.T) {
	fight(t, mara, finn, bandit, thug).Do("target finn bandit").Do(called, 4, 4).Rolls(10).Do("target finn thug")
	fight(t, mara, finn, bandit).Do("target finn bandit").Do(called+", surprised: true", 4, 4).Rolls(11)
	fight(t, mara, finn, bear).Do("target finn bear").Do("calledShot mara bear", 4, 4).Rolls(11)
}

// G16
func TestSpecialOutcomeHappensOnlyOnSuccess(t *testing.T) {
	const shot = "calledShot mara bear, force: true, outcome: "
	fight(t, mara, bear).
		Do(shot+"{death: true, wound: limp, causes: [{condition: blinded}]}", 3, 4).Status("bear", "active").Bears("bear").Damage("mara", 0).
		Do(shot+"{wound: limp, causes: [{condition: blinded}]}", 4, 4).Bears("bear", "blinded", "wounded: limp").
		Do(shot+"{death: true}", 4, 4).Status("bear", "dead")
}

// G16
func TestFailedCalledShotBackfires(t *testing.T) {
	fight(t, mara, bandit).Asks("reaction", "bandit", "calledShot mara bandit", 2, 3).Rolls(7).
		Do("answer", 4, 5).Rolls(10).Damage("mara", 4).Damage("bandit", 0).House("damage", "backfire")
	fight(t, mara, bandit).Do(called, 2, 3, 3, 4).Damage("mara", 2)
	fight(t, mara, bandit).Do(called, 2, 3, 3, 3).Rolls(7, 7).Damage("mara", 0)
	fight(t, mara, bandit).Do(called, 2, 3, 1, 1).Damage("mara", 0).Damage("bandit", 0)
	fight(t, hero("mara", "skills: {throwdown: 2}, armor: light"), bandit).Do(called, 2, 3, 4, 5).Damage("mara", 2)
}

// G16
func TestBackfireUsesTheFirstWeaponTheyHoldAndMayUse(t *testing.T) {
	fight(t, mara, foe("bandit", "weapons: [{id: maul, weight: heavy}, {id: axe, bonus: 5, dropped: true}, {id: gun, kind: gun}, {id: knife}]")).
		Do(called, 2, 3, 4, 4).Damage("mara", 4)
	fight(t, mara, foe("bandit", "")).Do(called, 2, 3, 4, 4).Damage("mara", 1)
}

// G16, G35
func TestBackfireIsAReaction(t *testing.T) {
	fight(t, mara, bandit, thug).Do(give("bandit", "knockedDown")).
		Do(called+", reactionHelpers: [thug]", 2, 3, 4, 4, 6, 6, 3, 3).Rolls(7, 8, 8).Damage("mara", 2)
}

// G16, G19
func TestBackfireCanKillEvenOneWhoMeantToSubdue(t *testing.T) {
	fight(t, mara, finn, bandit).Do(called+", intent: subdue", 1, 1, 6, 6).Status("mara", "dead").Turn("mara").
		Refuses("move mara, feet: 5", "dead").Pass(1).Turn("finn")
}
