// fray-engine/ui/preact: what the elements are made of, for a Preact app that wants the parts in its own page.
// They need fray-engine/ui/style.css.

export { Dice, Fold, House, Icon, IconButton, type IconName, Problems, percent, signed } from "./base/bits.js";
export { useAnswer, useChanges } from "./base/hooks.js";
export { conditionLabel, duration } from "./base/names.js";
export { Panel } from "./base/panel.js";
export { asProblem, asValues, besides, explain, type Problem, under, without } from "./base/paths.js";
export { FrayRoot, useSay } from "./base/root.js";
export { partyIn } from "./base/sides.js";
export { CuesForm } from "./cues/cues-form.js";
export { Goals } from "./cues/in-play.js";
export { cuesRenamed, withoutBlanks } from "./cues/people.js";
export { Balance } from "./forecast/balance.js";
export { Chart } from "./forecast/chart.js";
export { planAmong, renamedIn } from "./forecast/follow.js";
export { Columns, Running, Segments, share } from "./forecast/parts.js";
export { SizeUp } from "./forecast/size-up.js";
export { useForecast } from "./forecast/use-forecast.js";
export { houseRule, Log } from "./log/log.js";
export { Sketch } from "./map/sketch.js";
export { Meter, Roster } from "./roster/roster.js";
export { ClientTable } from "./screen/client-table.js";
export { FightTable } from "./screen/fight-table.js";
export { CombatantForm, SheetForm, sized } from "./sheet/combatant-form.js";
export { FieldsForm, gist } from "./sheet/form.js";
export { StartApart } from "./sheet/start-apart.js";
export { asked, forecaster, inOrder, type Plan } from "./table/forecaster.js";
export type { TablePort } from "./table/port.js";
