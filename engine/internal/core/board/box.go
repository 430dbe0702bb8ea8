package board

// Box is a rectangle on the map. The zero Box holds nothing.
type Box struct{ From, To Place }

// With returns the box grown to hold a place, if that is on the map.
func (b Box) With(p Place) Box {
	switch {
	case !p.On:
		return b
	case !b.From.On:
		return Box{p, p}
	}
	return Box{At(min(b.From.X, p.X), min(b.From.Y, p.Y)), At(max(b.To.X, p.X), max(b.To.Y, p.Y))}
}

// Widened returns the box with so many more feet on every side.
func (b Box) Widened(feet int) Box {
	if !b.From.On {
		return b
	}
	return Box{At(b.From.X-feet, b.From.Y-feet), At(b.To.X+feet, b.To.Y+feet)}
}

// Nearest returns the place in the box that is nearest to p.
func (b Box) Nearest(p Place) Place {
	return At(max(b.From.X, min(p.X, b.To.X)), max(b.From.Y, min(p.Y, b.To.Y)))
}
