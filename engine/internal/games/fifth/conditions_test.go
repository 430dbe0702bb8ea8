package fifth_test

import "testing"

// The chances of reaching 10 on a d20, and 11.
const (
	even, better, worse = "11/20", "319/400", "121/400"
	half, rare          = "1/2", "1/4"
	never               = "0/1"
)

func TestEachConditionTellsOnTheRollsThatTheBookSays(t *testing.T) {
	for name, want := range map[string]struct{ attacks, attacked, shot, check, strength, dexterity string }{
		"blinded":       {worse, better, better, half, half, half},
		"charmed":       {even, even, even, half, half, half},
		"deafened":      {even, even, even, half, half, half},
		"exhaustion":    {"9/20", even, even, "2/5", "2/5", "2/5"},
		"frightened":    {worse, even, even, rare, half, half},
		"grappled":      {worse, even, even, half, half, half},
		"incapacitated": {"", even, even, half, half, half},
		"invisible":     {better, worse, worse, half, half, half},
		"paralyzed":     {"", better, better, half, never, never},
		"petrified":     {"", better, better, half, never, never},
		"poisoned":      {worse, even, even, rare, half, half},
		"prone":         {worse, better, worse, half, half, half},
		"restrained":    {worse, better, better, half, half, rare},
		"stunned":       {"", better, better, half, never, never},
		"unconscious":   {"", better, even, half, never, never},
	} {
		t.Run(name, func(t *testing.T) {
			f := fight(t, pc, orc, foe("goblin", "hp: 9, weapons: [{id: bow, kind: ranged}]")).Do(give("pc", name))
			f.Odds(back, "hit.exact: "+want.attacked).Odds("attack goblin pc", "hit.exact: "+want.shot)
			f.Odds("check pc, with: history, difficulty: 11", "hit.exact: "+want.check)
			f.Odds("check pc, with: strength, save: true, difficulty: 11", "hit.exact: "+want.strength)
			f.Odds("check pc, with: dexterity, save: true, difficulty: 11", "hit.exact: "+want.dexterity)
			if want.attacks == "" {
				f.Refuses(swing, "incapacitated").Pass(1).Refuses(swing+", asReaction: true", "incapacitated")
			} else {
				f.Odds(swing, "hit.exact: "+want.attacks)
			}
		})
	}
}

func TestSomeConditionsLeaveNoSpeed(t *testing.T) {
	for _, name := range []string{"grappled", "paralyzed", "petrified", "restrained", "unconscious"} {
		fight(t, pc, orc).Do(give("pc", name)).Refuses("move pc, feet: 5", "Speed of 0")
	}
	fight(t, pc, orc).Do(give("pc", "stunned")).Do("move pc, feet: 30")
}

func TestAHitFromFiveFeetOnTheParalyzedIsCritical(t *testing.T) {
	pike := at(armed("{id: pike, damage: 1d10, reach: 10}"), "0, 0")
	fight(t, pike, at(orc, "5, 0")).Do(give("orc", "paralyzed")).Do(swing, 2, 12, 3, 4).Damage("orc", 7)
	fight(t, pike, at(orc, "10, 0")).Do(give("orc", "paralyzed")).Do(swing, 2, 12, 3).Damage("orc", 3)
}

func TestStoneResistsEverythingAndImmunityKeepsAConditionOff(t *testing.T) {
	fight(t, pc, orc).Do(give("orc", "petrified")).Do(give("orc", "poisoned")).Bears("orc", "petrified").Do("damage orc, amount: 9").Damage("orc", 4)
	fight(t, pc, orcWith("conditionImmunities: [prone]")).Do(give("orc", "prone")).Bears("orc").Says("cannot be prone")
}

func TestTheCharmedSpareTheirCharmerAndTheFrightenedKeepAway(t *testing.T) {
	fight(t, pc, orc, goblin).Do(give("pc", "charmed, source: orc")).Refuses(swing, "charmed").Do("attack pc goblin", 2)
	f := fight(t, at(pc, "0, 0"), at(orc, "30, 0"), goblin).Do(give("pc", "frightened, source: orc"))
	f.Refuses("move pc, to: [5, 0]", "frightened").Do("move pc, to: [0, 5]").Do("setStatus orc, status: fled").Odds("attack pc goblin", "hit.exact: "+even)
}

