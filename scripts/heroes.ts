// Writes the heroes and the spells for Go programs, into engine/fifth. A test fails when they are stale.

import { writeFileSync } from "node:fs";
import { heroFiles } from "./heroes/files.js";

for (const [path, text] of Object.entries(heroFiles())) writeFileSync(path, text);
