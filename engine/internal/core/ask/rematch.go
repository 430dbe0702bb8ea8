package ask

// Rematcher is a Table that can settle a tie in one step, where the first roller must also reach a number.
type Rematcher interface {
	// Rematch returns two pools' totals. Either x is under least, and y means nothing, or x plus lead differs from y.
	// If it declines, they are rolled out.
	Rematch(a, b Pool, lead, least int) (x, y int, settled bool)
}
