package wire

import (
	"math"
	"testing"

	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/stretchr/testify/require"
)

const brawl = `{"rules":"guildsmen","combatants":[{"preset":"mara","side":"party"},{"preset":"brann","side":"party"},{"preset":"wren","side":"party"},
	{"preset":"osk","side":"party"},{"preset":"bandit","side":"foes","count":2},{"preset":"assassin","side":"foes"},{"preset":"wolf","side":"foes"}]}`

const plotted = `{"rules":"tharsis","apart":30,"combatants":[{"preset":"ilse","side":"party","count":3},{"id":"chief","preset":"brigand","side":"foes"}],
	"cues":[{"when":{"round":1},"repeat":true,"do":[{"type":"damage","side":"party","amount":"1d4"},{"type":"join","combatant":{"preset":"brigand","side":"foes"}}]},
	{"when":{"wounded":{"chief":50}},"do":[{"type":"heal","target":"chief","amount":2},{"type":"addCondition","target":"chief","condition":"angry"}]},
	{"when":{"losses":{"foes":70}},"do":[{"type":"setStatus","side":"foes","status":"fled"},{"type":"end","winner":"party"}]}]}`

const empowered = `{"rules":"guildsmen","apart":20,"combatants":[{"preset":"mara","side":"party","count":3},{"id":"witch","side":"foes","sheet":{
	"maxHarm":30,"attacks":2,"weapons":[{"id":"wand","kind":"gun","shape":"cone","radius":30,"recharge":5,"drain":50,"push":5,"temporary":"1d4",
	"causes":[{"condition":"frozen","save":{"with":"tough","against":9,"repeat":true}}],"summons":{"combatant":{"preset":"wolf"}}}]}}]}`

const radiant = `{"rules":"guildsmen","combatants":[{"preset":"mara","side":"party","count":3},{"preset":"bandit","side":"foes","count":3,"sheet":{"traits":[
	{"name":"Burst","on":"death","damage":"1d4","save":{"with":"nimble","against":8,"half":true}},{"name":"Luck","on":"check","modifier":1},
	{"name":"Gaze","on":"near","causes":[{"condition":"agape","save":{"with":"tough","against":7,"repeat":true},
	"traits":[{"name":"Agape","noAction":true,"speed":50},{"name":"Dazed","on":"check","modifier":"1d2"}]}]}]}}]}`

const mapped = `{"rules":"tharsis","starts":{"party":[0,0],"foes":[30,0]},"map":{"bounds":[-20,-20,50,20],
	"walls":[{"from":[10,-20],"to":[10,5]},{"from":[10,5],"to":[10,12],"kind":"low"}],
	"zones":[{"id":"briars","points":[[12,-20],[18,-20],[18,20],[12,20]],"difficult":true,"traits":[{"name":"Thorns","on":"enter","damage":1}]}]},
	"cues":[{"when":{"inside":{"chief":"briars"}},"do":[{"type":"damage","zone":"briars","amount":1},{"type":"join","combatant":{"preset":"brigand","side":"foes"}}]}],
	"combatants":[{"preset":"ilse","side":"party","count":2},{"id":"chief","preset":"brigand","side":"foes","sheet":{"weapons":[
	{"id":"maul","damage":"1d6","push":10,"leaves":{"rounds":1,"zone":{"obscured":true}}}]}}]}`

func wolves() (setup, options string) {
	example := jsontext.Node(games.All[1].Example)
	return string(example.Get("setup")), `{"tactics":[{"style":"plain"}],"begin":` + string(example.Get("begin")) + `}`
}

func playTrials(f *Forecast, trials int) {
	_, _ = f.Play(&sim.Lot{Trials: trials, Counts: make(sim.Counts, f.Job.Width())}, math.MaxInt)
}

// allocations counts those of some trials, once they have been played before. Go's runtime adds a few of its own at
// random, as when it caches a type assertion. The engine's are the same in every try, so the least is theirs alone.
func allocations(t *testing.T, setup, options string, trials int) float64 {
	t.Helper()
	least := math.Inf(1)
	for range 8 {
		m, err := Simulate(setup, Call{Options: options, Entropy: "seed"})
		require.NoError(t, err)
		least = min(least, testing.AllocsPerRun(1, func() { playTrials(m, trials) }))
	}
	return least
}

func TestTrialsAllocateNothing(t *testing.T) {
	setup, options := wolves()
	for _, c := range [][2]string{
		{setup, options},
		{setup, `{"tactics":[{"style":"plain","target":"focus","fleeAt":80}]}`},
		{empowered, `{"tactics":[{"style":"plain"}]}`},
		{plotted, `{"tactics":[{"style":"plain"}]}`},
		{mapped, `{"tactics":[{"style":"plain"}]}`},
		{string(jsontext.Node(games.ByID("fifth").Example).Get("setup")), `{"tactics":[{"style":"plain"}]}`},
		{radiant, `{"tactics":[{"style":"plain"}]}`},
		{brawl, `{"tactics":[{"style":"plain","target":"random","drinkAt":50},{"weapon":"darts"}]}`},
	} {
		require.InDelta(t, allocations(t, c[0], c[1], 0), allocations(t, c[0], c[1], 300), 0, c[1])
	}
}

func BenchmarkTrial(b *testing.B) {
	setup, options := wolves()
	for name, c := range map[string][2]string{"wolves": {setup, options}, "brawl": {brawl, `{"tactics":[{"style":"plain"}]}`}} {
		m, err := Simulate(c[0], Call{Options: c[1], Entropy: "seed"})
		require.NoError(b, err)
		b.Run(name, func(b *testing.B) { playTrials(m, b.N) })
	}
}

func BenchmarkAttack(b *testing.B) {
	f, err := Start(brawl, Call{})
	require.NoError(b, err)
	_, _ = f.Do(`{"type":"begin"}`, Call{})
	c := Call{Out: new(jsontext.Writer)}
	for b.Loop() {
		_, _ = c.Reply(f.Do(`{"type":"attack","actor":"mara","target":"bandit1","reaction":"nimble"}`, c))
		_, _ = f.Undo()
	}
}
