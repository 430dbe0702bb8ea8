package fifth_test

import "testing"

const (
	jaws    = "hp: 100, weapons: [{id: bite, damage: 3}, {id: claw, damage: 2}], abilities: [{id: roar, damage: 1}, {id: breath, damage: 9}], "
	bite    = "attack orc pc, weapon: bite"
	claw    = "attack orc pc, weapon: claw"
	roar    = "useAbility orc pc, ability: roar"
	breathe = "useAbility orc pc, ability: breath"
	hits    = 15
)

// beast is the foe with other weapons.
func beast(weapon, more string) string {
	return foe("orc", "hp: 100, weapons: [{id: bite, "+weapon+"}], "+more)
}

func TestAMultiattackAllowsItsPartsInAnyOrder(t *testing.T) {
	lion := foe("orc", jaws+"multiattack: [{parts: [{count: 2, with: [claw]}, {with: [bite, roar]}]}]")
	fight(t, lion, pc).Do(claw, hits).Do(bite, hits).Reopen().Refuses(bite, "Multiattack").Refuses(roar, "Multiattack").
		Do(claw, hits).Refuses(claw, "already acted").Damage("pc", 7).Fact("orc", "Multiattack", "2 × claw, 1 × bite or roar")
	fight(t, lion, pc).Do(roar).Refuses(breathe, "already acted").Refuses("grapple orc pc", "Multiattack").
		Do(claw, hits).Do(claw, hits).Damage("pc", 5).Pass(2).Do(bite, hits)
	fight(t, lion, pc).Do(breathe).Refuses(claw, "already acted")
}

func TestAMultiattackKeepsEveryWayOpenThatStillFits(t *testing.T) {
	either := foe("orc", jaws+"multiattack: [{parts: [{with: [claw, bite]}, {with: [claw]}]}, {parts: [{count: 3, with: [bite]}]}]")
	fight(t, either, pc).Do(claw, hits).Do(bite, hits).Refuses(bite, "already acted")
	fight(t, either, pc).Do(bite, hits).Do(bite, hits).Refuses(claw, "Multiattack").Do(bite, hits).Damage("pc", 9)
	fight(t, either, pc).Rejects("editSheet orc, sheet: {multiattack: [{parts: [{with: [tail]}]}]}", "sheet.multiattack[0].parts[0].with")
}

const (
	tail   = "attack orc pc, weapon: tail"
	legend = "hp: 100, legendaryUses: 2, weapons: [{id: tail, damage: 4, takes: legendary}], " +
		"abilities: [{id: gaze, damage: 9, takes: legendary, oncePerRound: true}], "
)

func TestALegendaryActionIsOneForEachOtherTurnUntilTheyRunOut(t *testing.T) {
	fight(t, foe("orc", legend+"reactions: {legendaryAction: never}"), pc, ally, goblin).Refuses(tail, "others' turns").Pass(1).
		Do("useAbility orc pc, ability: gaze").Refuses(tail, "for this turn").Pass(1).Reopen().
		Refuses("useAbility orc pc, ability: gaze", "again").Do(tail, hits).Pass(1).Refuses(tail, "too few").
		Pass(2).Do("useAbility orc pc, ability: gaze").Damage("pc", 22)
}

func TestTheBestLegendaryActionIsOfferedAsATurnEnds(t *testing.T) {
	fight(t, foe("orc", legend), pc, ally).Pass(1).Asks("react", "orc", "endTurn").Do("answer, react: true").Damage("pc", 9).
		Turn("ally").Asks("react", "orc", "endTurn").Do("answer, react: true", hits).Damage("pc", 13).Turn("orc").
		Pass(1).Asks("react", "orc", "endTurn").Do("answer, react: false").Damage("pc", 13)
}

func TestAPounceClosesFirst(t *testing.T) {
	cat := at(beast("damage: 4, takes: legendary, moves: 20", "legendaryUses: 1"), "0, 0")
	fight(t, at(pc, "25, 0"), cat).Do(bite, hits).Is("orc", "at: [20, 0]").Damage("pc", 4)
	fight(t, at(pc, "30, 0"), cat).Refuses(bite, "feet")
}

func TestMovementFromALegendaryActionIsSpentOutOfTurn(t *testing.T) {
	wings := orcWith("legendaryUses: 1, abilities: [{id: wings, self: true, takes: legendary, moves: 20}]")
	fight(t, at(pc, "50, 0"), at(wings, "0, 0")).Refuses("move orc, to: [5, 0]", "turn").Do("useAbility orc, ability: wings").
		Refuses("move orc, to: [25, 0]", "20").Do("move orc, to: [20, 0]").Is("orc", "at: [20, 0]")
}

