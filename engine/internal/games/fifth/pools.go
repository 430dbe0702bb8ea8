package fifth

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Spell slots, and the pools of uses or points that class features draw on (F7, F10).

const mostPools = 10

// pool is a row of a sheet's "pools".
type pool struct {
	name  string
	label messages.Value
	// shortRest is how much of it that gives back.
	size, shortRest int
}

// supplies are the sizes of a sheet's slots, from level 1 up, and its pools.
type supplies struct {
	slots [topLevel]int
	pools []pool
	// pact slots come back after a short rest.
	pact bool
}

// drawn is what has been spent of them, and focus the id of the casting that was last concentrated on.
type drawn struct {
	slotsSpent [topLevel]int
	poolsSpent [mostPools]int
	focus      string
}

func slotsField(name string) *schema.Field {
	return &schema.Field{
		Name: name, Type: schema.List, Max: topLevel, Advanced: true,
		Item: &schema.Field{Name: "count", Type: schema.Integer, Max: 100},
	}
}

var supplyFields = []*schema.Field{
	slotsField("slots"), slotsField("slotsSpent"), artField("pactMagic", schema.Boolean),
	{Name: "pools", Type: schema.List, Max: mostPools, Advanced: true, Item: schema.Row("pool",
		&schema.Field{Name: "name", Key: "field.name", Type: schema.Text, Required: true},
		&schema.Field{Name: "size", Type: schema.Integer, Min: 1, Required: true},
		&schema.Field{Name: "spent", Type: schema.Integer}, &schema.Field{Name: "shortRest", Type: schema.Integer})},
	artField("concentratingOn", schema.Text), artField("shield", schema.Boolean),
}

func (c *fighter) readSupplies(r *traits.Reader) {
	c.pact = c.Sheet.Bool("pactMagic")
	for i, v := range c.Sheet.Get("slots").List() {
		c.slots[i] = v.Num
	}
	for _, v := range c.Sheet.Get("pools").List() {
		c.pools = append(c.pools, pool{v.Text("name"), r.Name(v.Text("name")), v.Int("size"), v.Int("shortRest")})
	}
}

// findPool returns the place of the pool that a member names, or -1 if there is no such member.
func (c *fighter) findPool(owner *schema.Value, key string) (int, error) {
	if !owner.Has(key) {
		return -1, nil
	}
	at := slices.IndexFunc(c.pools, func(p pool) bool { return schema.Alike(p.name, owner.Text(key)) })
	if at < 0 {
		return at, messages.Invalid(key, "fifth.why.noPool", schema.Typed(owner.Text(key)))
	}
	return at, nil
}

func (c *fighter) stockSupplies() error {
	c.drawn = drawn{focus: c.Sheet.Text("concentratingOn")}
	for i, v := range c.Sheet.Get("slotsSpent").List() {
		if c.slotsSpent[i] = v.Num; v.Num > c.slots[i] {
			return encounter.Exceeds(schema.Index("slotsSpent", i), "fifth.sheet.slots", c.slots[i])
		}
	}
	for i, v := range c.Sheet.Get("pools").List() {
		if c.poolsSpent[i] = v.Int("spent"); c.poolLeft(i) < 0 {
			return encounter.Exceeds(schema.Index("pools", i)+".spent", "fifth.sheet.pools.size", c.pools[i].size)
		}
	}
	return nil
}

func (c *fighter) exportSupplies(v *schema.Value) {
	v.Drop("slotsSpent")
	v.Drop("concentratingOn")
	spent := schema.ListOf("slotsSpent")
	for _, n := range trimmed(c.slotsSpent[:]) {
		spent.Items = append(spent.Items, schema.IntOf("", n))
	}
	if len(spent.Items) > 0 {
		v.Set(spent)
	}
	for i, row := range v.Get("pools").List() {
		keep(row, "spent", c.poolsSpent[i])
	}
	if c.focused() != nil {
		v.Set(schema.TextOf("concentratingOn", c.focus))
	}
}

// refitSupplies keeps what is spent within slots that an edit has made fewer.
func refitSupplies(v, patch *schema.Value) {
	slots := v.Get("slots").List()
	for i, spent := range v.Get("slotsSpent").List() {
		most := 0
		if i < len(slots) {
			most = slots[i].Num
		}
		if spent.Num > most && !patch.Has("slotsSpent") {
			v.Get("slotsSpent").Items[i] = schema.IntOf("", most)
		}
	}
}

