package dice

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

var spellings = [][2]string{
	{"d20", "1d20"},
	{"D%", "1d100"},
	{"4Df", "4dF"},
	{"007", "7"},
	{"\uFEFF 4 D 6\tK H 3\n+\u00A02 ", "4d6kh3+2"},
	{"2 × d6 − 1 ÷ 1", "2*1d6-1/1"},
	{"2d20k", "2d20kh1"},
	{"2d20kl", "2d20kl1"},
	{"4d6d", "4d6dl1"},
	{"5d6dh2dl", "5d6dh2dl1"},
	{"2d6r", "2d6r1"},
	{"2d6rr<3", "2d6r<3"},
	{"2d6RO≤2", "2d6ro<=2"},
	{"2d6r=1r2", "2d6r1r2"},
	{"4dFr=-1", "4dFr=-1"},
	{"4dFr1-1", "4dFr1-1"},
	{"3d6x", "3d6!"},
	{"3d6!6", "3d6!"},
	{"3d6x>4", "3d6!>4"},
	{"6d10cs>=8", "6d10>=8"},
	{"6d10cs10", "6d10=10"},
	{"6d10!>=8", "6d10!>=8"},
	{"6d10xcs>=8", "6d10!10>=8"},
	{"6d10≥8!", "6d10!10>=8"},
	{"4d6>3kh3!r", "4d6r1!kh3>3"},
	{"10d10x10", "10d10!"},
	{"3d6 x=5", "3d6!5"},
	{"10d6d4", "10d6dl4"},
	{"4d6 d1", "4d6dl1"},
	{"3d20 dhdl", "3d20dh1dl1"},
	{"3d6kh3", "3d6kh3"},
	{"1d8r1!=5", "1d8r1!5"},
	{"/r 1d20+5", "1d20+5"},
	{"/GMroll 1d20+5 Roll for Initiative", "1d20+5[Roll for Initiative]"},
	{"[[2d6]]", "2d6"},
	{"[[/r 2d6[fire]]] + 1", "2d6[fire]+1"},
	{"/r [[1d8+3]] slashing", "1d8+3[slashing]"},
	{"[[1d8+3]]*2", "(1d8+3)*2"},
	{"[[1d4]]-[[1d6+1]]", "(1d4)-(1d6+1)"},
	{"1d8+3 slashing", "1d8+3[slashing]"},
	{"2d6 cold + 1d4 radiant + 2 damage", "2d6[cold]+1d4[radiant]+2[damage]"},
	{"2d20k lightning", "2d20kh1[lightning]"},
	{"1d6 daño de ácido", "1d6[daño de ácido]"},
	{"1d20+5 # sword + 1d4", "1d20+5[sword + 1d4]"},
	{"1d20#[x]", "1d20"},
	{"1d20 adv", "2d20kh1"},
	{"d20dis+1", "2d20kl1+1"},
	{"1d4+1d20+5 with Advantage", "1d4+2d20kh1+5"},
	{"1d12 con desventaja # hacha", "2d12kl1[hacha]"},
	{"7 (2d6)", "2d6"},
	{"7 (1d8 + 3) piercing damage + 3 (1d6) fire damage.", "1d8+3[piercing damage]+1d6[fire damage]"},
	{"2W6 + w%", "2d6+1d100"},
	{"1d6 MIN 2", "1d6min2"},
	{"4d6kh3max5min2", "4d6min2max5kh3"},
	{"{ 4d6k3, d8 fire } kl cs>3", "{4d6kh3,1d8[fire]}kl1>3"},
	{"{1d20+5}>=15", "{1d20+5}>=15"},
	{"1 + Floor (d6 * 1.50) - max(1, abs(dF))", "1+floor(1d6*1.50)-max(1,abs(1dF))"},
	{"+1 - --2 * -(3)", "1-2*-(3)"},
	{"1d6 [Fire 🔥 1d4+(] + 2[]", "1d6[Fire 🔥 1d4+(]+2[]"},
}

func TestNotationHasOneSpelling(t *testing.T) {
	for _, tc := range spellings {
		assert.Equal(t, tc[1], parse(t, tc[0]).String(), tc[0])
		assert.Equal(t, tc[1], parse(t, tc[1]).String())
	}
}

func TestSpellingStaysWithinTheLengthLimit(t *testing.T) {
	parse(t, parse(t, strings.Repeat("d%+", 300)+"1").String())
}

