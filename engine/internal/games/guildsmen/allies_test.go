package guildsmen_test

import "testing"

// G11
func TestEachAllyWithTheSameTargetGivesOne(t *testing.T) {
	fight(t, mara, finn, kit, bear, thug).
		Do("target finn bear").House("action", "declaring").Do("target kit bear").Do("target thug bear").
		Do("attack mara bear", 3, 3).Rolls(10).Damage("bear", 3).
		Pass(1).Do("attack finn bear", 3, 3).Rolls(8)
	fight(t, mara, finn, bear, thug).Do("target finn thug").Do("attack mara bear", 3, 3).Rolls(8)
}

// G11
func TestAttackingDeclaresATargetAndOtherActionsClearIt(t *testing.T) {
	fight(t, mara, finn, bear).
		Do("attack mara bear", 1, 1).Rolls(4).Do("move mara, feet: 5").
		Pass(1).Do("attack finn bear", 1, 1).Rolls(3).
		Pass(2).Do("attack mara bear", 1, 1).Rolls(5).
		Pass(1).Do("act finn").
		Pass(2).Do("attack mara bear", 1, 1).Rolls(4)
}

// G11
func TestAttackingOrGivingHelpCommitsForTheRound(t *testing.T) {
	fight(t, mara, finn, kit, bear, thug).
		Do("target finn thug").Do("target finn bear").Do("attack mara bear", 1, 1).
		Refuses("target mara thug", "committed").Refuses("target finn thug", "committed").Do("target kit thug").
		Pass(1).Refuses("attack finn thug", "committed").Refuses("calledShot finn thug", "committed").
		Do("act finn").Refuses("target finn thug", "committed").
		Pass(4).Do("target mara thug").Do("target finn thug")
}

// G11
func TestCommitmentEndsWhenTheTargetDrops(t *testing.T) {
	for _, status := range []string{"dead", "unconscious", "yielded", "fled"} {
		fight(t, mara, finn, bear, thug).Do("target finn bear").Do("attack mara bear", 1, 1).Do("setStatus bear, status: "+status).
			Do("target mara thug").Pass(1).Do("attack finn thug, reaction: none", 1, 1).Rolls(3)
	}
}

// G11
func TestOnlyAnAllyWhoCouldAttackCounts(t *testing.T) {
	for change, total := range map[string]int{
		"setStatus finn, status: unconscious": 4, "setStatus finn, status: yielded": 4, "setStatus finn, status: fled": 4,
		give("finn", "stunned"): 4, give("finn", "calmed"): 4, give("finn", "charmed, source: bear"): 4, give("finn", "grappled, source: thug"): 4,
		give("finn", "charmed, source: thug"): 5, give("finn", "entangled"): 5, give("finn", "knockedDown"): 5, give("finn", "blinded"): 5,
	} {
		t.Run(change, func(t *testing.T) {
			fight(t, mara, finn, bear, thug).Do("target finn bear").Do(change).Do("attack mara bear", 1, 1).Rolls(total)
		})
	}
	ready(t, mara, finn, bear).Do("begin, ambushers: [mara]").Do("target finn bear").Do("attack mara bear", 1, 1).Rolls(4)
}

// G12
func TestGroupAttackAddsUpEachMembersAttack(t *testing.T) {
	fight(t, mara, finn, kit, foe("orc", "armor: 1, maxHarm: 20")).
		Do("groupAttack mara orc, reaction: nimble", 3, 3, 3, 3, 1, 1, 3, 3, 4, 4, 3, 3).Rolls(10, 6, 4, 6, 10, 6).Damage("orc", 8).
		Refuses("act mara", "already acted").Pass(1).Refuses("act finn", "already acted").Pass(1).Refuses("act kit", "already acted")
}

// G12
func TestGroupAttackStopsWhenTheTargetDrops(t *testing.T) {
	fight(t, mara, finn, kit, foe("cub", "reactive: false, maxHarm: 4"), thug).
		Do("groupAttack mara cub", 3, 3, 3, 3).Status("cub", "dead").Pass(2).Do("act kit")
}

// G12
func TestGroupAttackTakesOnlyMembersWhoCanJoin(t *testing.T) {
	fight(t, mara, finn, kit, bear, thug).
		Refuses("groupAttack mara bear, members: [thug]", "not an ally").
		Do("groupAttack mara bear, members: [kit]", 1, 1, 1, 1).Rolls(5, 3).
		Pass(1).Refuses("groupAttack finn bear, members: [kit]", "already acted").Refuses("groupAttack finn bear", "no ally").
		Pass(4).Do(give("kit", "calmed")).Refuses("groupAttack mara bear, members: [kit]", "calmed").
		Do("groupAttack mara bear", 1, 1, 1, 1).Rolls(5, 3)
}