// trimmed leaves off the zeros at the end.
func trimmed(counts []int) []int {
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

func (d *drawn) record(r *jsontext.Record) {
	counts := func(key string, all []int) {
		list := slices.Clone(trimmed(all))
		r.Ints(key, &list)
		r.Require(len(list) <= len(all) && !slices.ContainsFunc(list, func(n int) bool { return n < 0 }))
		clear(all[copy(all, list):])
	}
	counts("slotsSpent", d.slotsSpent[:])
	counts("poolsSpent", d.poolsSpent[:])
	r.Text("focus", &d.focus)
}

func (c *fighter) slotsLeft(level int) int { return c.slots[level-1] - c.slotsSpent[level-1] }

func (c *fighter) poolLeft(i int) int { return c.pools[i].size - c.poolsSpent[i] }

// drawOn spends some of a pool, or all that is left of it where the GM has forced more.
func (f *fight) drawOn(c *fighter, i, amount int) {
	c.poolsSpent[i] += min(amount, c.poolLeft(i))
	f.logPool(c, i)
}

func (f *fight) logPool(c *fighter, i int) {
	e := f.Ruling("fifth.log.pool", "").Only(events.Own, c.base()).Actor(c.base()).Label("pool", &c.pools[i].label)
	e.Count("left", c.poolLeft(i)).Count("full", c.pools[i].size)
}

// resupply is what a rest gives back. Pact slots come back after either kind.
func (f *fight) resupply(c *fighter, long bool) {
	if long || c.pact {
		clear(c.slotsSpent[:])
	}
	for i := range c.pools {
		if c.poolsSpent[i] = max(0, c.poolsSpent[i]-c.pools[i].shortRest); long {
			c.poolsSpent[i] = 0
		}
	}
	if !long {
		f.arise(c, shortRested, nil)
	}
}

var restoresField = artField("restores", schema.Object,
	&schema.Field{Name: "pool", Key: "fifth.art.pool", Type: schema.Text},
	artField("points", schema.Integer), artField("slotLevels", schema.Integer),
	&schema.Field{Name: "slot", Type: schema.Integer, Min: 1, Max: highestRestored, Advanced: true})

// restorable is how much of what an art restores c has spent: points, and levels of slots.
func (c *fighter) restorable(restores *schema.Value) (amount int) {
	if at, _ := c.findPool(restores, "pool"); at >= 0 {
		amount = min(c.poolsSpent[at], restores.IntOr("points", schema.MaxNumber))
	}
	if slot := restores.Int("slot"); slot > 0 {
		amount += c.slotsSpent[slot-1]
	}
	for i, spent := range c.slotsSpent[:min(restores.Int("slotLevels"), highestRestored)] {
		amount += (i + 1) * spent
	}
	return amount
}

// highestRestored is the level of the best slot that anything but a rest gives back.
const highestRestored = 5

// restore gives back points, and slots from the highest down.
func (f *fight) restore(c *fighter, restores *schema.Value) {
	if restores == nil {
		return
	}
	if at, _ := c.findPool(restores, "pool"); at >= 0 {
		c.poolsSpent[at] -= min(c.poolsSpent[at], restores.IntOr("points", schema.MaxNumber))
		f.logPool(c, at)
	}
	left := restores.IntOr("slot", restores.Int("slotLevels"))
	for level := restores.IntOr("slot", highestRestored); level > 0; level-- {
		for ; left >= level && c.slotsSpent[level-1] > 0; left -= level {
			c.slotsSpent[level-1]--
			f.Ruling("fifth.log.slotBack", "").Only(events.Own, c.base()).Actor(c.base()).Count("level", level)
		}
	}
}

// supplied is what c has left of each level of slot, and of each pool.
func (c *fighter) supplied() (all []encounter.Allowance) {
	for i, slots := range c.slots {
		if label := messages.Say("fifth.fact.slots", messages.Int(i+1).As("n")); slots > 0 {
			all = append(all, encounter.Allowance{
				ID: "slot" + strconv.Itoa(i+1), Label: label, Left: max(0, c.slotsLeft(i+1)), Of: slots,
			})
		}
	}
	for i, p := range c.pools {
		all = append(all, encounter.Allowance{ID: "pool:" + p.name, Label: p.label, Left: max(0, c.poolLeft(i)), Of: p.size})
	}
	return all
}