var mistakes = []struct {
	notation      string
	position      int
	found, advice string
}{
	{"", 1, "the end", "put a number"},
	{"2d", 3, "the end", "number of sides"},
	{"2d0", 3, `"0"`, "1 or more"},
	{"2d6+", 5, "the end", "put a number"},
	{"2d6 + * 3", 7, `"*"`, "put a number"},
	{"2d6 3", 5, `"3"`, "between terms"},
	{"1d6[é] 🎲", 8, `"🎲"`, "square brackets"},
	{"\uFEFF1d6?", 4, `"?"`, "between terms"},
	{"1\x00", 2, `"\x00"`, "between terms"},
	{"1+(2d6", 7, "the end", "bracket at character 3"},
	{"2d6)", 4, `")"`, "closes no bracket"},
	{"1d6[fire", 4, `"["`, "close this label"},
	{"1d6*1.5", 6, `"."`, "whole numbers"},
	{"2x3", 2, `"x"`, "write *"},
	{"1d20+5>=15", 7, `">"`, "straight after"},
	{"6d10>=", 7, "the end", "number after >="},
	{"6d10cs", 7, "the end", "cs and a comparison"},
	{"6d10cf1", 6, `"f"`, "cs and a comparison"},
	{"6d10>7<9", 7, `"<"`, "one comparison"},
	{"1d6!!", 5, `"!"`, "already explode"},
	{"1d6xo", 5, `"o"`, "not supported"},
	{"1d6r1ro2", 6, `"r"`, "not both"},
	{"1/0", 2, `"/"`, "divide by zero"},
	{"6/(1d6-1)", 2, `"/"`, "divide by zero"},
	{"6/1dF", 2, `"/"`, "divide by zero"},
	{"6/2d6>3", 2, `"/"`, "divide by zero"},
	{"6/1d6!dl1", 2, `"/"`, "divide by zero"},
	{"2 + 1d1!", 5, `"1"`, "never stop"},
	{"1d6r<7", 1, `"1"`, "never stop"},
	{"4d6 drop lowest", 5, `"d"`, "as notation"},
	{"2d6 fire halved", 10, `"h"`, "as notation"},
	{"1d8 slashing plus 1d6 fire", 14, `"p"`, "as notation"},
	{"2d20 attack kh", 13, `"k"`, "as notation"},
	{"1d20 no advantage", 6, `"n"`, "square brackets"},
	{"1d20 advantge", 6, `"a"`, "as notation"},
	{"1d8 fire 2", 10, `"2"`, "between terms"},
	{"6d10>7 f1", 8, `"f"`, "between terms"},
	{"2d6khh", 6, `"h"`, "between terms"},
	{"2d6 adv", 5, `"a"`, "2d20kh1"},
	{"d20+d20 adv", 9, `"a"`, "one single die"},
	{"d20 adv dis", 9, `"d"`, "one single die"},
	{"2 (2d6)", 1, `"2"`, "write * to multiply"},
	{"3(1d6)", 2, `"("`, "write * to multiply"},
	{"7 (2d6+1-1)*2", 1, `"7"`, "remove this average"},
	{"[[1+1]]d6", 8, `"d"`, "between terms"},
	{"/w gm 1d6", 1, `"/"`, "put a number"},
	{"1d6min1", 4, `"m"`, "each die"},
	{"1d6max7", 4, `"m"`, "each die"},
	{"2d6 min 3", 5, `"m"`, "max(3, 2d6)"},
	{"1d4-1 min 1", 7, `"m"`, "max(3, 2d6)"},
	{"1d6min4max3", 8, `"m"`, "above max"},
	{"{4d6+3d8}kh1", 1, `"{"`, "differently"},
	{"{3d20}>10", 1, `"{"`, "differently"},
	{"{d6,d8}dl2", 1, `"{"`, "leaves nothing"},
	{"{d6,d8}>8", 1, `"{"`, "always comes out the same"},
	{"{d6,d8", 7, "the end", "} to close"},
	{"max(2d6)", 1, `"m"`, "two or more"},
	{"floor 1d6", 7, `"1"`, "put ( after floor"},
	{"ceil(6/dF)", 7, `"/"`, "divide by zero"},
	{"d2r1r2", 1, `"d"`, "never stop"},
	{"1d6r<6!", 1, `"1"`, "never stop"},
}

func TestMistakesPointAtTheCharacter(t *testing.T) {
	for _, tc := range mistakes {
		_, err := Parse(tc.notation)
		require.Error(t, err, tc.notation)
		assert.Equal(t, fault.InvalidInput, fault.Of(err).Code, tc.notation)
		assert.ErrorContains(t, err, "character "+strconv.Itoa(tc.position)+" ("+tc.found+")", tc.notation)
		assert.ErrorContains(t, err, tc.advice, tc.notation)
	}
}

