package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Wardrobe says how a game's sheets hold what is worn, so that it can change hands. A piece off its wearer is an object
// with a "rating", and whatever else of it the game keeps.
type Wardrobe struct {
	// Pieces are the ids of what can be worn, one of each at a time.
	Pieces []string
	// Rating is the field that says how good a piece is.
	Rating *schema.Field
	// Worn returns a piece from a sheet as it stands, or nil if there is none to take off.
	Worn func(c *Combatant, sheet *schema.Value, piece int) *schema.Value
	// Wear puts a piece on a sheet in place of its like. With nil it only takes that off.
	Wear  func(sheet *schema.Value, piece int, worn *schema.Value)
	Label func(piece int, worn *schema.Value) messages.Value
}

// Worn returns a piece that c wears, or nil.
func (s *State) Worn(c *Combatant, piece int) *schema.Value {
	return s.Book.Wardrobe.Worn(c, s.SheetOf(c), piece)
}

// Wear has c wear a piece in place of its like, or with nil go without.
func (s *State) Wear(c *Combatant, piece int, worn *schema.Value) error {
	sheet := s.SheetOf(c)
	s.Book.Wardrobe.Wear(sheet, piece, worn)
	return s.SetSheet(c, sheet, nil)
}
