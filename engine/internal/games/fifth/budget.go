package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var (
	grades = [...]string{"low", "moderate", "high"}
	// budgets are the XP for each character at each grade, by level. The source gives none past the tenth.
	budgets = [...][len(grades)]int32{
		{50, 75, 100}, {100, 150, 200}, {150, 225, 400}, {250, 375, 500}, {500, 750, 1100},
		{600, 1000, 1400}, {750, 1300, 1700}, {1000, 1700, 2100}, {1300, 2000, 2600}, {1600, 2300, 3100},
	}
	// wholeXP is by Challenge Rating, and fractionXP for each of the field's choices.
	wholeXP = [...]int32{
		10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
		22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
	}
	fractions = []string{"1/8", "1/4", "1/2"}
)

// worth is a monster's XP.
func worth(sheet *schema.Value) int {
	if at := slices.Index(fractions, sheet.Text("cr")); at >= 0 {
		return 25 << at
	}
	return int(wholeXP[sheet.Int("cr")])
}

// rate weighs the enemies of the first player's side against that side's budget. Those who are still to come count, and
// the summoned and the dead do not.
func rate(s *encounter.State) *game.BookDifficulty {
	first := slices.IndexFunc(s.Roster, func(c *roster.Combatant) bool { return c.Player && c.Team >= 0 })
	if first < 0 {
		return nil
	}
	d := &game.BookDifficulty{Grade: "beyond"}
	var allowed [len(grades)]int
	for _, c := range s.Roster {
		switch level, enemy := c.Sheet.Int("level"), c.Enemy(s.Roster[first]); {
		case c.Team < 0 || c.Summoned || c.Reserved() || c.Status == roster.Dead || c.Status == roster.Fled:
		case enemy && c.Sheet.Has("cr"):
			d.XP += worth(c.Sheet)
		case !enemy && level > 0 && level <= len(budgets):
			for i, xp := range budgets[level-1] {
				allowed[i] += int(xp)
			}
		default:
			d.Unrated = append(d.Unrated, c.ID)
		}
	}
	if d.XP == 0 || allowed[0] == 0 {
		return nil
	}
	for i, grade := range grades {
		d.Budgets = append(d.Budgets, game.Budget{Grade: grade, Label: messages.Say("fifth.grade." + grade), XP: allowed[i]})
		if d.XP <= allowed[i] && d.Grade == "beyond" {
			d.Grade = grade
		}
	}
	d.Label = messages.Say("fifth.grade." + d.Grade)
	return d
}
