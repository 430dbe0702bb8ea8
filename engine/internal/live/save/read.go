package save

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/snapshot"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Read reads a save and its later chunks, each in any format.
func Read(texts []string) (*Journal, error) {
	if len(texts) == 0 {
		return nil, messages.Invalid("", "save.nothing")
	}
	j, err := readWhole(texts[0])
	if err != nil {
		return nil, err
	}
	saved, seen := j.Revision, map[string]bool{}
	for i, text := range texts[1:] {
		if isPlot(text) {
			if err := j.addPlot(text); err != nil {
				return nil, err
			}
			continue
		}
		p, err := readPart(text, messages.Say("input.chunk", messages.Num("n", i+1)))
		if err != nil {
			return nil, err
		}
		// A chunk that was stored twice holds nothing new, and nor does one left over from before the save.
		id := strconv.Itoa(p.int("revision")) + p.text("checksum")
		if seen[id] || p.int("revision") < saved && j.originOf(p) {
			continue
		}
		seen[id] = true
		if err := j.addChunk(p); err != nil {
			return nil, err
		}
	}
	return j, j.fits(j.At(j.Len()).size)
}

func readWhole(text string) (*Journal, error) {
	p, err := readPart(text, messages.Say("input.save"))
	switch {
	case err != nil:
		return nil, err
	case p.has("since"):
		return nil, messages.Invalid("", "save.isChunk")
	case !p.members["start"].IsObject():
		return nil, snapshot.Damaged("save.damaged.start")
	}
	j := &Journal{Rules: p.text("rules"), Seed: p.text("seed"), Trial: NoTrial}
	if p.has("seed") && p.has("trial") {
		j.Trial = max(NoTrial, p.int("trial"))
	}
	j.startFrom(p.members["start"])
	j.At(0).Revision, j.At(0).Position = p.int("from"), p.int("position")
	return j, j.extend(p)
}

// originOf reports whether a chunk is of a fight that started as this one did.
func (j *Journal) originOf(p *part) bool { return p.text("origin") == j.anchor(0, p.format) }

// anchors reports whether the entries that a chunk keeps are this fight's.
func (j *Journal) anchors(p *part) bool {
	keep := p.int("keep")
	return keep >= 0 && keep <= j.Len() && p.text("anchor") == j.anchor(keep, p.format)
}

func (j *Journal) addChunk(p *part) error {
	since := p.int("since")
	switch {
	case !p.has("since"):
		return p.refuse("save.whole")
	case !j.originOf(p):
		return p.refuse("save.otherFight")
	case since > j.Revision:
		return p.refuse("save.gap", messages.Num("since", since), messages.Num("n", j.Revision))
	case p.int("revision") <= j.Revision && j.holds(p):
		return nil
	case p.int("revision") <= j.Revision || !j.anchors(p):
		return p.refuse("save.otherCourse")
	}
	j.cut(p.int("keep"))
	return j.extend(p)
}

// holds reports whether a chunk that is no newer than the fight agrees with it, and so holds nothing new.
func (j *Journal) holds(p *part) bool {
	keep := p.int("keep")
	end := keep + len(p.history)
	if !j.anchors(p) || end > j.Len() {
		return false
	}
	for i, text := range p.history {
		if text.Digest() != j.At(keep+i+1).digest() {
			return false
		}
	}
	return p.int("revision") < j.Revision || end == j.Len() && p.int("cursor") == j.cursor
}

// extend adds a part's entries and ids.
func (j *Journal) extend(p *part) error {
	j.Revision = p.int("revision")
	from, cursor := j.At(0).Revision, p.int("cursor")
	sound := from >= 0 && from <= j.Revision && j.Revision <= schema.MaxClock
	for i := 0; sound && i < len(p.history); i++ {
		e := readEntry(p.history[i])
		// Only the last entry can wait on a question.
		sound = e != nil && j.Top().Pending == nil && j.Len() < MaxCommands && e.Revision <= j.Revision &&
			(j.cursor == 0 || e.Revision > j.Top().Revision)
		if sound {
			j.push(e)
		}
		if sound && p.digests != nil {
			e.sum = p.digests[i]
		}
	}
	if !sound || cursor < 0 || cursor > j.Len() {
		return snapshot.Damaged("save.damaged.history")
	}
	j.seek(cursor)
	for _, it := range p.members["ids"].Items() {
		pair := it.Tuple(2)
		j.ids.add(pair[1].Text(), pair[0].Int())
	}
	return nil
}
