// #ui: what the site and the plugins share with the fight screen. Nothing outside this package can import it.

export { Dice, Fold, House, Icon, IconButton, type IconName, Problems, percent, signed } from "./base/bits.js";
export { download } from "./base/download.js";
export { useAnswer, useChanges } from "./base/hooks.js";
export { conditionLabel, duration } from "./base/names.js";
export { asProblem, asValues, besides, explain, under, without } from "./base/paths.js";
export { partyIn } from "./base/sides.js";
export { cuesRenamed, withoutBlanks } from "./cues/people.js";
export { Balance } from "./forecast/balance.js";
export { Chart } from "./forecast/chart.js";
export { planAmong, renamedIn } from "./forecast/follow.js";
export { Columns, Running, Segments, share } from "./forecast/parts.js";
export { houseRule } from "./log/log.js";
export { Meter } from "./roster/roster.js";
export { sized } from "./sheet/combatant-form.js";
export { gist } from "./sheet/form.js";
export { StartApart } from "./sheet/start-apart.js";
export { asked, inOrder } from "./table/forecaster.js";
