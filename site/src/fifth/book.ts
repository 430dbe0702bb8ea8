import "./fifth.css";

export { Additions } from "./additions.js";
export { duellists } from "./duellists.js";
export { examples } from "./examples.js";
export { Heroes } from "./heroes.js";
export { Monsters, withMonsters } from "./monsters.js";
export { loadWords } from "./words.js";
