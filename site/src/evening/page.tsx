import type { Setup } from "fray-engine";
import { useSay } from "fray-engine/ui/preact";
import { useEffect, useMemo } from "preact/hooks";
import { duration, Icon, IconButton } from "#ui";
import { fray, gameOf } from "../engine.js";
import { eveningTitle, membersOf, nameOf, titleOf } from "../names.js";
import { Invite } from "../phones/entry.js";
import { go } from "../route.js";
import { newSetup } from "../setup/open.js";
import type { EveningRecord, Leg, SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { tell } from "../toast.js";
import { Bar, Button, NameField, Select } from "../ui.js";
import { say } from "../words.js";
import { Members } from "./members.js";
import { EveningOdds } from "./odds.js";
import { sideOf, withParty } from "./party.js";
import { startAfter, wayOn } from "./play.js";
import { isAmong, stepsDone } from "./progress.js";
import { type Coming, comingAfter, fightAt, living, partyAfter, setupAt, stagesOf } from "./stages.js";

const REST_HOURS = [0, 1, 2, 3, 4, 6, 8, 12, 24];
/** More would not fit the chart on a phone. */
const MOST_FIGHTS = 6;

interface Props {
  evening: EveningRecord;
  setLegs(legs: Leg[]): void;
}

function nameAt(leg: Leg): string {
  const record = setupAt(leg);
  return record ? titleOf(record.name, record.setup) : say("site.evening.gone");
}

/** Why a fight can be neither weighed nor played. */
function faultAt(leg: Leg): string | undefined {
  const setup = setupAt(leg)?.setup;
  if (!setup) return say("site.evening.goneHelp");
  const count = fray.check(setup).length;
  if (count) return say("site.setup.mistakes", { count });
  return membersOf(setup).length ? undefined : say("site.evening.empty");
}

function partyFault({ setup, legs }: EveningRecord): string | undefined {
  if (!setup || !membersOf(setup).length) return say("site.evening.noParty");
  const options = legs.map(setupAt).find(Boolean)?.setup.options;
  const count = fray.check({ ...setup, options } as Setup).length;
  return count ? say("site.setup.mistakes", { count }) : undefined;
}

const rulesOf = ({ setup, legs }: EveningRecord) => (setup ?? legs.map(setupAt).find(Boolean)?.setup)?.rules;

function Legs({ evening, setLegs, faults, coming }: Props & { faults: (string | undefined)[]; coming: Coming[] }) {
  const { id, legs, played = [] } = evening;
  const words = useSay();
  const remove = (leg: Leg) => {
    setLegs(legs.filter((other) => other !== leg));
    tell(say("site.evening.removed", { name: nameAt(leg) }), { action: [say("site.undo"), () => setLegs(legs)] });
  };
  // A rest stays where it is in the evening, whichever fight then comes before it.
  const raise = (leg: Leg, i: number) =>
    setLegs(legs.toSpliced(i - 1, 2, leg, legs[i - 1] as Leg).map((each, n) => ({ ...each, rest: legs[n]?.rest })));
  return legs.map((leg, i) => {
    const name = nameAt(leg);
    const fight = isAmong(played, leg) ? fightAt(leg) : undefined;
    const here = coming.find((one) => one.leg === leg);
    const joining = here?.joining.map((who) => nameOf(gameOf(here.record.setup.rules), who)) ?? [];
    return (
      <div key={i} class="f-stack">
        <ul class="rows">
          <li>
            <a href={`#/setup/${leg.setup}/${id}`}>
              {i + 1}. <bdi>{name}</bdi>{" "}
              <small class={faults[i] && "bad"}>
                {faults[i] ??
                  say(!fight ? "site.evening.edit" : fight.over ? "site.fights.finished" : "site.fights.underWay")}
                {joining.length > 0 && ` · ${say("site.evening.joining", { names: joining })}`}
              </small>
            </a>
            {i > 0 && (
              <IconButton icon="up" label={say("site.evening.earlier", { name })} onClick={() => raise(leg, i)} />
            )}
            <IconButton icon="close" label={say("site.setup.remove", { name })} onClick={() => remove(leg)} />
          </li>
        </ul>
        {i < legs.length - 1 && (
          <Select
            label={say("site.evening.restAfter", { name })}
            value={String(leg.rest ?? 0)}
            options={REST_HOURS.map((hours) => [
              `${hours}`,
              hours ? say("site.evening.rest", { time: duration(words, hours * 3600) }) : say("site.evening.noRest"),
            ])}
            onChange={(hours) => setLegs(legs.with(i, { ...leg, rest: Number(hours) || undefined }))}
          />
        )}
      </div>
    );
  });
}

/** The kept setups that can come next: any at first, and then those of the same game. */
function Adding({ evening, setLegs }: Props) {
  const { id, legs } = evening;
  if (legs.length >= MOST_FIGHTS) return <small>{say("site.evening.full", { count: MOST_FIGHTS })}</small>;
  const rules = rulesOf(evening);
  const offered = (store.list("setup") as SetupRecord[])
    .filter(({ setup }) => membersOf(setup).length && (!rules || setup.rules === rules))
    .reverse();
  const add = (setup: string) => setLegs([...legs, { setup }]);
  return (
    <>
      <h3>{say(legs.length ? "site.evening.addNext" : "site.evening.addFirst")}</h3>
      <div class="chips">
        {offered.map(({ id, name, setup }) => (
          <Button key={id} label={say("site.add", { name: titleOf(name, setup) })} onClick={() => add(id)}>
            <bdi>{titleOf(name, setup)}</bdi>
          </Button>
        ))}
        {rules && (
          <Button
            kind="quiet"
            onClick={() => {
              const setup = newSetup(rules, setupAt(legs.at(-1))?.setup.roller);
              add(setup);
              go(`setup/${setup}/${id}`);
            }}
          >
            <Icon name="plus" /> {say("site.newFight")}
          </Button>
        )}
      </div>
    </>
  );
}

function Evening({ evening }: { evening: EveningRecord }) {
  const { id, name, legs } = evening;
  const change = (part: Partial<EveningRecord>) =>
    store.save(withParty({ ...(store.records.get(id) as EveningRecord), ...part }));
  const setLegs = (legs: Leg[]) => change({ legs });
  const stamps = legs.map((leg) => setupAt(leg)?.stamp).join();
  // A setup that had only foes may have been given a party since.
  useEffect(() => void (withParty(evening) !== evening && change({})), [stamps]);
  const faults = useMemo(() => legs.map(faultAt), [stamps]);
  const fault = useMemo(() => partyFault(evening), [stamps, evening.setup]);
  const ready = legs.length > 0 && !fault && !faults.some(Boolean);

  const steps = stepsDone(evening);
  const party = partyAfter(evening, steps);
  const coming = comingAfter(evening, steps);
  const fallen = steps > 0 && !!party && !membersOf(living(party)).length;
  const ended = fallen || (steps > 0 && !coming.length);
  const stages = useMemo(
    () => ready && !ended && party && stagesOf(evening, coming, living(party)),
    [stamps, evening.stamp],
  );
  const carryOn = wayOn(evening);
  const rules = rulesOf(evening);
  const title = eveningTitle(evening);
  return (
    <>
      <Bar title={title}>
        <Invite evening={evening} />
      </Bar>
      <div class="scroll">
        <div class="page columns">
          <section class="f-stack">
            <h2>{say("site.fights")}</h2>
            <Legs {...{ evening, setLegs, faults, coming }} />
            <Adding {...{ evening, setLegs }} />
          </section>
          <div class="f-stack">
            {ended && <p class="f-note">{say(fallen ? "site.evening.fallen" : "site.evening.over")}</p>}
            {rules && <Members {...{ evening, rules, party, fault }} />}
            {stages && (
              <EveningOdds
                stages={stages}
                side={sideOf(evening)}
                names={coming.map(({ leg }) => nameAt(leg))}
                numbers={coming.map(({ leg }) => legs.indexOf(leg) + 1)}
                midway={steps > 0}
              />
            )}
            <NameField label={say("site.name")} value={name} hint={title} onChange={(name) => change({ name })} />
          </div>
        </div>
      </div>
      <div class="f-foot page">
        <Button kind={carryOn ? undefined : "primary"} disabled={!ready} onClick={() => startAfter(evening, 0)}>
          {say(evening.played?.length ? "site.evening.again" : "site.evening.play")}
        </Button>
        {carryOn && (
          <Button kind="primary" onClick={carryOn}>
            {say(ended ? "site.evening.last" : "site.evening.resume")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Strings kept setups together, with rests between, to weigh as one and then to play. */
export function EveningPage({ id }: { id: string }) {
  const record = store.records.get(id);
  if (record?.kind === "evening") return <Evening evening={record} />;
  return (
    <>
      <Bar title={say("site.evening")} />
      <p class="page">{say("site.evening.missing")}</p>
    </>
  );
}
