// fray-engine/ui/preact: what the elements are made of, for a Preact app that wants the parts in its own page.
// They need fray-engine/ui/style.css.

export { Dice, Fold, House, Icon, IconButton, type IconName, Problems, percent, signed } from "./bits.js";
export { ClientTable } from "./client-table.js";
export { CombatantForm, SheetForm, sized } from "./combatant-form.js";
export { FightTable } from "./fight-table.js";
export { Balance } from "./forecast/balance.js";
export { Chart } from "./forecast/chart.js";
export { planAmong, renamedIn } from "./forecast/follow.js";
export { asked, forecaster, inOrder, type Plan } from "./forecast/forecaster.js";
export { Columns, Running, Segments, share } from "./forecast/parts.js";
export { SizeUp } from "./forecast/size-up.js";
export { useForecast } from "./forecast/use-forecast.js";
export { FieldsForm, gist } from "./form.js";
export { useAnswer, useChanges } from "./hooks.js";
export { houseRule, Log } from "./log.js";
export { Sketch } from "./map/sketch.js";
export { StartApart } from "./map/start-apart.js";
export { conditionLabel, duration } from "./names.js";
export { Panel } from "./panel.js";
export { asProblem, asValues, besides, explain, type Problem, under, without } from "./paths.js";
export type { TablePort } from "./port.js";
export { FrayRoot, useSay } from "./root.js";
export { Meter, Roster } from "./roster.js";
export { partyIn } from "./sides.js";
