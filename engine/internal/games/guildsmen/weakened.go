package guildsmen

// weaken halves the Harm of a weakened attacker's blow, rounding down, before armor. A spell is not physical (G38).
func (f *fight) weaken(a *attack, harm int) int {
	if !a.actor.Has(weakened) || harm <= 0 || a.weapon.spell != nil {
		return harm
	}
	f.Cite("weakening")
	return harm + f.Plus(harm/2-harm, "guildsmen.condition.weakened.word")
}
