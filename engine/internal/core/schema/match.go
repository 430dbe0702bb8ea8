package schema

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Match finds text among names. An exact match wins. Noun says what the names are, as "weapon" does for the key
// "noun.weapon".
func Match(text string, names []string, noun string) (int, error) {
	return MatchAliased(text, names, nil, noun)
}

// MatchAliased is Match where each name also has an alias, which counts only when no name matches.
func MatchAliased(text string, names, aliases []string, noun string) (int, error) {
	for _, spell := range []func(string) string{Trim, Fold} {
		want := spell(text)
		for _, list := range [][]string{names, aliases} {
			var found []string
			at := -1
			for i, name := range list {
				if want != "" && spell(name) == want {
					found, at = append(found, names[i]), i
				}
			}
			if len(found) == 1 {
				return at, nil
			}
			if len(found) > 1 {
				return -1, messages.Invalid("", "match.ambiguous", Typed(text), nounOf(noun), choices(found))
			}
		}
	}
	return -1, Unknown(text, names, noun)
}

// Unknown reports that text is none of the names, and suggests the nearest if it is near.
func Unknown(text string, names []string, noun string) error {
	message := messages.Say("match.unknown", Typed(text), nounOf(noun))
	if len(names) == 0 {
		return &messages.Error{Code: fault.InvalidInput, Phrase: message.Then(messages.Say("match.none"))}
	}
	nearest, slips := Nearest(text, names)
	want := Fold(clip(text))
	if part := slices.IndexFunc(
		names,
		func(name string) bool { return overlaps(want, Fold(name)) },
	); slips > nearSlips(want) &&
		part >= 0 {
		nearest, slips = names[part], 0
	}
	near := slips <= nearSlips(want)
	if near {
		message = message.Then(messages.Say("match.nearest", Typed(nearest)))
	}
	if (len(names) > 1 || !near) && len(names) <= maxListed {
		message = message.Then(messages.Say("match.choices", choices(names)))
	}
	return &messages.Error{Code: fault.InvalidInput, Phrase: message}
}

// maxListed is the most choices that a message lists.
const maxListed = 25

// nearSlips is how many slips of the hand can have made a word of another.
func nearSlips(word string) int { return max(1, (utf8.RuneCountInString(word)+1)/3) }

// overlaps reports whether one name is a telling part of the other, as "armor" is of "armorClass".
func overlaps(a, b string) bool {
	return min(len(a), len(b)) >= 3 && (strings.Contains(a, b) || strings.Contains(b, a))
}

// Nearest returns the name closest to text, and how many slips of the hand lie between them.
func Nearest(text string, names []string) (nearest string, slips int) {
	want := []rune(Fold(clip(text)))
	slips = -1
	for _, name := range names {
		if d := distance(want, []rune(Fold(clip(name)))); slips < 0 || d < slips {
			nearest, slips = name, d
		}
	}
	return nearest, slips
}

// distance counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range old {
		old[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(old[j]+cost, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}

// clip keeps a huge input out of messages and out of the quadratic search for the nearest name.
func clip(text string) string {
	count := 0
	for i := range text {
		count++
		if count > 60 {
			return text[:i] + "…"
		}
	}
	return text
}

// Typed returns what someone typed as the value "text" of a message, shortened if it is long.
//
//go:noinline
func Typed(text string) messages.Value { return messages.Str("text", clip(text)) }

func choices(names []string) messages.Value { return messages.Texts(names).As("choices") }

// nounOf words a noun. It may have a name before it, as in "Tharsis command".
func nounOf(noun string) messages.Value {
	at := strings.LastIndexByte(noun, ' ')
	return messages.Say("noun."+noun[at+1:], messages.Str("name", noun[:max(0, at)])).As("noun")
}
