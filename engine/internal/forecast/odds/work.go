package odds

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// maxWork bounds a call, in estimated nanoseconds in wasm.
const maxWork = 1_000_000_000

// meter counts a call's work.
type meter struct {
	spent int
	// run is the cost of running one step in this fight, and clone that of keeping a copy of it.
	run, clone int
}

func meterFor(s *encounter.State) meter {
	size, most := len(s.Roster), 0
	for _, c := range s.Roster {
		count := 0
		s.EachTrait(c, func(*traits.Trait) { count++ })
		most = max(most, count)
	}
	return meter{run: 3000 + 120*size + size*size + most*(300+10*size), clone: 1500 * size}
}

func (m *meter) charge(work int) {
	m.afford(work)
	m.spent += work
}

// afford gives up unless there is room for this much more.
func (m *meter) afford(work int) {
	if m.spent+work > maxWork {
		ask.Must(messages.TooMuch("", "limit.odds"))
	}
}
