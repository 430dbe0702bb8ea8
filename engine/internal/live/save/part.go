package save

import (
	"strings"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// part is a save or a chunk.
type part struct {
	// what names it in errors.
	what    messages.Value
	members map[string]jsontext.Node
	format  int
	history []jsontext.Node
	// digests are those of the history's entries, if checking the part took them.
	digests []uint32
}

func (p *part) int(key string) int { return p.members[key].Int() }

func (p *part) text(key string) string { return p.members[key].Text() }

func (p *part) has(key string) bool { return p.members[key] != "" }

func (p *part) refuse(key string, values ...messages.Value) error {
	return messages.Invalid("", key, append(values, p.what)...)
}

func (p *part) split(in jsontext.Node) {
	p.members = map[string]jsontext.Node{}
	in.Each(func(key string, member jsontext.Node) bool {
		p.members[key] = member
		return true
	})
	p.history = p.members["history"].Items()
}

// readPart checks the format and the checksum, in that order: a later format may be sealed another way.
func readPart(text string, what messages.Value) (*part, error) {
	what = what.As("what")
	in, spaced, err := jsontext.ParseSpaced(text, "", jsontext.MaxSave)
	if err != nil {
		flaw := messages.Of(err)
		flaw.Phrase.Items[0] = what
		return nil, flaw
	}
	if spaced || strings.Contains(text, `\u`) || strings.Contains(text, `\/`) {
		in = in.Compact()
	}
	p := &part{what: what}
	p.split(in)
	format := p.members["format"]
	p.format = format.Int()
	switch {
	case format.Float() > Format:
		return nil, messages.Fail(fault.Version, "format", "save.newer", what,
			messages.Str("format", string(format)), messages.Num("n", Format))
	case format == "" && p.has("rules") && !p.has("history"):
		return nil, messages.Invalid("", "save.isSetup")
	case p.format < 1 || format.Float() != float64(p.format):
		return nil, p.refuse("save.noFormat")
	case p.format == 1 && sealedAsText(in, p.text("checksum")), p.format > 1 && p.sealed():
		return p, nil
	case p.format == 1:
		if restored := restore(in, p.text("checksum")); restored != "" {
			p.split(restored)
			return p, nil
		}
	}
	return nil, p.refuse("save.checksum")
}

// sealed reports whether the checksum is the digest of all the rest.
func (p *part) sealed() bool {
	history := uint32(jsontext.EmptyList)
	p.digests = make([]uint32, len(p.history))
	for i, entry := range p.history {
		p.digests[i] = entry.Digest()
		history = jsontext.Mix(history, p.digests[i])
	}
	sum := jsontext.Node("{}").Digest() + jsontext.Member("history", history)
	for key, member := range p.members {
		if key != "history" && key != "checksum" {
			sum += jsontext.Member(key, member.Digest())
		}
	}
	return p.members["history"].IsList() && hex(sum) == p.text("checksum")
}