func TestSensesSeeThroughInvisibility(t *testing.T) {
	f := fight(t, at(pc, "0, 0"), at(foe("orc", "hp: 9, blindsight: 10, weapons: [{id: bow, kind: ranged}]"), "10, 0")).Do(give("pc", "invisible"))
	f.Odds(back, "hit.exact: "+even).Do("move pc, to: [-5, 0]").Odds(back, "hit.exact: "+worse)
}

func TestExhaustionAddsUpAndTheSixthLevelKills(t *testing.T) {
	f := fight(t, pc, orc).Do(give("pc", "exhaustion")).Do(give("pc", "exhaustion, amount: 4")).Is("pc", "conditions.0.amount: 5, movement: 5")
	f.Do(swing, 19).Rolls(9).Do(give("pc", "exhaustion")).Status("pc", "dead")
}

func TestStandingCostsHalfOfSpeedAndCrawlingDouble(t *testing.T) {
	fight(t, pcWith("speed: 25"), orc).Do("dropProne pc").Do("stand pc").Is("pc", "movement: 13")
	f := fight(t, pc, orc).Do("dropProne pc").Is("pc", "movement: 15").Do("move pc, feet: 10").Is("pc", "movement: 5")
	f.Refuses("stand pc", "10 feet").Do("dash pc").Do("stand pc").Is("pc", "movement: 25")
	fight(t, pc, orc).Do(give("pc", "unconscious")).Do("endCondition pc, condition: unconscious").Bears("pc", "prone")
}

func TestAGrappleIsASaveAgainstEightPlusStrengthAndProficiency(t *testing.T) {
	strong := pcWith("strength: 16, level: 5, attacks: 2")
	f := fight(t, strong, orcWith("dexterity: 14, skills: {athletics: 4}"), goblin).Odds("grapple pc orc", "hit.exact: 11/20")
	f.Do("grapple pc orc", 11).Bears("orc", "grappled").Do("shove pc goblin", 13).Bears("goblin", "prone").Refuses(swing, "already acted")
	f.Pass(1).Odds(back, "hit.exact: "+even).Do("escapeGrapple orc", 9).Bears("orc", "grappled").Pass(3).Do("escapeGrapple orc", 10).Bears("orc")
	fight(t, pcWith("sizeCategory: small"), orcWith("sizeCategory: large")).Refuses("grapple pc orc", "too big")
	fight(t, pc, orcWith("sizeCategory: large")).Do("grapple pc orc", 1).Do("release pc orc").Bears("orc")
}

func TestAGrappleEndsWithTheGrapplersPowerOrReach(t *testing.T) {
	coil := armed("{id: coil, causes: [{condition: grappled, amount: 14}, {condition: restrained, amount: 14}]}")
	fight(t, coil, orc).Do(swing, 15).Bears("orc", "grappled", "restrained").Do(give("pc", "stunned")).Bears("orc")
	fight(t, at(pcWith("attacks: 2"), "0, 0"), at(orc, "5, 0")).Do("grapple pc orc", 1).Do("shove pc orc, effect: push", 1).Bears("orc")
}

func TestAGrapplerDragsAtHalfSpeed(t *testing.T) {
	f := fight(t, at(pc, "0, 0"), at(orc, "5, 0")).Do("grapple pc orc", 1).Is("pc", "movement: 15")
	f.Do("move pc, to: [-15, 0]").Is("orc", "at: [-10, 0]").Bears("orc", "grappled")
	fight(t, pcWith("sizeCategory: huge"), orc).Do("grapple pc orc", 1).Is("pc", "movement: 30")
}

func TestAFlierCanKeepOutOfReachUntilItSwoopsOrFalls(t *testing.T) {
	bird := orcWith("speed: 10, fly: 50")
	f := fight(t, bird, pc).Do("soar orc").Is("orc", "movement: 30").Pass(1).Refuses(swing, "in the air").Pass(1)
	f.Do(back, 2).Says("swoops").Pass(1).Do(swing, 2)
	fight(t, bird, pc).Do("soar orc").Do(give("orc", "stunned"), 3, 4).Damage("orc", 7).Bears("orc", "stunned", "prone")
	fight(t, orcWith("fly: 50, hover: true"), pc).Do("soar orc").Do(give("orc", "stunned")).Damage("orc", 0)
	fight(t, pc, orc).Refuses("soar pc", "cannot fly")
}
