package command

// AtOnce are Spread terms that land on everyone as things stood before the first. A landing may still wound the actor,
// and put the game's own conditions on anyone, but that tells on another only through traits and rescuers, or if the
// actor is its target.
type AtOnce interface {
	// Shed undoes what has befallen the actor since they were as given, but for their wounds and what traits did. If they
	// are yet to be targeted, it leaves what would tell on that.
	Shed(c *Command, was *Combatant, targeted bool)
}
