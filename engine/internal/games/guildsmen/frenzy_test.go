package guildsmen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// G30
func TestTheFrenziedMustAttackOrTryToCalmDown(t *testing.T) {
	f := fight(t, mara, finn, bandit).Do(give("mara", "frenzied")).Do(give("mara", "burning, rounds: 1"))
	for _, command := range []string{"endTurn", "act mara", "flee mara", "yield mara", "talkDown mara bandit", "shakeOff mara, condition: burning"} {
		f.Refuses(command, "frenzied")
	}
	f.Do("move mara, feet: 5").Do("attack mara finn, reaction: nimble", 3, 3, 3, 3).Damage("finn", 3).
		Pass(3).Do("shakeOff mara, condition: frenzied", 1, 1).Pass(3).Do("endTurn, force: true").Turn("finn")
}

// G30, G37
func TestFrenziedTurnEndsWhenNothingIsPossible(t *testing.T) {
	fight(t, mara, bandit).Do(give("mara", "frenzied")).Do(give("mara", "stunned")).
		Refuses("shakeOff mara, condition: frenzied", "stunned").
		Pass(2).Do("shakeOff mara, condition: stunned", 6, 6).Bears("mara", "frenzied")
}

// G30
func TestFrenziedTargetIsARandomOtherActiveCombatant(t *testing.T) {
	f := fight(t, mara, finn, kit, bandit, thug, bear, "id: door, side: house, neutral: true").
		Do("setStatus thug, status: yielded").Do(give("mara", "frenzied")).Do(give("mara", "charmed, source: bear")).
		As("mara").Refuses("attack mara bandit", "random")
	struck := map[string]bool{}
	for range 40 {
		struck[f.Do("attack mara, reaction: none, force: true", 1, 1).Result().Get(`events.#(type=="attack").target`).Str] = true
	}
	assert.Equal(t, map[string]bool{"finn": true, "kit": true, "bandit": true}, struck)
}
