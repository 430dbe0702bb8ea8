package encounter

import "github.com/fray-engine/fray/engine/internal/core/traits"

// Respite keeps someone who has just recovered from being put out of action again at once. It counts the turns of
// theirs that it has still to see start, and one more: it holds to the end of the last.
type Respite = int

// RespiteOf returns a respite that lasts until someone has finished so many more turns.
func (s *State) RespiteOf(turns int) Respite {
	if turns == 0 || !s.Running() {
		return 0
	}
	return turns + 1
}

// Spares reports whether c's respite still holds.
func (s *State) Spares(c *Combatant, r Respite) bool {
	return r > 0 && s.Running() && (r > 1 || c.Delayed || s.HasTurn(c))
}

// Sparing are Rules in which a respite also keeps some conditions off.
type Sparing interface {
	Shrugs(c, attacker *Combatant, e *traits.Effect) bool
}

// ShrugsOff reports whether a respite keeps the effect of an attack off c, and if so says it.
func (s *State) ShrugsOff(c, attacker *Combatant, e *traits.Effect) bool {
	if rules, ok := s.Rules.(Sparing); !ok || !rules.Shrugs(c, attacker, e) {
		return false
	}
	s.Ruling("log.respite", "respiteTurns").Target(c).Condition(c, s.Book.Vocabulary, e)
	return true
}

// InflictByAttack is Inflict for what an attack causes, which a respite may keep off.
func (s *State) InflictByAttack(c *Combatant, effects []traits.Effect, attacker *Combatant) {
	for i := range effects {
		if !s.ShrugsOff(c, attacker, &effects[i]) {
			s.Inflict(c, effects[i:i+1], attacker)
		}
	}
}
