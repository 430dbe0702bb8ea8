import type { Combatant, Setup } from "fray-engine";
import { useSay } from "../base/root.js";
import type { FormProps } from "./form.js";
import { FieldsForm } from "./form.js";

const USUAL_FEET = 60;

/** Puts a whole setup on the map in one step, or takes it off. Either way, the places that it had are dropped. */
export function StartApart({ value, onChange, problems }: FormProps<Setup>) {
  const say = useSay();
  const members: Combatant[] = value.combatants ?? [];
  const set = (feet?: number) => {
    const { apart, starts, ...rest } = value;
    const combatants = members.map(({ at, ...who }) => who);
    onChange({ ...rest, ...(feet && { apart: feet }), combatants } as Setup);
  };
  const button = (label: string, feet?: number) => (
    <button type="button" class="f-button" onClick={() => set(feet)}>
      {label}
    </button>
  );
  const on = "apart" in value;
  return (
    <div class="f-menu f-apart">
      {on ? (
        <FieldsForm
          fields={[{ name: "apart", type: "integer", label: say("ui.map.apart"), min: 1, required: true }]}
          value={{ apart: value.apart }}
          onChange={({ apart }) => onChange({ ...value, apart })}
          problems={problems?.filter(({ path }) => path === "apart")}
        />
      ) : (
        button(say("ui.map.start", { n: USUAL_FEET }), USUAL_FEET)
      )}
      {(on || value.starts || members.some(({ at }) => at)) && button(say("ui.map.off"))}
    </div>
  );
}
