import type { CombatantView, Point, View } from "fray-engine";

type Placed = CombatantView & { at: Point };

export const placed = (view: View) => view.combatants.filter((who): who is Placed => !!who.at && who.status !== "fled");
