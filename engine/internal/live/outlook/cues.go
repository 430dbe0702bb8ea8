package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// recall gives those who were on call in a trial the ids that they have in its replay, where they joined in the order
// in which they were called. Base is the last key of those who were there from the start.
func (f *Fight) recall(v *schema.Value, called []roster.Key, base roster.Key) *schema.Value {
	if at := slices.Index(called, v.Num); v.Kind == schema.IsText && at >= 0 {
		if c := f.State.Get(base + 1 + at); c != nil {
			return roster.GM.Member(v.Key, c)
		}
	}
	recalled := *v
	recalled.Items = nil
	for _, item := range v.Items {
		recalled.Items = append(recalled.Items, f.recall(item, called, base))
	}
	return &recalled
}

// unique reports whether an entry is one combatant whom a cue names. Another of them would be another story.
func (b *Balance) unique(members roster.Roster) bool {
	return len(members) == 1 && slices.Contains(b.given.Game.Cues.Named(b.given.State), members[0].ID)
}

// recued returns a setup with other counts, with its cues naming those who stand for the ones that they named.
// It is empty if the setup is not sound, or if a cue would be left naming nobody.
func (b *Balance) recued(setup string, counts []int) string {
	if b.given.State.Plot == nil || slices.Equal(counts, b.counts) {
		return setup
	}
	bare, err := fromSetup(withCues(setup, nil), "")
	if err != nil {
		return ""
	}
	was := b.given.State
	recast := recasting{byEntry(was.Roster, b.counts), byEntry(bare.State.Roster, counts)}
	list := b.given.Game.Cues.Recast(was, func(id string, named []string) []string {
		c := was.ByID(id)
		if c == nil || c.Reserved() {
			return []string{id}
		}
		var keys []roster.Key
		for _, other := range named {
			keys = append(keys, was.ByID(other).KeyOrGM())
		}
		return recast.ids(c.Key, keys)
	})
	if list == nil {
		return ""
	}
	return withCues(setup, list)
}
