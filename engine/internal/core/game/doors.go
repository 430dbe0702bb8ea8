package game

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// findDoor returns the wall that is a door. To a player a secret one's id is an unknown id.
func findDoor(c *order, id string) (int, error) {
	known := func(wall int) bool { return c.Viewer.GM() || !c.S.Land.Door(wall).Secret }
	for _, wall := range c.S.Doors() {
		if c.S.Terrain.Walls[wall].ID == id && known(wall) {
			return wall, nil
		}
	}
	var ids []string
	var walls []int
	for _, wall := range c.S.Doors() {
		if known(wall) {
			ids, walls = append(ids, c.S.Terrain.Walls[wall].ID), append(walls, wall)
		}
	}
	at, err := schema.Match(id, ids, "door")
	if err != nil {
		return 0, fault.Under("door", err)
	}
	return walls[at], nil
}

// setDoor looks for its door each time, since a cue's command is read once and the map may have changed.
type setDoor struct {
	id           string
	open, locked *schema.Value
}

func readSetDoor(in *input) (terms, error) {
	if !in.Has("open") && !in.Has("locked") {
		return nil, messages.Invalid("open", "mistake.setDoor")
	}
	return &setDoor{in.Text("door"), in.Get("open"), in.Get("locked")}, nil
}

func (t *setDoor) Check(c *order) {
	_, err := findDoor(c, t.id)
	c.Reject(err)
}

func (t *setDoor) Run(c *order) {
	wall, _ := findDoor(c, t.id)
	was := c.S.Land.Door(wall)
	now := was
	if t.open != nil {
		now.Open = t.open.Num != 0
	}
	if t.locked != nil {
		now.Locked = t.locked.Num != 0
	}
	now.Secret = now.Secret && !now.Open
	c.S.Land.SetDoor(wall, now)
	sentence := swing(now)
	if now.Open == was.Open && t.locked != nil {
		if sentence = "log.doorUnlocked"; now.Locked {
			sentence = "log.doorLocked"
		}
	}
	if e := Edit(c, sentence).Text("door", c.S.Terrain.Walls[wall].ID); now.Secret {
		e.Only(events.Nobody, nil)
	}
}

func swing(now board.DoorState) string {
	if now.Open {
		return "log.doorOpens"
	}
	return "log.doorShuts"
}

func readUseDoor(in *input) (terms, error) {
	wall, err := findDoor(in.Command, in.Text("door"))
	in.With = command.Choice(wall)
	return in.Terms, err
}

// doorForms has one for each door at hand.
func doorForms(s *encounter.State, actor *command.Combatant) (forms []command.Form) {
	for _, wall := range s.Doors() {
		if !s.AtDoor(actor, wall) {
			continue
		}
		label := messages.Say("form.openDoor")
		if s.Land.Door(wall).Open {
			label = messages.Say("form.shutDoor")
		}
		forms = append(forms, command.Settling(label, wall, "door", s.Terrain.Walls[wall].ID))
	}
	return forms
}

func mayUseDoor(c *order) {
	wall := c.With.Choice()
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, c.S.Rules.Unable(c.Actor))
	if c.InTurns() && c.Actor.UsedDoor {
		c.Restrict("actor", c.Actor, "why.oneDoor")
	}
	if !c.S.AtDoor(c.Actor, wall) {
		c.Restrict("door", c.Actor, "why.doorTooFar").Count(c.S.Settings.Nearby)
	}
	if door := c.S.Land.Door(wall); door.Locked && !door.Open {
		c.Restrict("door", c.Actor, "why.doorLocked")
	}
}

func useDoor(c *order) {
	wall := c.With.Choice()
	door, id := c.S.Land.Door(wall), c.S.Terrain.Walls[wall].ID
	door.Open, door.Secret = !door.Open, false
	c.S.Land.SetDoor(wall, door)
	c.Actor.UsedDoor = c.Actor.UsedDoor || c.Spends()
	sentence := "log.shutsDoor"
	if door.Open {
		sentence = "log.opensDoor"
	}
	c.S.Action(c.Actor, "useDoor", sentence).Text("door", id).House("terrain")
	if c.Actor.Hidden {
		// Players see the door move, and not who moved it.
		Edit(c, swing(door)).Text("door", id)
	}
}