const hold = "abilities: [{id: hold, save: {with: wisdom, against: 15}, causes: [{condition: paralyzed, rounds: 1}]}]"

func TestLegendaryResistanceTurnsAFailedSaveUntilItRunsOut(t *testing.T) {
	const cast = "useAbility pc orc, ability: hold"
	fight(t, pcWith(hold), orcWith("legendaryResistance: 1")).Asks("react", "orc", cast, 1).Do("answer, react: true").Bears("orc").
		Fact("orc", "Legendary Resistance", "0 of 1").Pass(2).Reopen().Do(cast, 1).Bears("orc", "paralyzed")
}

func TestUndeadFortitudeIsASaveAgainstFiveAndTheDamage(t *testing.T) {
	zombie := foe("orc", "hp: 5, undeadFortitude: true")
	fight(t, pc, zombie).Do(swing, hits, 7, 12).Damage("orc", 4).Status("orc", "active")
	fight(t, pc, zombie).Do(swing, hits, 7, 11).Status("orc", "dead")
	fight(t, pc, zombie).Do(swing, 20, 3, 3).Status("orc", "dead")
	// It hits on 10 to 19 and fails against 11 half the time, or is critical.
	fight(t, armed("{id: club, damage: 6}"), zombie).Odds(swing, `drop.exact: "3/10"`)
	fight(t, armed("{id: club, damage: 6, damageType: radiant}"), zombie).Odds(swing, `drop.exact: "11/20"`)
}

func TestRegenerationRaisesATrollUnlessItWasBurnt(t *testing.T) {
	troll := foe("orc", "hp: 20, regeneration: {amount: 15, stoppedBy: [acid, fire], rises: true}")
	fight(t, pc, troll, goblin).Do("damage orc, amount: 30").Status("orc", "unconscious").Pass(1).Status("orc", "active").Damage("orc", 5)
	fight(t, pc, troll, goblin).Do("damage orc, amount: 9, damageType: fire").Pass(1).Damage("orc", 9).Pass(3).Damage("orc", 0)
	fight(t, pc, troll, goblin).Do("damage orc, amount: 30").Do("damage orc, amount: 1, damageType: acid").Pass(1).Status("orc", "dead")
	fight(t, pc, troll).Do("damage orc, amount: 30").Status("orc", "dead").House("status", "finishing")
}

func TestAbsorbedDamageHeals(t *testing.T) {
	fight(t, pc, orcWith("absorbs: [acid]")).Do("damage orc, amount: 9").Do("damage orc, amount: 4, damageType: acid").Damage("orc", 5)
}

func TestEvasionLeavesNothingOrHalf(t *testing.T) {
	const blast = "useAbility orc pc, ability: blast"
	fight(t, orcWith("abilities: [{id: blast, damage: 9, save: {with: dexterity, against: 11, half: true}}]"), pcWith("evasion: true")).
		Do(blast, 11).Damage("pc", 0).Pass(2).Do(blast, 10).Damage("pc", 4)
}

func TestALoweredMaximumOutlastsHealingUntilALongRest(t *testing.T) {
	vampire := beast("damage: 4, extra: [{damage: 6, damageType: necrotic}], withers: {damageType: necrotic, feeds: true}", "damage: 9")
	fight(t, vampire, pc).Do(bite, hits).Damage("pc", 10).Damage("orc", 3).Reopen().Do("heal pc, amount: 50").Damage("pc", 6).
		Fact("pc", "Hit Point maximum", "94").Do("end").Do("rest, hours: 8").Damage("pc", 0)
	fight(t, beast("damage: 6, withers: {}", ""), hero("pc", "hp: 6"), ally).Do(bite, hits).Status("pc", "dead")
}

func TestARiderLandsOnlyOnTheSizesAndTypesThatItNames(t *testing.T) {
	wolf := beast("damage: 1, causes: [{condition: prone, if: {otherSize: medium, otherIsNot: [undead, elf]}}]", "")
	fight(t, wolf, pc).Do(bite, hits).Bears("pc", "prone")
	for _, spared := range []string{"sizeCategory: large", "type: undead", "tags: [Elf]"} {
		fight(t, wolf, pcWith(spared)).Do(bite, hits).Bears("pc")
	}
}

