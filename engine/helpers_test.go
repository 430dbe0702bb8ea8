package engine_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

type cmd = engine.Command

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func asJSON(value any) string { return string(must(json.Marshal(value))) }

func failure(t testing.TB, err error) *engine.Error {
	t.Helper()
	var e *engine.Error
	require.ErrorAs(t, err, &e)
	return e
}

// refused checks an error's code, and that its message holds each of some words.
func refused(t testing.TB, err error, code string, words ...string) {
	t.Helper()
	e := failure(t, err)
	require.Equal(t, code, e.Code, e.Message)
	for _, word := range words {
		require.Contains(t, e.Message, word)
	}
}

func find(t testing.TB, view engine.View, id string) engine.Combatant {
	t.Helper()
	for _, c := range view.Combatants {
		if c.ID == id {
			return c
		}
	}
	require.Fail(t, "nobody has the id "+id)
	return engine.Combatant{}
}

func damageOf(t testing.TB, fight *engine.Fight, id string) int {
	t.Helper()
	return *find(t, must(fight.View()), id).Damage
}

func play(setup any, commands ...any) *engine.Fight {
	fight := must(engine.Start(setup))
	for _, command := range commands {
		must(fight.Do(command))
	}
	return fight
}

// ambush is Mara and Tam against a bandit and a hidden assassin. The party rolls real dice.
const ambush = `{"rules":"guildsmen","seed":"SECRET-SEED","combatants":[
	{"id":"mara","name":"Mara","side":"party","player":true,"roller":"table","sheet":{"skills":{"throwdown":2},"weapons":[{"id":"sword"}]}},
	{"id":"tam","name":"Tam","side":"party","player":true,"sheet":{"harm":1}},
	{"id":"bandit","name":"Bandit","side":"foes","sheet":{"stats":{"nimble":1},"weapons":[{"id":"club"}]}},
	{"id":"lurker","name":"Lurker","side":"foes","hidden":true,"sheet":{"weapons":[{"id":"garrote"}]}}]}`

const wolves = `{"rules":"tharsis","seed":"SECRET-SEED","combatants":[
	{"id":"ilse","side":"party","preset":"ilse"},{"id":"wolf","side":"foes","preset":"grayWolf","count":2}]}`

var (
	begin    = cmd{"type": "begin"}
	endTurn  = cmd{"type": "endTurn"}
	strike   = cmd{"type": "attack", "actor": "mara", "target": "bandit"}
	bookBlow = with(strike, cmd{"reaction": "nimble", "dice": []int{4, 5, 4, 4}})
)

func with(command, more cmd) cmd {
	joined := cmd{}
	for _, fields := range []cmd{command, more} {
		for key, value := range fields {
			joined[key] = value
		}
	}
	return joined
}

// reseal gives an edited save the checksum that docs/build/saves.md describes for its format.
func reseal(save string) string {
	var members map[string]any
	at := strings.LastIndex(save, `,"checksum":`)
	if at < 0 || json.Unmarshal([]byte(save[:at]+"}"), &members) != nil {
		return save
	}
	sum := digest(members)
	if members["format"] == 1.0 {
		sum = crc32.ChecksumIEEE([]byte(save[:at]))
	}
	return fmt.Sprintf(`%s,"checksum":"%08x"}`, save[:at], sum)
}

func mix(a, b uint32) uint32 {
	x := a*0x01000193 ^ b
	x = (x ^ x>>15) * 0x2c1b3c6d
	return x ^ x>>15
}

func digest(value any) (sum uint32) {
	switch value := value.(type) {
	case string:
		hash := fnv.New32a()
		must(hash.Write([]byte(value)))
		return hash.Sum32()
	case float64:
		bits := math.Float64bits(value)
		return mix(mix('0', uint32(bits>>32)), uint32(bits))
	case []any:
		sum = '['
		for _, item := range value {
			sum = mix(sum, digest(item))
		}
		return sum
	case map[string]any:
		sum = '{'
		for key, item := range value {
			sum += mix(digest(key), digest(item))
		}
		return sum
	}
	return uint32(asJSON(value)[0])
}
