package engine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
)

var wholeBook = flag.Bool("book", false, "forecast all twenty fights by the book's budgets, and every monster")

const classic = "fighter,cleric,rogue,wizard"

// encounter reads "level:classes:count Monster,count Monster". A hero's id is their class, and a monster's "foe" and
// its place in the list.
func encounter(text string) mixed {
	parts := strings.Split(text, ":")
	m := mixed{name: text, stock: stock{rules: "fifth", health: "hp", extras: []extra{
		{"items", `{"id":"tonic","heals":"1d4"}`},
		{"items", `{"id":"draught","count":2,"heals":"4d4+4","takes":"bonus"}`},
		{"abilities", `{"id":"spark","attack":"ranged","bonus":4,"damage":"1d8"}`},
		{"abilities", `{"id":"gust","save":{"with":"strength","against":13},"causes":[{"condition":"prone"}]}`},
		{"abilities", `{"id":"embers","damage":"1d6","radius":10,"save":{"with":"dexterity","against":13}}`},
	}}}
	for class := range strings.FieldsFuncSeq(parts[1], func(r rune) bool { return r == ',' }) {
		m.combatants = append(m.combatants, cmd{"id": class, "side": "party", "player": true, "sheet": cmd(fifth.Hero(class, must(strconv.Atoi(parts[0])))["sheet"].(map[string]any))})
	}
	for group := range strings.SplitSeq(parts[2], ",") {
		count, name, _ := strings.Cut(group, " ")
		for range must(strconv.Atoi(count)) {
			m = m.joined(name, "foes")
			m.combatants[len(m.combatants)-1]["id"] = fmt.Sprint("foe", len(m.combatants)-strings.Count(parts[1], ",")-1)
		}
	}
	m.name = text
	return m
}

// uses is how often someone used the gear whose id starts like this, on average.
func uses(found engine.Simulation, who, gear string) (mean float64) {
	for _, deed := range found.Combatants[who].Did {
		if strings.HasPrefix(deed.With, gear) {
			mean += deed.Mean
		}
	}
	return mean
}

func sizedUp(m mixed) engine.Simulation { return forecast(m.setup(), engine.Trials(250)) }

// firstMove is the skilled command of whoever is named, once some others have been given.
func firstMove(t *testing.T, m mixed, who string, commands ...cmd) engine.Command {
	fight := play(m.setup(), cmd{"type": "begin", "starters": []string{who}})
	for _, it := range commands {
		must(fight.Do(it))
	}
	return must(engine.Suggest(t.Context(), fight))
}

func TestSkilledHeroesUseTheirWholeTurnAndTheirSupplies(t *testing.T) {
	m := encounter("5:" + classic + ":7 Ogre")
	found := sizedUp(m)
	assert.Greater(t, uses(found, "wizard", "fireball"), 1.0)
	assert.Greater(t, uses(found, "fighter", "action-surge"), 0.9)
	assert.Greater(t, uses(found, "rogue", "dagger"), 1.0, "the other hand")
	assert.Positive(t, uses(found, "wizard", "shield"))
	assert.Zero(t, uses(found, "cleric", "turn-undead"), "ogres are not undead")
	assert.Greater(t, found.Wins["party"].P, simulate(m.setup(), engine.Trials(250)).Wins["party"].P+0.2, "than plain play")
}

func TestASkilledHealerRaisesTheFallen(t *testing.T) {
	move := firstMove(t, encounter("3:cleric,fighter:2 Ogre"), "cleric", cmd{"type": "addCondition", "target": "fighter", "condition": "dying"})
	require.Equal(t, []any{"healing-word", "fighter"}, []any{move["ability"], move["target"]})
}

func TestASkilledCasterKeepsConcentration(t *testing.T) {
	m := encounter("5:cleric,bard,druid,ranger:6 Ogre")
	began := 0
	for trial := range 5 {
		log := must(must(engine.Replay(m.setup(), trial, engine.Seed("focus"))).Log())
		for i, e := range log {
			if e.Type != "condition" || e.Data["condition"] != "concentrating" {
				continue
			}
			began++
			for _, before := range log[:i] {
				dropped := before.Type == "conditionEnd" && before.Data["condition"] == "concentrating" && before.Data["target"] == e.Data["target"]
				assert.False(t, dropped && before.Data["revision"] == e.Data["revision"], before.Text)
			}
		}
	}
	require.Greater(t, began, 10)
}