func TestAChargeNeedsAStraightRunJustBeforeIt(t *testing.T) {
	goat := beast("damage: 1, instead: {damage: 5, if: {charged: 20}}", "attacks: 2")
	fight(t, at(goat, "0, 0"), at(pc, "25, 0")).Do("move orc, to: [20, 0]").Reopen().Do(bite, hits).Do(bite, hits).Damage("pc", 6)
	fight(t, at(goat, "0, 0"), at(pc, "20, 0")).Do("move orc, to: [15, 0]").Do(bite, hits).Damage("pc", 1)
	fight(t, goat, pc).Do(bite, hits).Do("move orc, feet: 20").Do(bite, hits).Damage("pc", 6)
}

func TestAFullGripLetsOneGoToTakeAnother(t *testing.T) {
	crab := beast("damage: 1, holds: 1, causes: [{condition: grappled, amount: 12}]", "attacks: 2")
	fight(t, crab, pc, ally).Do(bite, hits).Do("attack orc ally", hits).Bears("pc").Bears("ally", "grappled")
}

func TestTheFrailFallInPlaceOfDamage(t *testing.T) {
	const glare = "useAbility orc pc, ability: glare"
	hag := orcWith("abilities: [{id: glare, damage: 3, frail: {hp: 20}, save: {with: wisdom, against: 11}}]")
	fight(t, hag, pcWith("damage: 80"), ally).Do(glare, 10).Status("pc", "unconscious")
	fight(t, hag, pcWith("damage: 79"), ally).Do(glare, 10).Damage("pc", 82)
}

func TestGearCanKillOrSpareWhomItDrops(t *testing.T) {
	fight(t, beast("damage: 6, fells: dead", ""), hero("pc", "hp: 5"), ally).Do(bite, hits).Status("pc", "dead")
	fight(t, beast("damage: 6, fells: stable", ""), hero("pc", "hp: 5"), ally).Do(bite, hits).Status("pc", "unconscious").Bears("pc", "prone")
}

func TestTheSwallowedAreCutOffUntilTheyAreBroughtUp(t *testing.T) {
	const gulp = "useAbility orc pc, ability: gulp"
	worm := orcWith("abilities: [{id: gulp, holds: 1, heaves: {damage: 10, against: 15}, causes: [{condition: swallowed}, " +
		"{condition: blinded, while: swallowed}]}], traits: [{name: Acid, on: aroundStart, if: {otherCaught: [swallowed]}, damage: 3}]")
	f := fight(t, worm, pc, goblin, ally).Do(gulp).Bears("pc", "swallowed", "blinded").Pass(1).Reopen().
		Refuses("attack pc goblin", "cannot affect").Do(swing, hits, hits, 9).Pass(1).Refuses("attack goblin pc", "cannot affect").
		Pass(2).Damage("pc", 3).Damage("ally", 0).Refuses("useAbility orc ally, ability: gulp", "no room").Pass(1)
	f.Do(swing, hits, hits, 10).Do("endTurn", 14).Bears("pc", "prone")
	fight(t, worm, pc, goblin).Do(gulp).Do("damage orc, amount: 100").Bears("pc", "prone")
}

func TestAnActionEndsWhatCanBeAided(t *testing.T) {
	with := func(aid string) string {
		return give("pc", "stuck, amount: 5, traits: [{name: Stuck, aid: {"+aid+"}}]")
	}
	fight(t, ally, pc, orc).Refuses("free ally pc", "no condition").Do(with("")).Do("free ally pc").Bears("pc")
	fight(t, pc, orc).Do(with("prone: true")).Do("free pc").Bears("pc", "prone")
	fight(t, pc, orc).Do(with("with: medicine, against: 12")).Do("free pc", 11).Bears("pc", "stuck").Pass(2).Do("free pc", 12).Bears("pc")
	fight(t, pcWith("attacks: 3"), orc).Do(with("ac: 10")).Do("free pc", 9).Do("free pc", 10, 4).Bears("pc", "stuck").Do("free pc", 10, 1).Bears("pc")
}

func TestTheElusiveProvokeNothing(t *testing.T) {
	fight(t, at(orcWith("elusive: true"), "0, 0"), at(pc, "5, 0")).Do("move orc, to: [-20, 0]").Omits("attack")
}

func TestTheAlwaysInvisibleAreHardToHit(t *testing.T) {
	fight(t, pc, orcWith("unseen: true")).Odds(swing, `hit.exact: "121/400"`)
}

