package events

// Kind declares a type of event. Its TypeScript type is generated from it, and random fights are checked against it.
type Kind struct {
	Type string
	// Fields are as TypeScript writes them, with spaces between. Those without a type are ids, null for the hidden.
	Fields string
	// About is the type's comment, where its name does not say enough.
	About string
}

// Shared are the kinds that every game has. A game may declare one again, to add fields to it.
var Shared = []Kind{
	{Type: "begin"},
	{Type: "round", Fields: "round:number"},
	{Type: "turn", Fields: "actor"},
	{Type: "over", Fields: "winner?"},
	{Type: "resume"},
	{Type: "attack", Fields: "actor target weapon?:string"},
	{
		Type: "action", Fields: "actor? target? action:string feet?:number ground?:number at?:Point door?:string",
		About: "Anything else that someone does. `action` is the command's type. What the GM gives has no `actor`.",
	},
	{
		Type: "roll", About: "`edges` says why the roll had advantage or disadvantage.",
		Fields: "actor? purpose?:string total:number dice?:Die[] modifiers?:Modifier[] edges?:string[] against?:number " +
			"againstModifiers?:Modifier[] success?:boolean degree?:Degree save?:string",
	},
	{Type: "miss", Fields: "actor target"},
	{
		Type: "damage",
		Fields: "actor? target amount:number damageTypes?:string[] modifiers?:Modifier[] armor?:number damage?:number " +
			"landed?:number",
		About: "`amount` is the sum of `modifiers` less `armor`. `damage` is the target's new total, and `landed` its rise.",
	},
	{Type: "heal", Fields: "target amount:number damage?:number"},
	{Type: "status", Fields: "target status:Status"},
	{Type: "condition", Fields: "target condition?:string rounds?:number at?:Point"},
	{Type: "conditionEnd", Fields: "target condition?:string"},
	{
		Type: "ruling", Fields: "actor? target? absorbed?:number temporary?:number zone?:string",
		About: "An outcome or a reason.",
	},
	{Type: "time", Fields: "seconds:number"},
	{Type: "join", Fields: "target"},
	{Type: "remove", Fields: "target"},
	{Type: "reveal", Fields: "target"},
	{
		Type: "edit", Fields: "target? command:string lowered?:number damage?:number at?:Point door?:string",
		About: "A change by the GM. `command` is the command's type.",
	},
	{Type: "note", Fields: "secret?:boolean"},
	{Type: "force"},
	{Type: "cancel", About: "An open question from a save no longer fits the rules, so its command was dropped."},
	{
		Type: "trait", Fields: "actor trait?:string condition?:string",
		About: "A trait did something that no roll's or damage's `modifiers` show.",
	},
	{Type: "cue", Fields: "name:string goal?:boolean", About: "A cue fired. Players see only a goal's."},
	{Type: "skip", Fields: "actor"},
}
