package engine_test
import ("testing";"os";"fmt";"context";"encoding/json";"github.com/fray-engine/fray/engine")
func show(name string, setup any, replays int) {
 r := must(engine.Simulate(context.Background(), setup, engine.Trials(1000), engine.Seed("a")))
 b,_ := json.Marshal(r); var m map[string]any; json.Unmarshal(b,&m)
 fmt.Println("==",name, m["sides"], m["rounds"].(map[string]any)["mean"], m["ignored"])
 for id,c := range r.Combatants { fmt.Print("  ",id," fled ",c.Fled,": "); for _,d := range c.Did { fmt.Printf("%s/%s %.2f  ", d.Type,d.With,d.Mean) }; fmt.Println() }
 for i := range replays { f := must(engine.Replay(setup,i,engine.Seed("a"))); for _,e := range must(f.Log()) { if e.Type!="turn" {fmt.Println("   ",e.Text)} } }
}
func TestZZ(t *testing.T) {
 var all map[string]map[string]any
 json.Unmarshal(must(os.ReadFile("../site/src/examples/guildsmen.json")), &all)
 s := all["runes"]; s["rules"]="guildsmen"
 show("runes", s, 0)
}
