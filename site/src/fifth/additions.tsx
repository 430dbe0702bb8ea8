import type { Combatant, FifthSheet } from "fray-engine";
import { spells, weapon, weaponNames, withSpell } from "fray-engine/fifth";
import { tell } from "../toast.js";
import { say } from "./words.js";

type Offers = [group: string, names: readonly string[]][];

function Menu({ label, offers, onPick }: { label: string; offers: Offers; onPick(name: string): void }) {
  return (
    <select
      aria-label={label}
      onChange={({ currentTarget }) => {
        const name = currentTarget.value;
        currentTarget.selectedIndex = 0;
        if (!name) return;
        onPick(name);
        tell(say("codex.added", { name }));
      }}
    >
      <option value="">{label}</option>
      {offers.map(([group, names]) => (
        <optgroup key={group} label={group}>
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Gives someone one of the book's spells or weapons, on their own numbers. A sheet with slots is offered what they can cast. */
export function Additions({ who, onChange }: { who: Combatant; onChange(who: Combatant): void }) {
  const sheet = (who.sheet ?? {}) as FifthSheet;
  const change = (sheet: FifthSheet) => onChange({ ...who, sheet } as Combatant);
  const lacks = (list: { name?: string }[] | undefined, name: string) => !list?.some((one) => one.name === name);
  const highest = sheet.slots?.some(Boolean) ? sheet.slots.findLastIndex(Boolean) + 1 : Number.POSITIVE_INFINITY;
  const offered = spells.filter(({ name, level }) => level <= highest && lacks(sheet.abilities, name));
  const byLevel: Offers = [...new Set(offered.map(({ level }) => level))].map((n) => [
    say("codex.spellLevel", { n }),
    offered.filter(({ level }) => level === n).map(({ name }) => name),
  ]);
  return (
    <div class="filters">
      <Menu label={say("codex.addSpell")} offers={byLevel} onPick={(name) => change(withSpell(sheet, name))} />
      <Menu
        label={say("codex.addWeapon")}
        offers={[[say("codex.weapons"), weaponNames.filter((name) => lacks(sheet.weapons, name))]]}
        onPick={(name) => change({ ...sheet, weapons: [...(sheet.weapons ?? []), weapon(name, sheet) ?? []].flat() })}
      />
    </div>
  );
}