func TestASkilledCasterWastesNoSlot(t *testing.T) {
	assert.Zero(t, uses(sizedUp(encounter("5:wizard,fighter:1 Rat")), "wizard", "fireball"))
	assert.Zero(t, uses(sizedUp(encounter("5:wizard,fighter:2 Hell Hound")), "wizard", "fireball"), "they are immune")
}

func TestASkilledDragonBreathesAndUsesAllItsAttacks(t *testing.T) {
	found := sizedUp(encounter("10:" + classic + ":1 Adult Black Dragon"))
	assert.Greater(t, uses(found, "foe1", "acid-breath"), 0.9)
	assert.Greater(t, uses(found, "foe1", "pounce")+uses(found, "foe1", "cloud"), 4.0, "legendary actions")
	found = sizedUp(encounter("5:fighter:1 Brown Bear"))
	assert.InDelta(t, uses(found, "foe1", "bite"), uses(found, "foe1", "claw"), 0.05)
	assert.Greater(t, uses(found, "foe1", "claw"), 0.5)
}

func TestTheSkilledSaveASlotForALaterFight(t *testing.T) {
	mage := cmd{"id": "mage", "side": "party", "player": true, "sheet": cmd{"hp": 50, "slots": []int{1}, "abilities": []cmd{
		{"id": "spark", "level": 0, "damage": 5}, {"id": "bolt", "level": 1, "damage": 7},
	}}}
	foe := func(hp, damage int) cmd {
		return cmd{"id": "foe", "side": "foes", "sheet": cmd{"hp": hp, "abilities": []cmd{{"id": "blow", "damage": damage}}}}
	}
	opens := engine.Command{"type": "begin", "starters": []string{"mage"}}
	first := cmd{"rules": "fifth", "combatants": []cmd{mage, foe(22, 1)}}
	require.InDelta(t, 1, uses(forecast(asJSON(first), engine.Trials(10), engine.Begin(opens)), "mage", "bolt"), 0, "with no later fight")
	// Only the slot drops the second foe before it strikes.
	stages := []engine.Stage{{Setup: first, Begin: opens}, {Setup: cmd{"rules": "fifth", "combatants": []cmd{foe(7, 99)}}, Begin: opens}}
	require.InDelta(t, 1, must(engine.SimulateSeries(t.Context(), stages, engine.Trials(10))).Wins.P, 0)
}

func TestASeriesDoesNotGiveBackUsesADay(t *testing.T) {
	// Only the bolt drops a foe before it strikes.
	wins := func(bolt cmd) float64 {
		mage := cmd{"id": "mage", "side": "party", "player": true, "sheet": cmd{"hp": 5, "abilities": []cmd{bolt}}}
		foe := cmd{"id": "foe", "side": "foes", "sheet": cmd{"hp": 7, "abilities": []cmd{{"id": "blow", "damage": 99}}}}
		opens := engine.Command{"type": "begin", "starters": []string{"mage"}}
		stages := []engine.Stage{
			{Setup: cmd{"rules": "fifth", "combatants": []cmd{mage, foe}}, Begin: opens},
			{Setup: cmd{"rules": "fifth", "combatants": []cmd{foe}}, Begin: opens},
		}
		plain := engine.WithTactics(engine.Tactics{Style: "plain"})
		return must(engine.SimulateSeries(t.Context(), stages, engine.Trials(10), plain)).Wins.P
	}
	require.InDelta(t, 1, wins(cmd{"id": "bolt", "damage": 7, "uses": 1}), 0)
	require.InDelta(t, 0, wins(cmd{"id": "bolt", "damage": 7, "uses": 1, "used": 0}), 0)
	require.InDelta(t, 1, wins(cmd{"id": "bolt", "damage": 7, "uses": 2, "used": 0}), 0)
}

