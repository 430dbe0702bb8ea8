package events

// Kind declares a type of event. Its TypeScript type is generated from it, and random fights are checked against it.
type Kind struct {
	Type string
	// Fields are as TypeScript writes them. Those without a type are ids, null for the hidden.
	Fields []string
}

// Shared are the kinds that every game has. A game may declare one again, to add fields to it.
var Shared = []Kind{
	{Type: "begin"},
	{Type: "round", Fields: []string{"round:number"}},
	{Type: "turn", Fields: []string{"actor"}},
	{Type: "over", Fields: []string{"winner?"}},
	{Type: "resume"},
	{Type: "attack", Fields: []string{"actor", "target", "weapon?:string"}},
	{Type: "action", Fields: []string{
		"actor?", "target?", "action:string", "feet?:number", "ground?:number",
		"at?:Point", "door?:string",
	}},
	{Type: "roll", Fields: []string{
		"actor?", "purpose?:string", "total:number", "dice?:Die[]", "modifiers?:Modifier[]",
		"edges?:string[]", "against?:number", "againstModifiers?:Modifier[]", "success?:boolean", "degree?:Degree",
		"save?:string",
	}},
	{Type: "miss", Fields: []string{"actor", "target"}},
	{Type: "damage", Fields: []string{
		"actor?", "target", "amount:number", "damageTypes?:string[]", "modifiers?:Modifier[]",
		"armor?:number", "damage?:number", "landed?:number",
	}},
	{Type: "heal", Fields: []string{"target", "amount:number", "damage?:number"}},
	{Type: "status", Fields: []string{"target", "status:Status"}},
	{Type: "condition", Fields: []string{"target", "condition?:string", "rounds?:number", "at?:Point"}},
	{Type: "conditionEnd", Fields: []string{"target", "condition?:string"}},
	{Type: "ruling", Fields: []string{"actor?", "target?", "absorbed?:number", "temporary?:number", "zone?:string"}},
	{Type: "time", Fields: []string{"seconds:number"}},
	{Type: "join", Fields: []string{"target"}},
	{Type: "remove", Fields: []string{"target"}},
	{Type: "reveal", Fields: []string{"target"}},
	{Type: "edit", Fields: []string{
		"target?", "command:string", "lowered?:number", "damage?:number", "at?:Point",
		"door?:string",
	}},
	{Type: "note", Fields: []string{"secret?:boolean"}},
	{Type: "force"},
	{Type: "cancel"},
	{Type: "trait", Fields: []string{"actor", "trait?:string", "condition?:string"}},
	{Type: "cue", Fields: []string{"name:string", "goal?:boolean"}},
	{Type: "skip", Fields: []string{"actor"}},
}
