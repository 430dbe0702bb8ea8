package game

import "github.com/fray-engine/fray/engine/internal/text/messages"

// BookDifficulty is how hard a game's own book makes a fight out to be, from the worth of the players' enemies.
type BookDifficulty struct {
	// Grade is the first of the Budgets that the fight keeps within, or "beyond".
	Grade string
	Label messages.Value
	// XP is what the enemies are worth.
	XP      int
	Budgets []Budget
	// Unrated are the ids of those who were left out, since their sheets do not say what they count for.
	Unrated []string
}

// Budget is the most that the enemies of these players may be worth at one grade.
type Budget struct {
	Grade string
	Label messages.Value
	XP    int
}