// byTheBook are built to the book's budgets.
var byTheBook = []string{
	"1:fighter,cleric,rogue,wizard:4 Goblin Warrior",
	"1:barbarian,bard,druid,ranger:6 Wolf",
	"1:fighter,cleric,rogue,wizard:1 Bugbear Warrior,4 Goblin Warrior",
	"2:paladin,monk,sorcerer,warlock:4 Skeleton,4 Zombie",
	"3:fighter,cleric,rogue,wizard:1 Ogre,3 Wolf",
	"3:barbarian,bard,druid,ranger:1 Owlbear,1 Brown Bear",
	"3:paladin,monk,sorcerer,warlock:1 Wight,4 Ghoul",
	"3:fighter,cleric,rogue,wizard:1 Bandit Captain,1 Priest,1 Berserker,10 Bandit",
	"5:fighter,cleric,rogue,wizard:1 Troll,1 Dire Wolf",
	"5:barbarian,bard,druid,ranger:1 Hill Giant,2 Ogre,3 Worg",
	"5:paladin,monk,sorcerer,warlock:1 Mage,1 Knight",
	"5:fighter,cleric,rogue,wizard:1 Young Green Dragon,5 Hobgoblin Warrior",
	"7:barbarian,bard,druid,ranger:1 Stone Giant",
	"7:paladin,monk,sorcerer,warlock:2 Wyvern",
	"7:fighter,cleric,rogue,wizard:1 Young Red Dragon,1 Hell Hound",
	"8:paladin,monk,sorcerer,warlock:1 Hydra",
	"8:barbarian,bard,druid,ranger:1 Aboleth,2 Chuul",
	"10:fighter,cleric,rogue,wizard:1 Stone Golem",
	"10:paladin,monk,sorcerer,warlock:2 Frost Giant,2 Winter Wolf",
	"10:fighter,cleric,rogue,wizard:1 Adult Black Dragon",
}

// With -book -v this prints the table in docs/contribute/skilled-play.md.
func TestFightsByTheBooksBudgetsEndAndGetHarder(t *testing.T) {
	fights, trials := byTheBook[:3], 250
	if *wholeBook {
		fights, trials = byTheBook, 2000
	}
	wins, count := map[string]float64{}, map[string]float64{}
	for _, text := range fights {
		m := encounter(text)
		found := forecast(m.setup(), engine.Trials(trials))
		m.apart = 60
		mapped := forecast(m.setup(), engine.Trials(trials/2))
		assert.Less(t, found.Unfinished+mapped.Unfinished, trials/100, text)
		d, party := found.Difficulty, found.Sides["party"]
		wins[d.Grade], count[d.Grade] = wins[d.Grade]+found.Wins["party"].P, count[d.Grade]+1
		t.Logf("| %s | %d | %s | %.0f | %.0f | %.1f | %.0f |", text, d.XP, d.Label, 100*found.Wins["party"].P, 100*party.Dead, found.Rounds.Mean, 100*mapped.Wins["party"].P)
	}
	require.Len(t, wins, 3)
	assert.Greater(t, wins["low"]/count["low"], wins["high"]/count["high"])
}

func TestEveryMonsterAndClassCanBeForecastAndReplayed(t *testing.T) {
	classes := fifth.Classes()
	for i, monster := range fifth.Monsters() {
		if !*wholeBook && (i%40 != 0 || brief() && i > 0) {
			continue
		}
		party := slices.Concat(classes, classes)[i%len(classes):][:2]
		m := encounter(fmt.Sprintf("%d:%s:2 %s", 1+i%10, strings.Join(party, ","), monster["name"]))
		m.apart = []int{0, 40}[i/40%2]
		t.Run(m.name, func(t *testing.T) {
			found := forecast(m.setup(), engine.Trials(1))
			view := must(must(engine.Replay(m.setup(), 0, engine.Seed("test"))).View())
			require.Zero(t, found.Unfinished)
			for _, c := range view.Combatants {
				if fate, listed := found.Combatants[c.ID]; listed {
					assert.InDelta(t, fate.MeanDamage, *c.Damage, 0, c.ID)
				}
			}
		})
	}
}

// contestedFifth draws a party, and adds monsters until skilled play makes it anyone's fight. A third are on the map.
func contestedFifth(seed int) mixed {
	r := rand.New(rand.NewPCG(uint64(seed), 23))
	foes := []string{"Hobgoblin Warrior", "Ghoul", "Dire Wolf", "Ogre", "Priest", "Berserker", "Owlbear", "Hell Hound", "Wight"}
	for {
		classes := fifth.Classes()
		r.Shuffle(len(classes), func(i, j int) { classes[i], classes[j] = classes[j], classes[i] })
		m := encounter(fmt.Sprintf("%d:%s:1 %s", 2+r.IntN(4), strings.Join(classes[:2+r.IntN(3)], ","), foes[r.IntN(len(foes))]))
		m.foes, m.apart = foes, []int{0, 0, 40}[r.IntN(3)]
		wins := sizedUp(m).Wins["party"].P
		for ; wins > 0.75; wins = sizedUp(m).Wins["party"].P {
			m = m.joined(foes[r.IntN(len(foes))], "foes")
		}
		if wins > 0.3 {
			m.name = fmt.Sprint(m.name, ", ", m.apart, " apart")
			return m
		}
	}
}
