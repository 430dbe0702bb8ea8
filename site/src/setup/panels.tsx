import type { Combatant, Game, Setup } from "fray-engine";
import { CombatantForm, CuesForm, FieldsForm, Panel, type Problem } from "fray-engine/ui/preact";
import { useMemo } from "preact/hooks";
import { Fold, House, under } from "#ui";
import { useBook } from "../fifth/entry.js";
import { bySide, FOES, membersOf, nameOf, PARTY } from "../names.js";
import { Button } from "../ui.js";
import { say } from "../words.js";
import { everyoneIn } from "./plan.js";

interface FormProps {
  game: Game;
  setup: Setup;
  problems: Problem[];
  onChange(setup: Setup): void;
}

interface Props extends FormProps {
  onKeep(): void;
  onClose(): void;
}

function Footer({
  keep,
  problems,
  onKeep,
  onClose,
}: { keep: string } & Pick<Props, "problems" | "onKeep" | "onClose">) {
  return (
    <>
      <Button disabled={problems.length > 0} onClick={onKeep}>
        {keep}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {say("site.done")}
      </Button>
    </>
  );
}

/** Each keystroke is stored, so closing the panel loses nothing. */
export function MemberPanel(props: Props & { index: number }) {
  const { game, setup, onChange, onClose, index } = props;
  const members = membersOf(setup);
  const who = members[index];
  const { value: book } = useBook(game);
  if (!who) return null;
  const problems = under(props.problems, `combatants.${index}`);
  const change = (next: Combatant) =>
    onChange({ ...setup, combatants: members.with(index, { ...next, side: next.side ?? "" }) } as Setup);
  const sides = bySide([...members.toSpliced(index, 1), { side: PARTY }, { side: FOES }]).map(([side]) => side);
  return (
    <Panel
      title={nameOf(game, who)}
      onClose={onClose}
      footer={<Footer {...props} keep={say("site.keep.member")} problems={problems} />}
    >
      {book && <book.Additions who={who} onChange={change} />}
      <CombatantForm
        game={game}
        value={who}
        omit={["count"]}
        onChange={change}
        problems={problems}
        sides={sides.filter(Boolean)}
        people={members.flatMap((one) => (one.id ? [{ value: one.id, label: nameOf(game, one) }] : []))}
      />
    </Panel>
  );
}

export function Options({ game, setup, problems, onChange }: FormProps) {
  return (
    <>
      <small>
        <House /> {say("site.rules.help")}
      </small>
      <FieldsForm
        game={game}
        fields={game.options}
        value={setup.options ?? {}}
        onChange={(options) => onChange({ ...setup, options })}
        problems={under(problems, "options")}
      />
      <Fold title={say("site.rules.rulings")}>
        {game.rulings.map(({ name, label, help }) => (
          <p key={name}>
            <b>{label}</b> <House /> <small>{help}</small>
          </p>
        ))}
      </Fold>
    </>
  );
}

export function CuesPanel({ game, setup, problems, onChange, onClose }: FormProps & { onClose(): void }) {
  const rows = membersOf(setup);
  const { value: book } = useBook(game);
  const people = useMemo(() => everyoneIn(setup) ?? [], [setup.combatants]).map((who) => {
    const row = rows[who.meta as number] as Combatant;
    // The engine was given bare names, so it has numbered them but translated none.
    return { ...who, label: row.name ? who.name.replace(row.name, () => nameOf(game, row)) : who.name };
  });
  return (
    <Panel
      title={say("site.cues")}
      onClose={onClose}
      footer={
        <Button kind="primary" onClick={onClose}>
          {say("site.done")}
        </Button>
      }
    >
      <CuesForm
        game={book?.withMonsters(game) ?? game}
        people={people}
        zones={setup.map?.zones}
        value={setup.cues ?? []}
        onChange={(cues) => onChange({ ...setup, cues: cues.length ? cues : undefined })}
        problems={under(problems, "cues")}
      />
    </Panel>
  );
}

export function RulesPanel(props: Props) {
  return (
    <Panel
      title={say("site.rules")}
      onClose={props.onClose}
      footer={<Footer {...props} keep={say("site.rules.use")} problems={under(props.problems, "options")} />}
    >
      <Options {...props} />
    </Panel>
  );
}
