package schema

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func blank(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b' }

// Trim removes the spaces and byte-order marks around text.
func Trim(text string) string { return strings.TrimFunc(text, blank) }

// Fold removes what people and their keyboards vary in a name: case, spaces, hyphens, underscores,
// full-width letters, and whether an accent is a character of its own.
func Fold(text string) string {
	folded := make([]byte, 0, len(text))
	for _, c := range text {
		if c >= '！' && c <= '～' {
			c -= '！' - '!'
		}
		if !blank(c) && c != '-' && c != '_' {
			// By way of upper case, so that both Greek sigmas are one letter.
			folded = decompose(folded, unicode.ToLower(unicode.ToUpper(c)))
		}
	}
	return string(folded)
}

// Alike reports whether two names differ only as people vary them.
func Alike(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// decompose appends a lower-case letter as its base and its marks. Unicode's whole table would not fit in the wasm.
func decompose(text []byte, c rune) []byte {
	if syllable := c - '가'; syllable >= 0 && c <= '힣' {
		const vowels, finals = 21, 28
		text = utf8.AppendRune(utf8.AppendRune(text, 0x1100+syllable/(vowels*finals)), 0x1161+syllable/finals%vowels)
		if syllable%finals == 0 {
			return text
		}
		return utf8.AppendRune(text, 0x11a7+syllable%finals)
	}
	for i := 0; c >= 'à' && c <= 'ヾ' && i < len(marked); i++ {
		if !strings.ContainsRune(marked[i].pairs, c) {
			continue
		}
		composed, second := rune(0), false
		for _, letter := range marked[i].pairs {
			if second && composed == c {
				return decompose(decompose(text, letter), unicode.ToLower(unicode.ToUpper(marked[i].mark)))
			}
			composed, second = letter, !second
		}
	}
	return utf8.AppendRune(text, c)
}

// marked lists, for each mark, the Latin, Greek, Cyrillic, Arabic and kana letters that bear it, each
// followed by its base. The data is Unicode's.
var marked = [...]struct {
	mark  rune
	pairs string
}{
	{0x0300, "àaèeìiòoùuǜüǹnѐеѝиḕēṑōẁwầâằăềêồôờơừưỳyἂἀἃἁἒἐἓἑἢἠἣἡἲἰἳἱὂὀὃὁὒὐὓὑὢὠὣὡὰαὲεὴηὶιὸοὺυὼωῒϊῢϋ"},
	{
		0x0301,
		"áaéeíióoúuýyćcĺlńnŕrśsźzǘüǵgǻåǽæǿøΐϊάαέεήηίιΰϋόούυώωѓгќк" +
			"ḉçḗēḯïḱkḿmṍõṓōṕpṹũẃwấâắăếêốôớơứưἄἀἅἁἔἐἕἑἤἠἥἡἴἰἵἱὄὀὅὁὔὐὕὑὤὠὥὡ",
	},
	{0x0302, "âaêeîiôoûuĉcĝgĥhĵjŝsŵwŷyẑzậạệẹộọ"},
	{0x0303, "ãañnõoĩiũuṽvẫâẵăẽeễêỗôỡơữưỹy"},
	{0x0304, "āaēeīiōoūuǖüǟäǡȧǣæǭǫȫöȭõȱȯȳyӣиӯуḡgḹḷṝṛᾱαῑιῡυ"},
	{0x0306, "ăaĕeğgĭiŏoŭuйиўуӂжӑаӗеḝȩặạᾰαῐιῠυ"},
	{0x0307, "ċcėeġgżzȧaȯoḃbḋdḟfḣhṁmṅnṗpṙrṡsṥśṧšṩṣṫtẇwẋxẏyẛſ"},
	{0x0308, "äaëeïiöoüuÿyϊιϋυёеїіӓаӛәӝжӟзӥиӧоӫөӭэӱуӵчӹыḧhṏõṻūẅwẍxẗt"},
	{0x0309, "ảaẩâẳăẻeểêỉiỏoổôởơủuửưỷy"},
	{0x030a, "åaůuẘwẙy"},
	{0x030b, "őoűuӳу"},
	{0x030c, "čcďděeľlňnřršsťtžzǎaǐiǒoǔuǚüǧgǩkǯʒǰjȟh"},
	{0x030f, "ȁaȅeȉiȍoȑrȕuѷѵ"},
	{0x0311, "ȃaȇeȋiȏoȓrȗu"},
	{0x0313, "ἀαἐεἠηἰιὀοὐυὠωῤρ"},
	{0x0314, "ἁαἑεἡηἱιὁοὑυὡωῥρ"},
	{0x031b, "ơoưu"},
	{0x0323, "ḅbḍdḥhḳkḷlṃmṇnṛrṣsṭtṿvẉwẓzạaẹeịiọoợơụuựưỵy"},
	{0x0324, "ṳu"},
	{0x0325, "ḁa"},
	{0x0326, "șsțt"},
	{0x0327, "çcģgķkļlņnŗrşsţtȩeḑdḩh"},
	{0x0328, "ąaęeįiųuǫo"},
	{0x032d, "ḓdḙeḽlṋnṱtṷu"},
	{0x032e, "ḫh"},
	{0x0330, "ḛeḭiṵu"},
	{0x0331, "ḇbḏdḵkḻlṉnṟrṯtẕzẖh"},
	{0x0342, "ἆἀἇἁἦἠἧἡἶἰἷἱὖὐὗὑὦὠὧὡᾶαῆηῖιῗϊῦυῧϋῶω"},
	{0x0345, "ᾀἀᾁἁᾂἂᾃἃᾄἄᾅἅᾆἆᾇἇᾐἠᾑἡᾒἢᾓἣᾔἤᾕἥᾖἦᾗἧᾠὠᾡὡᾢὢᾣὣᾤὤᾥὥᾦὦᾧὧᾲὰᾳαᾴάᾷᾶῂὴῃηῄήῇῆῲὼῳωῴώῷῶ"},
	{0x0653, "\u0622\u0627"},
	{0x0654, "\u0623\u0627\u0624\u0648\u0626\u064a"},
	{0x0655, "\u0625\u0627"},
	{0x3099, "がかぎきぐくげけごこざさじしずすぜせぞそだたぢちづつでてどとばはびひぶふべへぼほゔうガカギキグクゲケゴコザサジシズスゼセゾソダタヂチヅツデテドトバハビヒブフベヘボホヴウヷワヸヰヹヱヺヲ"},
	{0x309a, "ぱはぴひぷふぺへぽほパハピヒプフペヘポホ"},
}
