package messages

import "sync"

// kept holds texts that are costly to word and never change.
type kept struct {
	sync.Mutex
	texts map[any]string
}

var keptPhrases kept

// Kept returns what word gives for a subject, and asks it once in each language. A nil language stands for phrases.
// A text lasts as long as its language, so subjects must be a fixed few, such as the games' fields.
func (l *Language) Kept(subject any, word func() string) string {
	k := &keptPhrases
	if l != nil {
		k = &l.kept
	}
	k.Lock()
	defer k.Unlock()
	text, known := k.texts[subject]
	if !known {
		if k.texts == nil {
			k.texts = map[any]string{}
		}
		text = word()
		k.texts[subject] = text
	}
	return text
}