func TestLimitsAreExactAndNamed(t *testing.T) {
	nest := func(n int) string { return strings.Repeat("1+1*(", n) + "1+1*1" + strings.Repeat(")", n) }
	groups := func(n int) string {
		return strings.Repeat("{"+strings.Repeat("1,", 29), n) + "1" + strings.Repeat("}", n)
	}
	for _, tc := range []struct{ within, past, limit string }{
		{"1000d6", "1001d6", "1,000 dice"},
		{"500d6+500d8", "500d6+501d8", "1,000 dice"},
		{"{" + strings.Repeat("1,", 29) + "1}", "{" + strings.Repeat("1,", 30) + "1}", "30 members"},
		{groups(3), groups(4), "100 unfinished"},
		{"ceil(20/d20)", "ceil(20/d100)", "9007199254740991"},
		{"1d1000kh", "1d1001", "1,000 sides"},
		{nest(32), nest(33), "limit of 32"},
		{strings.Repeat("-", 999) + "1", strings.Repeat("-", 1000) + "1", "1,000 characters"},
		{strings.Repeat("1+", 499) + "1", strings.Repeat("(", 1<<20), "1,000 characters"},
		{"1[" + strings.Repeat("🎲", 997) + "]", "1[" + strings.Repeat("🎲", 998) + "]", "1,000 characters"},
		{"9007199254740991", "9007199254740992", "9007199254740991"},
		{"9007199254740985+1d6", "9007199254740986+1d6", "9007199254740991"},
		{"-9007199254740990-1", "-9007199254740991-1", "9007199254740991"},
		{"94906265*94906265", "4294967296*4294967296", "9007199254740991"},
		{"d6!*d6!", "d6!*d6!*d6!", "9007199254740991"},
		{"10d1000r<1000", "11d1000r<1000", "10,000 throws"},
		{"1d1000!>1", "1d1000ro1000!<1000", "10,000 throws"},
	} {
		s := NewStream("limits")
		parse(t, tc.within).Roll(&s)
		_, err := Parse(tc.past)
		require.ErrorContains(t, err, tc.limit, tc.within)
		assert.Equal(t, fault.Limit, fault.Of(err).Code, tc.within)
	}
}

func TestDivisorsThatAvoidZeroAreAllowed(t *testing.T) {
	for _, notation := range []string{"6/1d6", "6/-1d6!", "6/(1d6r1-1)", "6/(1dF+2)", "6/4d6kh3"} {
		parse(t, notation)
	}
}

func TestPlainAndFlatDescribeDamage(t *testing.T) {
	for _, tc := range []struct {
		notation           string
		plain              bool
		count, sides, flat int
	}{
		{"1d8+1", true, 1, 8, 1},
		{"2*3 + 2d6[fire] - (1+1)", true, 2, 6, 4},
		{"-5", true, 0, 0, -5},
		{"3-1d6", false, 0, 0, 3},
		{"-1d6", false, 0, 0, 0},
		{"1d6+1d4-2", false, 0, 0, -2},
		{"(1d8+1)*2+3", false, 0, 0, 3},
		{"(1d8+1)", false, 0, 0, 0},
		{"4d6kh3+1", false, 0, 0, 1},
		{"7 (1d8 + 3) slashing", true, 1, 8, 3},
		{"/r [[1d8+3]]", true, 1, 8, 3},
		{"1d8+ceil(5/2)+max(1,2)", true, 1, 8, 5},
		{"1d8+{1,2,3}>1+abs(-4)", true, 1, 8, 6},
		{"1d6min2+1", false, 0, 0, 1},
		{"1d20+5 adv", false, 0, 0, 5},
		{"max(1,1d4-1)", false, 0, 0, 0},
		{"4dF+1", false, 0, 0, 1},
	} {
		e := parse(t, tc.notation)
		assert.Equal(t, tc.flat, e.Flat(), tc.notation)
		count, sides, flat, ok := e.Plain()
		assert.Equal(t, tc.plain, ok, tc.notation)
		if ok {
			assert.Equal(t, []int{tc.count, tc.sides, tc.flat}, []int{count, sides, flat}, tc.notation)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, tc := range spellings {
		f.Add(tc[0])
	}
	for _, tc := range mistakes {
		f.Add(tc.notation)
	}
	f.Fuzz(func(t *testing.T, notation string) {
		e, err := Parse(notation)
		if err != nil {
			require.Contains(t, []string{fault.InvalidInput, fault.Limit}, fault.Of(err).Code)
			return
		}
		require.Equal(t, e, stored(t, notation))
		again := parse(t, e.String())
		require.Equal(t, e.String(), again.String())
		first, second := NewStream(notation), NewStream(notation)
		total := e.Roll(&first).Total
		require.Equal(t, total, again.Total(&second))
		require.Equal(t, first, second)
		require.True(t, e.span.low <= total && total <= e.span.high)

		// Most of the budget is spent beforehand, to keep the fuzzer quick.
		d, err := e.distribution(&budget{spent: maxWork * 0.99})
		if err != nil {
			require.Equal(t, fault.Limit, fault.Of(err).Code)
			return
		}
		require.Equal(t, min(d.Depth, 1), d.LeftOut.Sign())
		require.Less(t, ratio(d.LeftOut, d.Whole), maxLeftOut)
		require.True(t, d.Depth > 0 || slices.Contains(d.Totals, total))
	})
}
