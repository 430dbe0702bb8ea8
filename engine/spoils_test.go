package engine_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestAWeaponFoundByNameCanBeAttackedWith(t *testing.T) {
	camp(t, "", playtest.Hero("ann", ""), playtest.Foe("orc", "reactive: false")).
		Do("give, target: ann, item: Crossbow, count: 2").Is("ann", "sheet.weapons.#.kind: [bow, bow], sheet.items: null").
		Do("give, target: ann, item: claw").Is("ann", "sheet.items.#.name: [claw]").
		Refuses("give, target: ann, item: crossbow, count: 29", "cannot carry").
		Do("begin, firstSide: party").
		Lists(`command.weapon=="crossbow-2"`, "label: Attack with crossbow 2").
		Do("attack ann orc, weapon: crossbow-2", 5, 5).Says("crossbow 2").Damage("orc", 2)
}

// G14
func TestGuildsmenArmorIsLootedAndFound(t *testing.T) {
	ann, bo := playtest.Hero("ann", "armor: light"), playtest.Hero("bo", "stats: {tough: 2}")
	f := camp(t, "", ann, bo, "id: merc, side: foes, preset: mercenary", "id: bear, side: foes, preset: direWolf").
		Do("begin, firstSide: party").Refuses("giveArmor ann bo", "in a fight").
		Do("setStatus merc, status: dead").Do("setStatus bear, status: dead").
		Refuses("giveArmor bear bo", "wears none").As("ann").Refuses("giveArmor ann bo", "Only the GM").
		Do("giveArmor merc ann").Says("heavy armor").Reopen().Is("ann", "sheet.armor: heavy").Is("merc", "sheet.armor: light")
	// Ann lacks the Tough for it.
	f.Do("damage ann, amount: 5, armor: true").Damage("ann", 5).
		Do("giveArmor ann bo").Is("ann", "sheet.armor: 0").Do("damage bo, amount: 5, armor: true").Damage("bo", 1).
		Rejects("giveArmor, target: ann", "rating").Do("giveArmor, target: ann, rating: 3").Next("").Is("ann", "sheet.armor: 3")
}

// T16, T19
func TestTharsisArmorAndShieldsGoWithTheirWear(t *testing.T) {
	orc := playtest.Foe("orc", "health: 5, armor: {share: 50}, guards: {shield: 3, dodge: 1}, wear: {head: 2, shield: 4}")
	playtest.Start(t, "tharsis", "", playtest.Hero("ann", "health: 30, guards: {parry: 2}"), orc+", status: dead").
		Do("giveArmor orc ann").Is("ann", "sheet.armor.share: 50, sheet.wear: {head: 2}").Refuses("giveArmor orc ann", "wears none").
		Do("giveArmor orc ann, piece: shield").Is("ann", "sheet.guards: {parry: 2, shield: 3}, sheet.wear: {head: 2, shield: 4}").
		Do("damage ann, amount: 10, armor: true").Damage("ann", 5).
		Do("giveArmor, target: ann, rating: 20").Is("ann", "sheet.armor.share: 20, sheet.wear: {shield: 4}")
}

// walkover is a fight that the party has won as it starts.
func walkover(rules string, foe cmd, party ...cmd) cmd {
	combatants := []any{cmd{"id": "fallen", "side": "foes", "status": "dead", "sheet": foe}}
	for _, who := range party {
		who["side"], who["player"] = "party", true
		combatants = append(combatants, who)
	}
	return cmd{"rules": rules, "combatants": combatants}
}

func onTo(t *testing.T, first cmd, hours int, foe cmd, options ...engine.Option) engine.Series {
	next := cmd{"rules": first["rules"], "combatants": []any{cmd{"id": "next", "side": "foes", "sheet": foe}}}
	stages := []engine.Stage{{Setup: first, Rest: hours}, {Setup: next}}
	return must(engine.SimulateSeries(t.Context(), stages, append(options, engine.Seed("s"), engine.Trials(300))...))
}

func TestTheSkilledUseACureBeforeResting(t *testing.T) {
	root := cmd{"items": []any{cmd{"id": "root", "cures": []string{"poisoned"}}}}
	ill := func(condition string, sheet cmd) cmd {
		return cmd{"id": "ann", "sheet": sheet, "conditions": []any{cmd{"condition": condition}}}
	}
	for name, first := range map[string]cmd{
		"their own":  walkover("guildsmen", cmd{}, ill("poisoned", root)),
		"an ally's":  walkover("guildsmen", cmd{}, ill("poisoned", cmd{}), cmd{"id": "bo", "sheet": root}),
		"a foe's":    walkover("guildsmen", root, ill("poisoned", cmd{})),
		"their fire": walkover("guildsmen", cmd{}, ill("burning", cmd{})),
	} {
		skilled := onTo(t, first, 1, cmd{})
		require.Zero(t, skilled.Stages[0].Dead, name)
		require.InDelta(t, 1, skilled.Stages[1].Health, 0, name)
		require.InDelta(t, 1, onTo(t, first, 1, cmd{}, plainly).Stages[0].Dead, 0, name)
	}
}

