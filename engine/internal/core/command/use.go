package command

// Use is what a command is done with: one of the actor's weapons, items or abilities, or one of its verb's own choices.
// It tells one Form from another. The zero Use is the first choice, and does for a command that has none.
type Use struct {
	kind  useKind
	joint bool
	place int
}

type useKind uint8

const (
	choice useKind = iota
	weapon
	item
	ability
)

// useFields name the field that says each kind of gear.
var useFields = [...]string{weapon: "weapon", item: "item", ability: "ability"}

// Nothing is the Use of a command that has one form.
func Nothing() Use { return Use{} }

// Choice is one of a verb's own choices, numbered as the verb likes.
func Choice(n int) Use { return Use{kind: choice, place: n} }

// Weapon is the actor's weapon of this index, or roster.Unarmed.
func Weapon(i int) Use { return Use{kind: weapon, place: i} }

// Item is the actor's item of this index.
func Item(i int) Use { return Use{kind: item, place: i} }

// Ability is the actor's ability of this index.
func Ability(i int) Use { return Use{kind: ability, place: i} }

// Choice returns the number of the choice. Like Weapon, Item and Ability, it panics if the Use is of another kind.
func (u Use) Choice() int { return u.as(choice) }

// Weapon returns the index of the weapon.
func (u Use) Weapon() int { return u.as(weapon) }

// Item returns the index of the item.
func (u Use) Item() int { return u.as(item) }

// Ability returns the index of the ability.
func (u Use) Ability() int { return u.as(ability) }

func (u Use) as(kind useKind) int {
	if u.kind != kind {
		panic("A command was given one kind of thing to use, and its rule asked for another.")
	}
	return u.place
}

// Jointly is the same use with allies joining in, as a form of its own.
func (u Use) Jointly() Use {
	u.joint = true
	return u
}

// Joint reports whether allies join in.
func (u Use) Joint() bool { return u.joint }

// IsWeapon reports whether it is one of the actor's weapons, or none.
func (u Use) IsWeapon() bool { return u.kind == weapon }

// IsAbility reports whether it is one of the actor's abilities.
func (u Use) IsAbility() bool { return u.kind == ability }

// IsItem reports whether it is one of the actor's items.
func (u Use) IsItem() bool { return u.kind == item }

// Place is its number whatever its kind, for counting the forms of one verb.
func (u Use) Place() int { return u.place }

// lost reports whether the actor no longer has what the command uses. A cue may change a sheet under a plan.
func (c *Command) lost() bool {
	switch c.With.kind {
	case weapon:
		return c.With.place >= len(c.Actor.Weapons)
	case item:
		return c.With.place >= len(c.Actor.Items)
	case ability:
		return c.With.place >= len(c.Actor.Sheet.Get("abilities").List())
	}
	return false
}
