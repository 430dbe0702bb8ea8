package guildsmen_test

import "testing"

var (
	hurt     = hero("mara", "harm: 5, armor: light")
	supplies = hero("osk", "harm: 3, items: [{id: elixir, heals: 2, count: 2}, {id: whiteroot, cures: [poisoned]}]")
)

// G18
func TestTheDyingTakeHarmUntilTheyDie(t *testing.T) {
	fight(t, finn, hurt, bandit).Do(give("mara", "dying")).
		Pass(1).Turn("mara").Damage("mara", 6).Do("act mara").
		Do("setStatus mara, status: unconscious").
		Pass(3).Turn("bandit").Damage("mara", 7).
		Pass(4).Is("mara", "damage: 9, status: unconscious").
		Pass(2).Is("mara", "damage: 10, status: dead, conditions: []").Omits("conditionEnd")
	fight(t, finn, hurt, bandit).Do(give("mara", "dying, amount: 3")).Pass(1).Damage("mara", 8)
}

// G18
func TestMedicCheckOfTenEndsDying(t *testing.T) {
	fight(t, finn, hurt, bandit).Do(give("mara", "dying")).
		Do("treat finn mara", 4, 5).Bears("mara", "dying").Refuses("act finn", "already acted").
		Pass(1).Refuses("treat mara mara", "own target").Refuses("shakeOff mara, condition: dying", "cannot").
		Pass(2).Do("treat finn mara", 5, 5).Bears("mara").Damage("mara", 6).
		Do("end").Do("treat finn mara", 5, 5).Damage("mara", 4).
		Do(give("mara", "dying")).Do("treat finn mara", 5, 5).Bears("mara").Damage("mara", 4)
}

// G19
func TestSubduingStopsOneShortOfDeath(t *testing.T) {
	const subdue = strike + ", intent: subdue"
	fight(t, mara, bandit).Do(subdue, 6, 6, 2, 3).Is("bandit", "damage: 9, status: active")
	fight(t, mara, bandit).Do(subdue, 6, 6, 2, 2).Is("bandit", "damage: 9, status: unconscious").Shows("winner: party").
		Says("held back").Do(subdue, 6, 6).Is("bandit", "damage: 9, status: unconscious").
		Do(strike, 3, 3).Status("bandit", "dead")
	fight(t, mara, bandit).Do(strike, 6, 6, 2, 2).Is("bandit", "damage: 10, status: dead")
	fight(t, mara, foe("bandit", "harm: 9")).Do("calledShot mara bandit, intent: subdue", 6, 6).Status("bandit", "unconscious")
}

// G19
func TestGMLowersTheLastBlow(t *testing.T) {
	fight(t, mara, foe("bandit", "harm: 2")).Refuses("lowerHarm, amount: 0", "no blow").
		Do(strike, 4, 4, 3, 3).Damage("bandit", 7).Rejects("lowerHarm, amount: 5", "amount").
		Do("lowerHarm, amount: 1").Damage("bandit", 3).Says("from 5 Harm to 1").House("edit", "lowerHarm")
}

// G19, G22
func TestGMLowersAKillingBlow(t *testing.T) {
	fight(t, mara, foe("bandit", "harm: 2")).Do(give("bandit", "dying")).Do(strike, 6, 6, 1, 1).Shows("over: true").
		Do("lowerHarm, amount: 8").Status("bandit", "dead").
		Do("lowerHarm, amount: 7").Is("bandit", "damage: 9, status: active").Bears("bandit", "dying").Shows("over: false, turn: mara")
}

// G20
func TestMedicHealsTwoOutsideAFight(t *testing.T) {
	fight(t, finn, hurt, bandit).Refuses("treat finn mara", "outside a fight").
		Do("end").Refuses("treat mara mara", "own target").Do("treat finn mara", 5, 5).Damage("mara", 3)
	ready(t, finn, hero("mara", "harm: 1")).Do("treat finn mara", 6, 6).Damage("mara", 0)
}

// G20
func TestOneMedicAttemptAPatientAnHour(t *testing.T) {
	ready(t, finn, kit, hurt).Do("treat finn mara", 4, 5).Damage("mara", 5).
		Refuses("treat kit mara", "too recently").Do("treat finn kit", 1, 1).
		Do("passTime, minutes: 59, rounds: 5").Refuses("treat finn mara", "too recently").
		Do("passTime, rounds: 1").Do("treat finn mara", 5, 5).Damage("mara", 3).Refuses("treat finn mara", "too recently")
}

// G20, G36
func TestConsumablesTakeTheAction(t *testing.T) {
	fight(t, supplies, hurt, bandit).
		Do("useItem osk, item: elixir").Damage("osk", 1).Refuses("useItem osk, item: elixir", "already acted").
		Rejects("useItem osk, item: rope", "item").
		Pass(3).Do("useItem osk mara, item: elixir").Damage("mara", 3).
		Pass(3).Refuses("useItem osk, item: elixir", "no elixir left").
		Do(give("mara", "poisoned")).Do("useItem osk mara, item: whiteroot").Bears("mara").Damage("mara", 3)
}

// G20
func TestHealingWakesThoseWhoAreNotDying(t *testing.T) {
	ready(t, supplies, finn, hurt).Do("setStatus mara, status: unconscious").Do(give("mara", "dying")).
		Do("useItem osk mara, item: elixir").Is("mara", "damage: 3, status: unconscious").Bears("mara", "dying").
		Do("treat finn mara", 5, 5).Status("mara", "unconscious").
		Do("treat finn mara", 5, 5).Status("mara", "active").House("status", "waking").
		Do("setStatus mara, status: yielded").Do("heal mara, amount: 1").Status("mara", "yielded")
}
