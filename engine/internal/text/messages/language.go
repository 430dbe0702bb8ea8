package messages

import (
	"strings"
	"sync"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/languages"
)

// Language is a catalogue of messages. Its words never change once it is made.
type Language struct {
	// Tag is a BCP 47 tag, such as "es".
	Tag      string
	messages map[string]*message
	plural   func(n int) string
	kept     kept
}

// message is parsed when it is first said, since most never are.
type message struct {
	text  string
	once  sync.Once
	parts []part
}

func (m *message) parsed() []part {
	m.once.Do(func() { m.parts, _ = parse(m.text) })
	return m.parts
}

// English has every key.
var English = func() *Language {
	l := &Language{Tag: "en", messages: make(map[string]*message, 1500), plural: pluralRule("en")}
	for _, part := range languages.English() {
		jsontext.Node(part).Each(func(key string, text jsontext.Node) bool {
			l.messages[key] = &message{text: text.Text()}
			return true
		})
	}
	return l
}()

// ParseLanguage reads a language file, and checks every message in it.
func ParseLanguage(text string) (*Language, error) {
	in, err := jsontext.Parse(text, "input.language", jsontext.MaxInput)
	if err != nil {
		return nil, Of(err)
	}
	tag, all := strings.TrimSpace(in.Get("language").Text()), in.Get("messages")
	if tag == "" || !all.IsObject() {
		return nil, Invalid("language", "input.notLanguage")
	}
	l := &Language{Tag: tag, messages: map[string]*message{}, plural: pluralRule(tag)}
	all.Each(func(key string, given jsontext.Node) bool {
		problem := "it must be text"
		if given.IsText() {
			_, problem = parse(given.Text())
		}
		if problem != "" {
			err = Invalid("messages."+key, "input.malformed", Str("key", jsontext.Quote(key)), Str("why", problem))
		}
		l.messages[key] = &message{text: given.Text()}
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	return l, nil
}

// Format returns a value as text.
func (l *Language) Format(v Value) string {
	if v.Kind == Plain {
		return v.Str
	}
	return string(l.appendValue(make([]byte, 0, 128), &v))
}
