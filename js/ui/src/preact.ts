// fray-engine/ui/preact: what the elements are made of, for a Preact app that wants the parts in its own page.
// They need fray-engine/ui/style.css.

export { Panel } from "./base/panel.js";
export type { Problem } from "./base/paths.js";
export { FrayRoot, useSay } from "./base/root.js";
export { CuesForm } from "./cues/cues-form.js";
export { Goals } from "./cues/in-play.js";
export { SizeUp } from "./forecast/size-up.js";
export { useForecast } from "./forecast/use-forecast.js";
export { Log } from "./log/log.js";
export { MapPicture } from "./map/backdrop.js";
export { MapEditor, Sketch } from "./map/entry.js";
export { Roster } from "./roster/roster.js";
export { ClientTable } from "./screen/client-table.js";
export { FightTable } from "./screen/fight-table.js";
export { CombatantForm, SheetForm } from "./sheet/combatant-form.js";
export { FieldsForm } from "./sheet/form.js";
export { forecaster, type Plan } from "./table/forecaster.js";
export type { TablePort } from "./table/port.js";