func TestTwoHeadsGrowForEachOneLostUnlessItWasBurnt(t *testing.T) {
	hydra := beast("damage: 1", "heads: {count: 2, damage: 25, heals: 20, stoppedBy: [fire]}")
	fight(t, pc, hydra).Do("damage orc, amount: 20").Do("damage orc, amount: 40").Fact("orc", "Heads", "1").Pass(1).Reopen().
		Do(bite, hits).Refuses(bite, "already acted").Pass(1).Fact("orc", "Heads", "3").Damage("orc", 40).Pass(1).
		Do(bite, hits).Do(bite, hits).Do(bite, hits).Damage("pc", 4)
	fight(t, pc, hydra).Do("damage orc, amount: 25, damageType: fire").Pass(2).Fact("orc", "Heads", "1").
		Do("damage orc, amount: 25").Status("orc", "dead")
}

func TestARedirectedAttackLandsOnTheAllyWhoIsSwappedIn(t *testing.T) {
	fight(t, at(pc, "0, 0"), at(orcWith("redirects: true, reactions: {redirect: always}"), "5, 0"), at(goblin, "10, 0")).
		Do(swing, hits, 7).Damage("orc", 0).Damage("goblin", 7).Is("orc", "at: [10, 0]")
}

func TestOneWhoClingsFeedsUntilPulledOff(t *testing.T) {
	fight(t, beast("damage: 1, latches: {damage: 5}", ""), pc).Do(bite, hits).Pass(2).Reopen().Damage("pc", 6).
		Refuses(bite, "clinging").Pass(1).Do("free pc").Pass(1).Damage("pc", 6).Do(bite, hits)
}

func TestAHitCanBeFollowedByAnotherWeapon(t *testing.T) {
	raptor := foe("orc", "hp: 9, weapons: [{id: bite, damage: 5}, {id: claw, damage: 1, followedBy: {weapon: bite, if: {otherSize: medium}}}]")
	fight(t, raptor, pc).Do(claw, hits, hits).Damage("pc", 6)
	fight(t, raptor, pcWith("sizeCategory: large")).Do(claw, hits).Damage("pc", 1)
}

func TestAbilitiesCanShareOneRecharge(t *testing.T) {
	both := orcWith("abilities: [{id: roar, damage: 1, recharge: 5}, {id: breath, damage: 9, recharge: 5, rechargesWith: roar}]")
	fight(t, both, pc).Do(breathe).Pass(1).Do("endTurn", 4).Refuses(roar, "recharge").Pass(1).Do("endTurn", 5).Do(roar)
}

func TestAMultiattackForgetsAWeaponThatIsGivenAway(t *testing.T) {
	lion := foe("orc", jaws+"multiattack: [{parts: [{count: 2, with: [claw]}, {with: [bite]}]}]")
	fight(t, lion, goblin, pc).Do("give orc goblin, weapon: bite").Reopen().Fact("orc", "Multiattack", "2 × claw")
}

func TestUsesADayComeBackOnlyWithALongRest(t *testing.T) {
	const begin, zap, jab = "begin, starters: [pc, orc]", "useAbility pc orc, ability: zap", "useAbility pc orc, ability: jab"
	f := fight(t, pcWith("abilities: [{id: zap, damage: 1, uses: 2, used: 0}, {id: jab, damage: 1, uses: 1}]"), orc).
		Do(zap).Pass(2).Do(jab).Reopen().Do("end").Next("").Is("pc", "powers.0.left: 1, powers.1.left: 1").
		Do(begin).Do(zap).Do("end").Next("").Do("rest, hours: 7").Do(begin).Refuses(zap, "no use")
	f.Do("end").Do("rest, hours: 8").Next("").Is("pc", "powers.0.left: 2")
}

func TestLegendaryResistanceComesBackOnlyWithALongRest(t *testing.T) {
	stunner := pcWith("abilities: [{id: stun, save: {with: wisdom, against: 13}, causes: [{condition: stunned}]}]")
	fight(t, stunner, orcWith("legendaryResistance: 2, reactions: {legendaryResistance: always}")).
		Do("useAbility pc orc, ability: stun", 2).Do("end").Next("").Fact("orc", "Legendary Resistance", "1 of 2").
		Do("rest, hours: 7").Fact("orc", "Legendary Resistance", "1 of 2").
		Do("rest, hours: 8").Next("").Fact("orc", "Legendary Resistance", "2 of 2")
}
