package roster

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The limits on gear. MaxWeapons lets one integer hold a bit for each.
const (
	MaxWeapons = 30
	MaxItems   = 100
)

// Preset is a ready-made combatant. Sheet is JSON, and Credit the key of the message that says where it is from.
type Preset struct {
	ID, Name, Credit, Sheet string
	Player                  bool
}

// ReadPresets reads a game's own file of them, a JSON list. It panics if that is not JSON.
func ReadPresets(file string) (all []Preset) {
	list, err := jsontext.Parse(file, "", jsontext.MaxInput)
	if err != nil {
		panic("a game's presets: " + messages.Of(err).Error())
	}
	for _, it := range list.Compact().Items() {
		all = append(all, Preset{
			ID: it.Get("id").Text(), Name: it.Get("name").Text(), Credit: it.Get("credit").Text(),
			Sheet: string(it.Get("sheet")), Player: it.Get("player").Bool(),
		})
	}
	return all
}

// Kit is what is derived from a sheet alike in every game.
type Kit struct {
	Weapons   []Gear
	Items     []Item
	Abilities []Ability
	// Powers is the gear whose use has to be noted.
	Powers []*Gear
	Traits []traits.Trait
	// Lasts is whether any of them has a field of the game's own.
	Lasts bool
	// Across is their size in feet, less any Square. A game that counts squares leaves one out, so that neighbours are a
	// square apart.
	Across, Square int
	Pack           Pack
	// Flies is set by a game for one who crosses low walls and every zone freely.
	Flies bool
	// Preset is the one that they are based on, or nil.
	Preset *Preset

	bareHands string
	// charged is the gear whose uses a new fight does not give back.
	charged []*Gear
}

// Wide is the feet across that they take up.
func (k *Kit) Wide() int { return k.Across + k.Square }

// Gear is what a weapon, an item and an ability have in common.
type Gear struct {
	ID, Name string
	Label    messages.Value
	// Key is the id in any spelling. It, Kind and DamageType are what traits test.
	Key, Kind, DamageType string
	// Targets is how many it may be aimed at, and Radius the feet that it covers around a point.
	Targets, Radius int
	// Reach is how far off it can be aimed on the map, in feet, or Anywhere. The game sets it.
	Reach    int
	Friendly bool
	Causes   []traits.Effect
	// Costly gear is used up or paid for. Inert gear does nothing beyond what it Causes.
	Costly, Inert bool
	Power
}

// Melee reports whether it is used hand to hand.
func (g *Gear) Melee() bool { return g.Kind == "melee" || g.Kind == "natural" }

// Anywhere is the Reach of what carries as far as the GM says there is sight.
const Anywhere = math.MaxInt

// Innate returns gear that everyone has, such as fists.
func Innate(id, label, kind, damageType string) Gear {
	return Gear{ID: id, Label: messages.Say(label), Key: id, Kind: kind, DamageType: damageType}
}

// Item is something that is used up.
type Item struct {
	Gear
	// Hurts is set if it has damage of its own, as it may in some games.
	Hurts bool
}

// Hostile reports whether the item is used against someone.
func (it *Item) Hostile() bool {
	return (it.Hurts || len(it.Causes)+it.Push > 0 || it.Leaves != nil) && !it.Friendly && !it.Raises
}

// OnlyLeaves reports whether the item does nothing but leave a zone, so that there is nobody for it to hit.
func (it *Item) OnlyLeaves() bool {
	return it.Leaves != nil && !it.Hurts && !it.Follows && it.Summons == nil && len(it.Causes) == 0
}

// The fields that gear shares.
var (
	IDField       = gearField(schema.Field{Name: "id", Type: schema.Text, Advanced: true})
	NameField     = gearField(schema.Field{Name: "name", Type: schema.Text})
	DroppedField  = gearField(schema.Field{Name: "dropped", Type: schema.Boolean, Advanced: true})
	BuiltInField  = gearField(schema.Field{Name: "builtIn", Type: schema.Boolean, Advanced: true})
	FriendlyField = gearField(schema.Field{Name: "friendly", Type: schema.Boolean, Advanced: true})
	TargetsField  = gearField(
		schema.Field{Name: "targets", Type: schema.Integer, Min: 1, Max: MaxCombatants, Advanced: true},
	)
	RadiusField = gearField(schema.Field{Name: "radius", Type: schema.Integer, Min: 1, Advanced: true})
	SizeField   = gearField(schema.Field{Name: "size", Type: schema.Integer, Advanced: true})
)

func gearField(f schema.Field) *schema.Field { return schema.Keyed("field", &f)[0] }

// ItemsField returns the sheet's list of items.
func ItemsField(v *traits.Vocabulary) *schema.Field {
	cures := v.ConditionList("cures")
	cures.Advanced = true
	return gearField(schema.Field{Name: "items", Type: schema.List, Max: MaxItems, Item: WithPowers(v, schema.Row("item",
		IDField, NameField,
		&schema.Field{Name: "count", Type: schema.Integer, Default: "1"},
		&schema.Field{Name: "heals", Type: schema.Dice},
		cures, v.Causes, FriendlyField, TargetsField, RadiusField, BuiltInField))})
}

// Word is a name on c's sheet as it is shown: translated only if it came with their ready-made.
func (k *Kit) Word(stored string) messages.Value {
	return NameLabel(stored, k.Preset != nil && strings.Contains(k.Preset.Sheet, `"`+stored+`"`))
}

