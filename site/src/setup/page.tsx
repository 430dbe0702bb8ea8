import type { Combatant, Game, Setup } from "fray-engine";
import { CombatantForm, type Problem, SizeUp } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { asValues, besides, Icon, Problems, StartApart, under } from "#ui";
import { fray } from "../engine.js";
import { useBook } from "../fifth/entry.js";
import { heritageOf, start } from "../fight/session.js";
import { UseRules } from "../library/use-rules.js";
import { Pictured } from "../maps/pictured.js";
import { membersOf, nameOf, plainly, sideFor, titleOf } from "../names.js";
import { go, route } from "../route.js";
import { same } from "../same.js";
import { asCreature, creatureOf, namesTaken, rulesInUse, setupOf, withCreatures } from "../store/library.js";
import type { Origin, SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { tell } from "../toast.js";
import { Bar, Button, NameField, Rollers, Tool } from "../ui.js";
import { say } from "../words.js";
import { Edits } from "./edits.js";
import { setupFields } from "./fields.js";
import { type Keeping, KeepPanel, keptAtOnce } from "./keep.js";
import { CuesPanel, MemberPanel, Options, RulesPanel } from "./panels.js";
import { Picker } from "./picker.js";
import { groupOf, type Row, recounted, rowsOf, withRows } from "./rows.js";
import { SharePanel } from "./share.js";
import { Sides } from "./sides.js";

/** Edits a setup, and also a party, a creature or a set of house rules, each of which is part of one. */
export function SetupPage({ id }: { id: string }) {
  const record = store.records.get(id);
  if (record?.kind === "evening") {
    if (record.setup) return <Editor record={{ ...record, kind: "party", setup: record.setup, played: undefined }} />;
  } else if (record && "setup" in record && record.kind !== "map") return <Editor record={record} />;
  return (
    <>
      <Bar title={say("site.setup.missingTitle")} />
      <p class="page">{say("site.setup.missing")}</p>
    </>
  );
}

/** An evening's party is edited as a kept one is, but has no name and no place in the Library. */
const isEvenings = ({ id }: SetupRecord) => store.records.get(id)?.kind === "evening";

interface Editing {
  record: SetupRecord;
  game: Game;
  edits: Edits;
  problems: Problem[];
}

function Editor({ record }: { record: SetupRecord }) {
  const { setup, name, kind } = record;
  const game = withCreatures(setup.rules);
  const edits = Edits.of(record.id);
  const problems = useMemo(() => fray.check(setup), [setup]);
  const [sharing, setSharing] = useState(false);
  const [, , evening] = route();
  const Body = { setup: Members, party: Members, creature: Creature, rules: Rules }[kind];
  return (
    <>
      <Bar
        title={kind === "setup" ? say("site.setup.title", { game: game.name }) : titleOf(name, setup)}
        back={evening ? `evening/${evening}` : kind === "setup" ? "fights" : "library"}
      >
        <Tool icon="undo" label={say("site.undo")} disabled={!edits.canUndo} onClick={edits.undo} />
        <Tool icon="redo" label={say("site.redo")} disabled={!edits.canRedo} onClick={edits.redo} />
        <Tool icon="share" label={say("site.share")} onClick={() => setSharing(true)} />
      </Bar>
      <Body {...{ record, game, edits, problems }} />
      {sharing && <SharePanel record={record} mistakes={problems.length} onClose={() => setSharing(false)} />}
    </>
  );
}

/** Each keystroke is stored, so a name that another has can only be pointed out. */
function Namesake({ record }: { record: SetupRecord }) {
  const taken = record.kind !== "setup" && record.name && namesTaken(record, record.id).has(plainly(record.name));
  return taken ? <Problems list={[{ message: say("site.keep.taken") }]} /> : null;
}

function Rules({ record, game, edits, problems }: Editing) {
  const { name, setup } = record;
  return (
    <div class="scroll">
      <div class="page f-stack">
        <NameField label={say("site.name")} value={name} onChange={(name) => edits.change({ name })} />
        <Namesake record={record} />
        <UseRules record={record} />
        <Options {...{ game, setup, problems }} onChange={(setup) => edits.change({ setup })} />
      </div>
    </div>
  );
}

function Creature({ record, game, edits, problems }: Editing) {
  const who = creatureOf(record);
  const { value: book } = useBook(game);
  const change = (next: Combatant) => {
    const kept = { ...next, side: next.side || sideFor([], next.player) };
    edits.change({ name: kept.name ?? "", setup: setupOf(game.id, [kept]) });
  };
  return (
    <div class="scroll">
      <div class="page narrow f-stack">
        <Namesake record={record} />
        {book && <book.Additions who={who} onChange={change} />}
        <CombatantForm
          game={game}
          value={who}
          omit={[
            "id",
            "side",
            "count",
            "hidden",
            "neutral",
            "roller",
            "status",
            "conditions",
            "arrives",
            "at",
            "floor",
          ]}
          onChange={change}
          problems={under(problems, "combatants.0")}
        />
      </div>
    </div>
  );
}

function Members({ record, game, edits, problems }: Editing) {
  const { setup, name, kind, plan = {} } = record;
  const whole = kind === "setup";
  const rows = rowsOf(record);
  const [panel, setPanel] = useState<number | "rules" | "cues" | "size" | Keeping>();
  const setRows = (next: Row[], clock?: number) =>
    edits.change(
      withRows(record, next, clock),
      next.map(({ was }) => was),
    );
  const onChange = (setup: Setup) => edits.change({ setup });
  const onClose = () => setPanel(undefined);
  const shared = { game, setup, problems, onChange, onClose };

  const recount = (i: number, by: number) => {
    const next = recounted(rows, i, by);
    if (next.length < rows.length) tell(say("site.setup.removed", { name: nameOf(game, (rows[i] as Row).who) }));
    setRows(next);
  };
  const offer = (keeping: Keeping) => setPanel(keptAtOnce(keeping) ? undefined : keeping);
  const keepRows = (kind: keyof Origin, indexes: number[], name: string, kept: Setup) => {
    const [mistake] = fray.check({ ...kept, options: setup.options });
    if (mistake) {
      const who = membersOf(kept).find((_, i) => under([mistake], `combatants.${i}`).length);
      return tell(say("site.keep.mistake", { name: who ? nameOf(game, who) : say("site.rules") }));
    }
    offer({
      kind,
      name,
      setup: kept,
      origins: indexes.map((i) => rows[i]?.origin[kind]),
      onKept(id) {
        const origins = rows.map(({ origin }, i) => (indexes.includes(i) ? { ...origin, [kind]: id } : origin));
        store.save({ ...(store.records.get(record.id) as SetupRecord), origins });
      },
    });
  };
  const keepSide = (indexes: number[]) => {
    // A place on this map would mean nothing in their next fight.
    const members = indexes.map((i) => ({ ...(rows[i] as Row).who, ...(setup.map && { at: undefined }) }));
    // A setup's title leaves out whoever is hidden, but a group's is for the GM alone.
    const seen = members.map((who) => ({ ...who, hidden: false }));
    keepRows("party", indexes, titleOf("", setupOf(game.id, seen)), groupOf(setup, members));
  };
  const keepMember = (index: number) => {
    const { who } = rows[index] as Row;
    const { name = nameOf(game, who) } = who;
    keepRows("creature", [index], name, setupOf(game.id, [asCreature({ ...who, name })]));
  };
  const keepRules = () =>
    offer({
      kind: "rules",
      name: say("site.rules.name", { game: game.name }),
      setup: { rules: game.id, options: setup.options } as Setup,
      origins: [rulesInUse(game.id)?.id],
    });

  const title = titleOf(name, setup);
  const begin = () => {
    store.save({ ...record, played: true, edited: true });
    tell();
    start(setup, title, undefined, heritageOf(record));
  };
  const options = asValues(setup.options);
  const changed = game.options.filter(({ name, default: usual }) => !same(options[name] ?? usual, usual)).length;
  const elsewhere = [
    ...besides(problems, ["combatants", "apart", "cues", "map"]),
    ...under(problems, "map").map(({ message }) => ({ message: `${say("site.map")}: ${message}` })),
    ...under(problems, "cues").map(({ path = "" }) => ({
      message: say("site.cues.mistake", { name: setup.cues?.[Number.parseInt(path, 10)]?.name ?? "" }),
    })),
    ...besides(under(problems, "combatants"), Object.keys(rows)),
  ];
  const unready = problems.length > 0 || !rows.length;
  return (
    <>
      <div class="scroll">
        <div class="page columns">
          <Picker game={game} rows={rows} onChange={setRows} onEdit={setPanel} parties={whole || isEvenings(record)} />
          <div class="f-stack">
            <Sides
              {...{ game, rows, setup, problems, recount }}
              onKeep={whole || isEvenings(record) ? keepSide : undefined}
              onEdit={setPanel}
            />
            <Problems list={elsewhere} fields={setupFields(game)} />
            {!isEvenings(record) && (
              <>
                <NameField
                  label={say("site.name")}
                  value={name}
                  hint={title}
                  onChange={(name) => edits.change({ name })}
                />
                <Namesake record={record} />
              </>
            )}
            {whole && (
              <>
                {!setup.map && <StartApart value={setup} onChange={onChange} problems={problems} />}
                <Button onClick={() => go(["map", ...route().slice(1)].join("/"))}>
                  {say(setup.map ? "site.map.edit" : "site.map.add")}
                </Button>
                <Rollers
                  label={say("site.setup.roller")}
                  value={setup.roller ?? "engine"}
                  onChange={(roller) => onChange({ ...setup, roller })}
                />
                <Button onClick={() => setPanel("cues")}>
                  {say("site.cues")} {!!setup.cues?.length && <span class="count">{setup.cues.length}</span>}
                </Button>
                <Button onClick={() => setPanel("rules")}>
                  {say("site.rules")} {changed > 0 && <span class="count">{changed}</span>}
                </Button>
              </>
            )}
          </div>
        </div>
      </div>
      {whole && (
        <div class="f-foot page">
          <Button disabled={unready} onClick={() => setPanel("size")}>
            <Icon name="chart" /> {say("site.size.title")}
          </Button>
          <Button kind="primary" disabled={unready} onClick={begin}>
            {problems.length ? say("site.setup.mistakes", { count: problems.length }) : say("site.setup.start")}
          </Button>
        </div>
      )}
      {typeof panel === "number" && <MemberPanel {...shared} index={panel} onKeep={() => keepMember(panel)} />}
      {typeof panel === "object" && <KeepPanel keeping={panel} onClose={onClose} />}
      {panel === "cues" && <CuesPanel {...shared} />}
      {panel === "rules" && <RulesPanel {...shared} onKeep={keepRules} />}
      {panel === "size" && (
        <Pictured id={record.picture}>
          <SizeUp
            {...{ game, plan, onClose }}
            engine={fray}
            source={setup}
            onPlan={(plan) => edits.change({ plan })}
            onBalance={(setup, from, plan) =>
              edits.change({ setup, plan, origins: from.map((i) => rows[i]?.origin ?? {}) })
            }
          />
        </Pictured>
      )}
    </>
  );
}
