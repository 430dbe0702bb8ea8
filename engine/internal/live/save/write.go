package save

import (
	"sort"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Format is the version of the saves that this release writes.
const Format = 2

// Whole returns the journal as a save.
func (j *Journal) Whole(withSeed bool) string {
	var w jsontext.Writer
	w.Object().Key("format").Int(Format).Key("rules").Text(j.Rules).Key("revision").Int(j.Revision)
	if withSeed {
		w.Key("seed").Text(j.Seed)
	}
	if withSeed && j.Trial != NoTrial {
		w.Key("trial").Int(j.Trial)
	}
	first := j.At(0)
	w.SomeInt("from", first.Revision).SomeInt("position", first.Position).Key("start").Raw(string(first.text))
	return j.finish(&w, 0, j.ids.list)
}

// Chunk returns what has changed since a revision.
func (j *Journal) Chunk(since int) string {
	// Entries and ids ascend by revision, and an entry is only ever replaced by a later one.
	keep := sort.Search(j.Len(), func(i int) bool { return j.At(i+1).Revision > since })
	ids := sort.Search(len(j.ids.list), func(i int) bool { return j.ids.list[i].revision > since })
	var w jsontext.Writer
	w.Object().Key("format").Int(Format).Key("since").Int(since).Key("revision").Int(j.Revision)
	w.Key("origin").Text(j.anchor(0, Format)).Key("keep").Int(keep).Key("anchor").Text(j.anchor(keep, Format))
	return j.finish(&w, keep, j.ids.list[ids:])
}

// finish adds what saves and chunks share, with the entries after those kept, and seals the text.
func (j *Journal) finish(w *jsontext.Writer, keep int, ids []appliedID) string {
	w.Key("cursor").Int(j.cursor).Key("ids").List()
	for _, it := range ids {
		w.List().Int(it.revision).Text(it.id).EndList()
	}
	// The history goes last, so that its entries' digests can stand in for it and are worked out only once.
	head := w.EndList().EndObject().String()
	w.Reserve(len(head) + j.At(j.Len()).size - j.At(keep).size + 64)
	w.Raw(head[:len(head)-1]).Key("history").List()
	history := uint32(jsontext.EmptyList)
	for _, e := range j.entries[keep+1:] {
		w.Raw(string(e.text))
		history = jsontext.Mix(history, e.digest())
	}
	sum := jsontext.Node(head).Digest() + jsontext.Member("history", history)
	return w.EndList().Key("checksum").Text(hex(sum)).EndObject().String()
}

// anchor is how a chunk of some format names the history up to and including the nth entry.
func (j *Journal) anchor(n, format int) string {
	known, sum := n, uint32(0)
	for known >= 0 && j.At(known).anchors[format-1] == 0 {
		known--
	}
	if known >= 0 {
		sum = j.At(known).anchors[format-1]
	}
	for _, e := range j.entries[known+1 : n+1] {
		if format == 1 {
			sum = crc(sum, string(e.text))
		} else {
			sum = jsontext.Mix(sum, e.digest())
		}
		e.anchors[format-1] = sum
	}
	return hex(sum)
}

func hex(sum uint32) string { return strconv.FormatUint(1<<32|uint64(sum), 16)[1:] }
