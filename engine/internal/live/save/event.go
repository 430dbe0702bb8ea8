package save

import (
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// An event is stored as [revision, type, veil, who, house, ...]. In format 1 the rest is pieces of English. From
// format 2 on it is one object of its data, its sentences and their values. docs/build/saves.md has the details.

// The first item of a stored value that is a list, unless it is a phrase's key.
const (
	listTag = iota
	veiledTag
)

// What the fifth item of a stored Ref adds up. In format 1 it is true for hidden.
const (
	hiddenFlag = 1 << iota
	builtInFlag
)

func storeEvent(w *jsontext.Writer, e *events.Event) {
	w.List().Int(e.Revision).Text(e.Type).Int(e.Veil).List()
	for i := range e.Who {
		ref, flags := &e.Who[i], 0
		if ref.Hidden {
			flags |= hiddenFlag
		}
		if ref.BuiltIn {
			flags |= builtInFlag
		}
		w.List().Text(ref.Role).Text(ref.ID).Text(ref.Name).Text(ref.Side).Int(flags)
		if ref.Alias != "" {
			w.Text(ref.Alias)
		}
		w.EndList()
	}
	w.EndList().Texts(e.Houses).Object().Key("say").List()
	for i := range e.Sentences {
		storeValue(w, &e.Sentences[i])
	}
	w.EndList()
	if len(e.Data) > 0 {
		storeMembers(w.Key("data"), e.Data)
	}
	if len(e.Values) > 0 {
		storeMembers(w.Key("with"), e.Values)
	}
	w.EndObject().EndList()
}

func storeMembers(w *jsontext.Writer, members []messages.Value) {
	w.Object()
	for i := range members {
		storeValue(w.Key(members[i].Name), &members[i])
	}
	w.EndObject()
}

func storeValue(w *jsontext.Writer, v *messages.Value) {
	switch v.Kind {
	case messages.Record:
		storeMembers(w, v.Items)
		return
	case messages.Phrase:
		w.List().Text(v.Str)
		if len(v.Items) > 0 {
			storeMembers(w, v.Items)
		}
		w.EndList()
		return
	case messages.List:
		w.List().Int(listTag)
	case events.Veiled:
		w.List().Int(veiledTag).Int(v.Num)
	default:
		v.Write(w, nil)
		return
	}
	for i := range v.Items {
		storeValue(w, &v.Items[i])
	}
	w.EndList()
}

// loadEvent reads an event of either format. It cannot fail: what it does not understand is left out.
func loadEvent(e *events.Event, stored jsontext.Node) {
	items := stored.Tuple(6)
	*e = events.Event{
		Revision: items[0].Int(), Type: items[1].Text(), Veil: items[2].Int(), Who: e.Who[:0], Houses: items[4].Texts(),
	}
	for _, who := range items[3].Items() {
		p := who.Tuple(6)
		e.Who = append(e.Who, events.Ref{
			Role: p[0].Text(), ID: p[1].Text(), Name: p[2].Text(), Side: p[3].Text(), Alias: p[5].Text(),
			Hidden: p[4].Bool() || p[4].Int()&hiddenFlag != 0, BuiltIn: p[4].Int()&builtInFlag != 0,
		})
	}
	if !items[5].IsObject() {
		loadPieces(e, items[5:])
		return
	}
	var say, data, with jsontext.Node
	members(items[5], place{"say", &say}, place{"data", &data}, place{"with", &with})
	e.Sentences, e.Data, e.Values = loadItems(say), loadItems(data), loadItems(with)
}

func loadItems(in jsontext.Node) (items []messages.Value) {
	in.Each(func(name string, item jsontext.Node) bool {
		items = append(items, loadValue(item).As(name))
		return true
	})
	return items
}

func loadValue(in jsontext.Node) messages.Value {
	if in.IsObject() {
		return messages.RecordOf(loadItems(in)...)
	}
	if !in.IsList() {
		return messages.Read(in)
	}
	items := append(loadItems(in), messages.Value{})
	switch tag, rest := items[0], items[1:max(1, len(items)-1)]; {
	case tag.Kind == messages.Plain:
		return messages.Say(tag.Str, items[1].Items...)
	case tag.Num == veiledTag && len(rest) > 1:
		return messages.Value{Kind: events.Veiled, Num: rest[0].Num, Items: rest[1:]}
	default:
		return messages.ListOf(rest...)
	}
}

// loadPieces reads format 1: text, a number for someone's name, [veil, text], or [veil, key, value] for data.
func loadPieces(e *events.Event, pieces []jsontext.Node) {
	e.English = true
	for _, piece := range pieces {
		switch p := piece.Tuple(3); {
		case piece.IsNumber():
			e.Sentences = append(e.Sentences, messages.Value{Kind: events.Person, Num: piece.Int()})
		case piece.IsText():
			e.Sentences = append(e.Sentences, messages.Text(piece.Text()))
		case p[2] != "" && p[1].Text() != "":
			e.Data = append(e.Data, events.Under(p[0].Int(), messages.Read(p[2]).As(p[1].Text())))
		default:
			e.Sentences = append(e.Sentences, events.Under(p[0].Int(), messages.Text(p[1].Text())))
		}
	}
}
