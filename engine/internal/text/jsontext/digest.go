package jsontext

import (
	"math"
	"strings"
)

// Digest returns 32 bits that depend on what n holds, and not on its spacing, its escapes or the order of its keys.
// Saves are sealed with it, so it must never change. docs/build/saves.md describes it.
func (n Node) Digest() uint32 {
	sum, _ := digestAt(string(n), 0)
	return sum
}

// EmptyList is the digest of a list with no items. Each item is added with Mix.
const EmptyList = '['

// Mix joins two digests, in order.
func Mix(a, b uint32) uint32 {
	x := a*fnvPrime ^ b
	x = (x ^ x>>15) * 0x2c1b3c6d
	return x ^ x>>15
}

// Member is what a member adds to the digest of its object.
func Member(key string, digest uint32) uint32 { return Mix(fnv(key), digest) }

const fnvBasis, fnvPrime = 0x811c9dc5, 0x01000193

func fnv(text string) uint32 {
	sum := uint32(fnvBasis)
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * fnvPrime
	}
	return sum
}

// digestAt reads the value at i in one pass, and returns where it ends.
func digestAt(text string, i int) (sum uint32, end int) {
	first := text[i]
	switch first {
	case '"':
		end = plainUpTo(text, i+1)
		if text[end] == '"' {
			return fnv(text[i+1 : end]), end + 1
		}
		end = skipText(text, i)
		return fnv(Node(text[i:end]).Text()), end
	case '{', '[':
		return digestItems(text, i)
	case 't', 'n':
		return uint32(first), i + len("true")
	case 'f':
		return uint32(first), i + len("false")
	}
	end = i + 1
	for end < len(text) && (isDigit(text[end]) || text[end] != ',' && strings.IndexByte(".eE+-", text[end]) >= 0) {
		end++
	}
	var bits uint64
	if number := Node(text[i:end]).Float(); number != 0 {
		bits = math.Float64bits(number)
	}
	return Mix(Mix('0', uint32(bits>>32)), uint32(bits)), end
}

func digestItems(text string, i int) (sum uint32, end int) {
	object := text[i] == '{'
	sum = uint32(text[i])
	for i = skipSpace(text, i+1); text[i] != '}' && text[i] != ']'; {
		var item, value uint32
		item, i = digestAt(text, i)
		if object {
			value, i = digestAt(text, skipSpace(text, skipSpace(text, i)+1))
			sum += Mix(item, value)
		} else {
			sum = Mix(sum, item)
		}
		i = skipSpace(text, i)
		if text[i] == ',' {
			i = skipSpace(text, i+1)
		}
	}
	return sum, i + 1
}
