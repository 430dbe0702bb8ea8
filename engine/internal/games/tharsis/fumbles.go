package tharsis

// What a fumble can do, in the order of fumbleNames.
const (
	dropWeapon = iota
	offBalance
	fall
	poorAim
	hurtSelf
	loseTurn
)

var fumbleNames = []string{"dropWeapon", "offBalance", "fall", "poorAim", "hurtSelf", "loseTurn", "nothing"}

type fumble struct {
	effect, amount int
	// text is the table's own words for it, if any.
	text string
}

// fumble rolls on the table, and ends the turn's swings (T18). There is none against someone out of sight.
func (f *fight) fumble(a *attack) {
	if f.Offstage != nil {
		return
	}
	c := a.actor
	if a.Spends() {
		c.swings = 0
	}
	row := f.options.fumbles[f.TableDie(a.Actor, len(f.options.fumbles), "tharsis.purpose.fumble", "fumbles")-1]
	if row.effect == dropWeapon && (c.hand == 0 || a.weapon != c.held()) {
		row = fumble{effect: fall}
	}
	e := f.Event("fumble").House("fumbles").Actor(a.Actor).Text("effect", fumbleNames[row.effect])
	e.Count("n", row.amount).Word("text", row.text).Say("tharsis.log.fumble")
	switch row.effect {
	case dropWeapon:
		f.loseWeapon(c, "fumbles")
	case offBalance:
		c.offBalance = row.amount
	case fall:
		f.knockDown(c, "")
	case poorAim:
		c.poorAim = row.amount
	case hurtSelf:
		f.Deal(f.Blow(nil, a.Actor, row.amount, ""))
	case loseTurn:
		c.losesTurn = true
	}
}