// ReadGear reads one of a sheet's lists. A thing with neither id nor name is called by its kind.
func ReadGear(r *traits.Reader, sheet *schema.Value, key string) ([]Gear, error) {
	var all []Gear
	for i, v := range sheet.Get(key).List() {
		g, err := readGear(r, v)
		if err == nil {
			err = g.readPower(r, key, v)
			g.Row = i
		}
		if err == nil && slices.ContainsFunc(all, func(o Gear) bool { return o.ID == g.ID }) {
			err = messages.Invalid("id", "mistake.gearTaken", schema.Typed(g.ID))
		}
		if err != nil {
			return nil, fault.Under(schema.Index(key, i), err)
		}
		// Two of one name are told apart wherever they are shown.
		namesakes := 1
		for _, o := range all {
			if o.Name == g.Name {
				namesakes++
			}
		}
		if numbered := g.Name + " " + strconv.Itoa(namesakes); namesakes > 1 {
			g.Label = NameLabel(numbered, g.Label.Kind == messages.Phrase)
		}
		all = append(all, g)
	}
	return all, nil
}

// GearID is the id of a thing on a sheet.
func GearID(v *schema.Value) string {
	for _, id := range []string{v.Text("id"), Slug(v.Text("name"))} {
		if id != "" {
			return id
		}
	}
	return v.Text("kind")
}

func readGear(r *traits.Reader, v *schema.Value) (g Gear, err error) {
	g = Gear{
		ID: GearID(v), Name: v.Text("name"), Kind: v.Text("kind"), DamageType: traits.DamageType(v.Text("damageType")),
		Targets: v.Int("targets"), Radius: v.Int("radius"), Friendly: v.Bool("friendly"),
	}
	if g.ID == "" {
		return g, messages.Invalid("name", "mistake.gearUnnamed")
	}
	if g.Name == "" {
		g.Name = g.ID
	}
	g.Key, g.Label = schema.Fold(g.ID), r.Name(g.Name)
	if v.Bool("builtIn") {
		ours := *r
		g.Label, ours.Name, r = messages.BuiltIn(g.Name), messages.BuiltIn, &ours
	}
	g.Causes, err = r.ReadCauses(v)
	return g, err
}

// Read fills the kit from a sheet.
func (k *Kit) Read(r *traits.Reader, sheet *schema.Value) error {
	var errs [4]error
	var items []Gear
	k.bareHands = r.BareHands
	k.Weapons, errs[0] = ReadGear(r, sheet, "weapons")
	items, errs[1] = ReadGear(r, sheet, "items")
	k.Traits, errs[2] = r.ReadTraits("", sheet)
	errs[3] = k.readAbilities(r, sheet)
	for _, gear := range items {
		it := Item{gear, sheet.Get("items").Items[gear.Row].Has("damage")}
		it.Costly, it.Offensive = true, it.Hostile()
		it.Inert = !it.Follows && !it.Hurts && it.Summons == nil && it.Leaves == nil
		k.Items = append(k.Items, it)
	}
	k.listPowers()
	return fault.First(errs[:]...)
}

// FindGear finds the text of a field among count things, by id or else by name.
func FindGear(count int, gear func(i int) *Gear, text, field string) (int, error) {
	for i := range count {
		if gear(i).ID == text {
			return i, nil
		}
	}
	ids, names := make([]string, count), make([]string, count)
	for i := range count {
		ids[i], names[i] = gear(i).ID, gear(i).Name
	}
	i, err := schema.MatchAliased(text, ids, names, field)
	return i, fault.Under(field, err)
}

// Unarmed is the index of no weapon at all.
const Unarmed = -1

// FindCarried finds one of the weapons on the sheet.
func (k *Kit) FindCarried(text string) (int, error) {
	return FindGear(len(k.Weapons), func(i int) *Gear { return &k.Weapons[i] }, text, "weapon")
}

// FindWeapon finds a weapon on the sheet, or Unarmed.
func (k *Kit) FindWeapon(text string) (int, error) {
	i, err := k.FindCarried(text)
	if err != nil && (schema.Alike(text, "unarmed") || k.bareHands != "" && schema.Alike(text, k.bareHands)) {
		return Unarmed, nil
	}
	return i, err
}

// FindItem finds an item on the sheet.
func (k *Kit) FindItem(text string) (int, error) {
	return FindGear(len(k.Items), func(i int) *Gear { return &k.Items[i].Gear }, text, "item")
}

// Holds reports whether c's weapon of this index is not on the ground.
func (c *Combatant) Holds(weapon int) bool { return c.Dropped>>uint(weapon)&1 == 0 }

// FirstDropped returns the first of c's weapons that lies on the ground, or -1.
func (c *Combatant) FirstDropped() int {
	for i := range c.Weapons {
		if !c.Holds(i) {
			return i
		}
	}
	return -1
}

// Potion returns the first item that c has left that only does good, or -1.
func (c *Combatant) Potion() int {
	for i := range c.Items {
		if c.Counts[i] > 0 && c.Items[i].Heals != nil && !c.Items[i].Hostile() && !c.Items[i].Raises &&
			c.CanUse(&c.Items[i].Gear) {
			return i
		}
	}
	return -1
}
