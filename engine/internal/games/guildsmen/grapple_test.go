package guildsmen_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// holding is Mara's turn after the one in which she took hold of the bandit.
func holding(t *testing.T) *playtest.Fight {
	t.Helper()
	return fight(t, armed("{id: maul, weight: heavy}, {id: knife}, {id: gun, kind: gun}, {id: horn, kind: natural}"), finn, bandit, thug).
		Do("grapple mara bandit, reaction: nimble", 4, 4, 4, 4).Is("bandit", "damage: 0, conditions: [{name: grappled, source: mara}]").
		Refuses("wrestle mara, move: knockDown", "already acted").Pass(4)
}

// G33
func TestGrappleStartsWithThrowdownOrTough(t *testing.T) {
	fight(t, mara, bandit, bear).Rejects("grapple mara bandit, with: luck", "with").
		Do("grapple mara bandit, with: tough, reaction: nimble", 4, 4, 4, 4).Rolls(8, 9).Bears("bandit").
		Pass(3).Do(give("bandit", "stunned")).Do("grapple mara bandit", 2, 3).Bears("bandit", "stunned").
		Pass(3).Do("grapple mara bandit", 3, 3).Bears("bandit", "stunned", "grappled")
}

// G33
func TestUnreactiveCreatureResistsAGrappleWithTough(t *testing.T) {
	drake := foe("drake", "reactive: false, stats: {tough: 9, nimble: 12}")
	fight(t, mara, drake).Do("grapple mara drake", 6, 6, 3, 3).Rolls(14, 15).Bears("drake").
		Pass(2).Do("grapple mara drake", 6, 6, 2, 2).Rolls(14, 13).Bears("drake", "grappled")
	fight(t, mara, drake).Do("grapple mara drake, reaction: none", 3, 3).Bears("drake", "grappled")
}

// G33
func TestNobodyGrapplesSomeoneMoreThanTwiceAsWide(t *testing.T) {
	fight(t, mara, thug+", size: 11").Refuses("grapple mara thug", "too big")
	fight(t, mara, thug+", size: 10").Do("grapple mara thug, reaction: none", 3, 3).Bears("thug", "grappled")
}

// G33
func TestAnyNaturalWeaponIsSmall(t *testing.T) {
	fight(t, armed("{id: horn, kind: natural, weight: heavy, bonus: 2}"), bear).Do(give("mara", "grappled, source: bear")).
		Do("attack mara bear", 3, 3).Damage("bear", 2).House("attack", "naturalIsSmall")
}

// G33
func TestNeitherInAGrappleCanMove(t *testing.T) {
	holding(t).Refuses("move mara, feet: 1", "grapple").Refuses("flee mara", "grapple").Refuses("grapple mara thug", "already in a grapple").
		Pass(1).Refuses("grapple finn bandit", "already in a grapple").
		Pass(1).Refuses("move bandit, feet: 1", "grapple").Refuses("flee bandit", "grapple")
}

// G33
func TestGrapplersAttackOnlyEachOtherWithSmallWeapons(t *testing.T) {
	holding(t).Refuses("attack mara thug, weapon: knife", "only the other").
		Refuses(strike, "light melee").Refuses(strike+", weapon: gun", "light melee").
		Do(strike+", weapon: knife", 4, 4, 4, 4).Damage("bandit", 2).Bears("bandit", "grappled").
		Pass(2).Refuses("attack bandit finn", "only the other").Do(riposte+", weapon: unarmed", 4, 4, 3, 3).Damage("mara", 2).
		Pass(1).Do("attack thug mara, reaction: nimble", 1, 1, 6, 6)
}

// G33
func TestGrapplersOtherMovesNeedNoRoll(t *testing.T) {
	holding(t).Do("wrestle mara, move: knockDown").Bears("bandit", "grappled", "knockedDown").Refuses("act mara", "already acted")
	holding(t).Do("wrestle mara, move: hold").Says("holds on").Bears("bandit", "grappled").Pass(2).Refuses("wrestle bandit, move: hold", "not grappling")
	holding(t).Do("wrestle mara, move: knockBack, feet: 9", 5, 5).Says("back 4 feet").Bears("bandit")
	holding(t).Do(give("mara", "calmed")).Refuses("wrestle mara, move: knockDown", "calmed").Do("wrestle mara, move: hold")
}

// G33
func TestDisarmedWeaponTakesAnActionToPickUp(t *testing.T) {
	holding(t).Do("wrestle mara, move: disarm").Fact("bandit", "Dropped", "sword").
		Pass(2).Refuses(riposte+", weapon: sword", "dropped").Do(riposte, 4, 4, 3, 3).Damage("mara", 2).
		Pass(2).Refuses("wrestle mara, move: disarm", "no weapon").
		Pass(2).Do("pickUp bandit").Refuses(riposte, "already acted").
		Pass(4).Do(riposte, 4, 4, 3, 3).Damage("mara", 5)
}

// G33
func TestBreakingFreeIsOpposedTough(t *testing.T) {
	const shake = "shakeOff bandit, condition: grappled"
	holding(t).Pass(2).Do(shake, 4, 4, 3, 4).Rolls(8, 9).Bears("bandit", "grappled").
		Pass(4).Do(shake, 4, 5, 3, 4, 5, 5, 3, 4).Bears("bandit").Do("move bandit, feet: 10")
	holding(t).Pass(3).Do("free thug bandit, condition: grappled", 5, 5, 3, 4).Rolls(10, 9).Bears("bandit")
}

// G33
func TestWhatEndsAGrapple(t *testing.T) {
	for _, command := range []string{"letGo mara", "setStatus mara, status: unconscious", "yield bandit", "damage mara, amount: 10", "remove mara"} {
		holding(t).Do(command).Bears("bandit")
	}
	holding(t).Do(give("mara", "knockedBack"), 1, 1).Bears("bandit")
	holding(t).Do("remove bandit").Do("move mara, feet: 5")
	holding(t).Do("letGo mara").Do("attack mara thug, reaction: none", 3, 3).Damage("thug", 2)
}

// G33
func TestOddsOfBreakingFreeAreAgainstTheHolder(t *testing.T) {
	const shake = "shakeOff mara, condition: grappled"
	fight(t, mara, bandit).Do(give("mara", "grappled, source: bandit")).Odds(shake, "hit.exact: 1/2").As("mara").RefusesOdds(shake)
}
