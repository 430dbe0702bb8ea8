package wire

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

// fourAgainstFive holds the fights of "make bench", for profiling natively.
var fourAgainstFive = map[string]string{
	"guildsmen": `{"rules":"guildsmen","combatants":[{"preset":"mara","side":"party"},{"preset":"brann","side":"party"},
		{"preset":"wren","side":"party"},{"preset":"osk","side":"party"},
		{"preset":"bandit","side":"foes","count":3},{"preset":"mercenary","side":"foes","count":2}]}`,
	"tharsis": `{"rules":"tharsis","combatants":[{"preset":"corvin","side":"party"},{"preset":"maud","side":"party"},
		{"preset":"ilse","side":"party","count":2},{"preset":"ogre","side":"foes"},{"preset":"brigand","side":"foes","count":4}]}`,
}

func BenchmarkTenThousandTrials(b *testing.B) {
	for rules, setup := range fourAgainstFive {
		for _, style := range []string{"plain", "skilled"} {
			b.Run(rules+"/"+style, func(b *testing.B) {
				for b.Loop() {
					m, err := Simulate(setup, Call{Options: fmt.Sprintf(`{"tactics":[{"style":%q}]}`, style), Entropy: "seed"})
					require.NoError(b, err)
					playTrials(m, 10_000)
				}
			})
		}
	}
}