func TestBetweenFightsTheBestMedicTreats(t *testing.T) {
	first := walkover("guildsmen", cmd{}, cmd{"id": "quack", "sheet": cmd{"skills": cmd{"medic": -3}}},
		cmd{"id": "ann", "sheet": cmd{"harm": 9}}, cmd{"id": "doc", "sheet": cmd{"skills": cmd{"medic": 8}}})
	// One attempt at once, and one for each hour.
	require.InDelta(t, 23.0/30, onTo(t, first, 0, cmd{}).Stages[1].Health, 0.001)
	require.InDelta(t, 27.0/30, onTo(t, first, 2, cmd{}).Stages[1].Health, 0.001)
}

func TestTheSkilledTakeTheSpoilsThatHelpThem(t *testing.T) {
	list := func(things ...any) []any { return things }
	potions := cmd{"items": list(cmd{"id": "potion", "heals": 2, "count": 9})}
	for rules, it := range map[string]struct {
		hero, foe cmd
		spoils    []cmd
	}{
		"guildsmen": {cmd{"weapons": list(cmd{"id": "knife"})}, cmd{"modifier": 1, "weapons": list(cmd{"id": "axe"})},
			[]cmd{{"weapons": list(cmd{"id": "saber", "bonus": 8})}, {"armor": "light"}}},
		"tharsis": {
			cmd{"health": 20, "weapons": list(cmd{"id": "knife", "damage": "1d4"})},
			cmd{"health": 20, "weapons": list(cmd{"id": "axe", "damage": "1d6"})},
			[]cmd{{"weapons": list(cmd{"id": "saber", "damage": "3d6"})}, {"armor": cmd{"share": 60}}, {"guards": cmd{"shield": 6}}},
		},
	} {
		with := func(sheet, more cmd) cmd {
			sheet = maps.Clone(sheet)
			maps.Copy(sheet, more)
			return sheet
		}
		bare := map[string]cmd{"guildsmen": {}, "tharsis": {"health": 5}}[rules]
		play := func(hero, spoils cmd, options ...engine.Option) engine.Series {
			return onTo(t, walkover(rules, with(bare, spoils), cmd{"id": "ann", "sheet": hero}), 0, it.foe, options...)
		}
		for _, spoils := range it.spoils {
			// They do as well as if it had been theirs all along.
			taken := play(it.hero, spoils).Wins.P
			require.InDelta(t, play(with(it.hero, spoils), cmd{}).Wins.P, taken, 0.06, "%s %v", rules, spoils)
			require.Greater(t, taken, play(it.hero, cmd{}).Wins.P+0.15, "%s %v", rules, spoils)
			require.Equal(t, play(it.hero, cmd{}, plainly), play(it.hero, spoils, plainly))
		}
		wound := map[string]cmd{"guildsmen": {"harm": 8}, "tharsis": {"damage": 8}}[rules]
		require.InDelta(t, 1, play(with(it.hero, wound), potions).Stages[1].Health, 0, rules)
	}
	// Heavy armor is no use without the Tough for it, and what is left of the potions goes on to the next fight.
	hero := func() cmd { return cmd{"id": "ann", "sheet": cmd{"armor": "light"}} }
	orc := cmd{"modifier": 2, "weapons": list(cmd{"id": "axe"})}
	unlooted := onTo(t, walkover("guildsmen", cmd{}, hero()), 0, orc)
	require.Equal(t, unlooted, onTo(t, walkover("guildsmen", cmd{"armor": "heavy"}, hero()), 0, orc))
	elixirs := func() cmd { return cmd{"items": list(cmd{"id": "elixir", "heals": 9, "count": 3})} }
	drinking := engine.WithTactics(engine.Tactics{DrinkAt: 50})
	owned := onTo(t, walkover("guildsmen", cmd{}, cmd{"id": "ann", "sheet": elixirs()}), 0, cmd{}, drinking)
	require.Equal(t, owned, onTo(t, walkover("guildsmen", elixirs(), cmd{"id": "ann"}), 0, cmd{}, drinking))
}
