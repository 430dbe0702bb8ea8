package command

import "github.com/fray-engine/fray/engine/internal/core/roster"

// Role says what a command is for in words that fit every game, so that a screen can place it without knowing its type.
type Role string

// The roles. Most commands have none.
const (
	// Strike is the usual attack, which becomes BareStrike when it is made with no weapon.
	Strike     Role = "strike"
	BareStrike Role = "bareStrike"
	// Power is the use of an ability.
	Power Role = "power"
	// Rise gets its actor off the ground, Hold presses a hold that they have, and Rearm regains a dropped weapon.
	Rise  Role = "rise"
	Hold  Role = "hold"
	Rearm Role = "rearm"
	// Struggle tries to end a condition of the actor's own, and Relief one of an ally's.
	Struggle Role = "struggle"
	Relief   Role = "relief"
	FirstAid Role = "firstAid"
	// Retreat is the plainest way out of a fight.
	Retreat Role = "retreat"
	// Correction is the GM changing someone's numbers after the fact.
	Correction Role = "correction"
)

// RoleOf is the role of one form of the verb.
func (v *Verb) RoleOf(form *Form) Role {
	if v.Role == Strike && form.With == Weapon(roster.Unarmed) {
		return BareStrike
	}
	return v.Role
}
