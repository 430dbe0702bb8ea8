package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// entryCounts returns how many combatants each entry of a sound setup stands for.
func entryCounts(setup string, b *encounter.Book) (counts []int) {
	read, _ := new(schema.Reader).Read(b.Setup, parsed(setup))
	for _, entry := range read.Get("combatants").List() {
		counts = append(counts, entry.IntOr("count", 1))
	}
	return counts
}

// recounted returns a sound setup with other counts for some entries, less those at 0. The rest stays as it was
// written.
func recounted(setup string, entries, counts []int) string {
	in := parsed(setup)
	var list jsontext.Writer
	list.List()
	for i, entry := range schema.Member(in, "combatants").Items() {
		switch at := slices.Index(entries, i); {
		case at < 0 || counts[at] == 1 && schema.Member(entry, "count") == "":
			list.Raw(string(entry))
		case counts[at] > 0:
			without(&list, entry, "count").Key("count").Int(counts[at]).EndObject()
		}
	}
	w := without(new(jsontext.Writer), in, "combatants")
	return w.Key("combatants").Raw(list.EndList().String()).EndObject().String()
}

// patched returns a sound setup with some members of each entry's sheet replaced. A nil patch leaves its entry alone.
func patched(setup string, patches []*schema.Value) string {
	in := parsed(setup)
	w := without(new(jsontext.Writer), in, "combatants").Key("combatants").List()
	for i, entry := range schema.Member(in, "combatants").Items() {
		if patches[i] == nil {
			w.Raw(string(entry))
			continue
		}
		var keys []string
		for _, member := range patches[i].Items {
			keys = append(keys, member.Key)
		}
		without(without(w, entry, "sheet").Key("sheet"), schema.Member(entry, "sheet"), keys...)
		for _, member := range patches[i].Items {
			member.Write(w.Key(member.Key))
		}
		w.EndObject().EndObject()
	}
	return w.EndList().EndObject().String()
}

// joined returns a setup with the combatants of another, which next() made, put first. It takes the other's options
// too, unless it has its own.
func joined(setup string, next *schema.Value) string {
	in := parsed(setup)
	w := without(new(jsontext.Writer), in, "combatants")
	if schema.Member(in, "options") == "" {
		next.Get("options").Write(w.Key("options"))
	}
	w.Key("combatants").List()
	for _, entry := range next.Get("combatants").List() {
		entry.Write(w)
	}
	for _, entry := range schema.Member(in, "combatants").Items() {
		w.Raw(string(entry))
	}
	return w.EndList().EndObject().String()
}

func parsed(setup string) jsontext.Node {
	in, _ := jsontext.Parse(setup, "", jsontext.MaxInput)
	return in
}

// without starts a copy of an object, less some members in any spelling.
func without(w *jsontext.Writer, object jsontext.Node, names ...string) *jsontext.Writer {
	w.Object()
	object.Each(func(key string, member jsontext.Node) bool {
		if !slices.ContainsFunc(names, func(name string) bool { return schema.Alike(key, name) }) {
			w.Key(key).Raw(string(member))
		}
		return true
	})
	return w
}

// withCues returns a sound setup with other cues, or with none.
func withCues(setup string, list *schema.Value) string {
	w := without(new(jsontext.Writer), parsed(setup), "cues")
	if list != nil {
		list.Write(w.Key("cues"))
	}
	return w.EndObject().String()
}
