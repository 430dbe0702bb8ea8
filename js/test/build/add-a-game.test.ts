// Follows docs/contribute/add-a-game.md, through an overlay so that the checkout is not touched.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { go } from "../../../scripts/build/wasm.js";

const PROGRAM = `package main

import (
	"context"
	"fmt"

	"github.com/fray-engine/fray/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	setup := \`{"rules":"duel","combatants":[{"name":"Red","side":"red","sheet":{"hits":1}},{"name":"Blue","side":"blue","sheet":{"hits":1}}]}\`
	attack := engine.Command{"type": "attack", "actor": "red", "target": "blue"}
	fight := must(engine.Start(setup))
	must(fight.Do(engine.Command{"type": "begin"}))
	odds := must(fight.Odds(attack))
	attack["dice"] = []int{4}
	must(fight.Do(attack))
	view := must(must(engine.Open(must(fight.Save()))).View())
	result := must(engine.Simulate(context.Background(), setup, engine.Seed("doc")))
	fmt.Println(odds.Drop.Exact, view.Winner, must(must(engine.Replay(setup, 0, engine.Seed("doc"))).View()).Over, result.Wins["red"].P)
}
`;

test("the game in docs/contribute/add-a-game.md plays, saves, and has the right odds and win rate", () => {
  const list = "engine/internal/games/games.go";
  const files = {
    "engine/internal/games/duel/duel.go": /^```go\n(.*?)^```/ms.exec(
      readFileSync("docs/contribute/add-a-game.md", "utf8"),
    )?.[1],
    "engine/cmd/duel/main.go": PROGRAM,
    [list]: readFileSync(list, "utf8")
      .replace("import (", 'import (\n"github.com/fray-engine/fray/engine/internal/games/duel"')
      .replace("tharsis.Game,", "tharsis.Game,\nduel.Game,"),
  };
  mkdirSync(".cache/add-a-game", { recursive: true });
  const entries = Object.entries(files).map(([path, text], i) => {
    writeFileSync(`.cache/add-a-game/${i}.txt`, text ?? "");
    return [resolve(path), resolve(`.cache/add-a-game/${i}.txt`)];
  });
  writeFileSync(".cache/add-a-game/overlay.json", JSON.stringify({ Replace: Object.fromEntries(entries) }));
  const output = go(["run", "-overlay", ".cache/add-a-game/overlay.json", "./engine/cmd/duel"]);
  const [drop, winner, replayed, wins] = output.trim().split(" ");
  assert.deepEqual([drop, winner, replayed], ["1/2", "red", "true"]);
  // Whoever swings first wins 1/2 + 1/8 + 1/32 ... of the time.
  assert.ok(Math.abs(Number(wins) - 2 / 3) < 0.02, wins);
});
