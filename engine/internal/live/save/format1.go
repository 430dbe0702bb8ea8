package save

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Format 1 sums its text, so a part of it is checked, and kept, as Fray spelt it.

func crc(sum uint32, text string) uint32 {
	// In pieces, so that a large save is not copied whole.
	const piece = 64 << 10
	for ; len(text) > piece; text = text[piece:] {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(text[:piece]))
	}
	return crc32.Update(sum, crc32.IEEETable, []byte(text))
}

func sealedAsText(in jsontext.Node, checksum string) bool {
	sealed, ok := strings.CutSuffix(string(in), `,"checksum":"`+checksum+`"}`)
	return ok && hex(crc(0, sealed)) == checksum
}

// keyOrder is the order in which format 1 wrote the keys of each object, by the member that holds the object.
var keyOrder = map[string]string{
	"": "format since rules revision seed trial from position start origin keep anchor history cursor ids " +
		"checksum",
	"history":  "revision type position changes events open",
	"events":   "sides fate face kept typed amount reason",
	"open":     "question command answers logged revealed controls rolled spare",
	"question": "id kind by text also default count sides options",
	"answer":   "type",
	"feat":     "effect target text",
	"outcome":  "death wound causes",
	"command": "type firstSide ambushers starters caught actor ability item target condition weapon members helpers " +
		"standDown wholeSide together amount reason armor rounds minutes hours keepGoing intent range with move feet " +
		"way modifier advantage disadvantage surprised reaction reactionHelpers feat props stayHidden difficulty " +
		"outcome text force",
	"command:check": "type actor with difficulty specialty helpers target against kinds action modifier advantage " +
		"disadvantage force",
	"command:kick": "type actor target modifier stayHidden intent force",

	"flow": "phase round at between clock lastKey winner roller " +
		"surprise blowTarget blowHarm blowBefore blowAfter blowStatus blowDropped blowDying",
	"order":   "keys gone",
	"profile": "id name side player neutral roller sheet",
	"state": "status damage hidden dropped counts conditions acted ambusher defected moved target bound treated " +
		"treatedAt hand swings busy caught losesTurn breakingOff offBalance poorAim rescuer guarding " +
		"willpower stamina head body arms legs shield fell fellAt",
	"conditions": "name rounds amount source due slow forFight counting",

	"sheet": "maxHarm harm health damage level strength dexterity naturalAC attacks efficacy guards armor modifier " +
		"reactive stats skills specialties weapons inHand willpower willpowerSpent stamina staminaSpent abilities " +
		"items treatedAt wear fellAt",
	"stats":       "tough nimble competence constitution spirit luck",
	"skills":      "craft investigate leadership medic nature performance social sneaky stardew tech throwdown",
	"specialties": "skill primary secondary",
	"weapons":     "id name kind weight bonus harmless causes type damage craftsmanship magic critical dropped",
	"causes":      "condition rounds minutes hours untilFightEnds custom amount slow",
	"items":       "id name count heals cures causes",
	"abilities":   "id name cost pays attack type damage heals causes",
	"guards":      "parry shield dodge",
	"critical":    "from times plus",
	"wear":        "head body arms legs shield",

	// The last three are those of a question's option.
	"options": "disadvantage unlistedStat unarmedBonus closeRange longRange physical mental sight dyingHarm " +
		"dyingTarget medicMinutes subdueShort propsBonus grappleTarget naturalIsSmall knockBackFeet poisonHarm " +
		"fightProne pronePenalty unarmedDamage leastDamage kickDamage bashMargin rescueTarget fleeTarget " +
		"craftsmanship critical fumbles blowWords waysBack wearPlaces wearDie armorDurability shieldDurability " +
		"brokenShare playerOdds label answer gm",
	"fumbles":   "effect amount text",
	"blowWords": "from word",
	"waysBack":  "name by rounds health afterDeath",
}

// The limits on the search for the orders that people chose: in orders tried, in text checked, and in objects or keys.
const maxGuesses, maxGuessed, maxFree = 5040, 64 << 20, 12

// restorer writes a part with its keys in format 1's order.
type restorer struct {
	w jsontext.Writer
	// free holds each object whose keys were in an order of someone's own, such as a sheet's efficacy.
	free []member
}

type member struct {
	key   string
	value jsontext.Node
}

func membersOf(object jsontext.Node) (all []member) {
	object.Each(func(key string, value jsontext.Node) bool {
		all = append(all, member{key, value})
		return true
	})
	return all
}

// restore returns a part as Fray wrote it, before some store reordered its keys. It is empty if no order fits.
func restore(in jsontext.Node, checksum string) jsontext.Node {
	var r restorer
	r.value("", in)
	text := r.w.String()
	// A damaged part, whose keys are all in their places, is not worth a search.
	for n := 0; text != string(in) && n < maxGuesses && (n == 0 || n*len(text)*len(r.free) < maxGuessed); n++ {
		guess, rest := text, n
		for _, it := range r.free {
			var object string
			object, rest = permuted(it.value, rest)
			guess = strings.ReplaceAll(guess, `"`+it.key+`":`+string(it.value), `"`+it.key+`":`+object)
		}
		if rest > 0 {
			break
		}
		if sealedAsText(jsontext.Node(guess), checksum) {
			return jsontext.Node(guess)
		}
	}
	return ""
}

func (r *restorer) value(holder string, in jsontext.Node) {
	switch {
	case in.IsList():
		r.w.List()
		for _, item := range in.Items() {
			r.value(holder, item)
		}
		r.w.EndList()
	case !in.IsObject():
		r.w.Raw(string(in))
	case holder == "efficacy" || holder == "craftsmanship" || holder == "answers":
		r.freeObject(holder, in)
	default:
		all, rank := membersOf(in), rankIn(holder, in)
		slices.SortFunc(all, func(a, b member) int { return rank(a.key) - rank(b.key) })
		r.object(all)
	}
}

func (r *restorer) object(all []member) {
	r.w.Object()
	for _, it := range all {
		holder, _, _ := strings.Cut(it.key, ":")
		r.w.Key(it.key)
		r.value(holder, it.value)
	}
	r.w.EndObject()
}

func (r *restorer) freeObject(holder string, in jsontext.Node) {
	from, all := len(r.w.Bytes()), membersOf(in)
	r.object(all)
	it := member{holder, jsontext.Node(r.w.Bytes()[from:])}
	if len(all) > 1 && len(all) <= maxFree && len(r.free) < maxFree && !slices.Contains(r.free, it) {
		r.free = append(r.free, it)
	}
}

func rankIn(holder string, object jsontext.Node) func(key string) int {
	order := keyOrder[holder]
	switch holder {
	case "start", "changes":
		return recordRank
	case "command":
		order = cmp.Or(keyOrder["command:"+object.Get("type").Text()], order)
	}
	return func(key string) int { return strings.Index(" "+order+" "+key+" ", " "+key+" ") }
}

// permuted returns an object in the nth of its orders, and what is left of n for the next object.
func permuted(object jsontext.Node, n int) (text string, rest int) {
	var w jsontext.Writer
	w.Object()
	for left := membersOf(object); len(left) > 0; {
		i := n % len(left)
		n /= len(left)
		w.Key(left[i].key).Raw(string(left[i].value))
		left = slices.Delete(left, i, i+1)
	}
	return w.EndObject().String(), n
}
