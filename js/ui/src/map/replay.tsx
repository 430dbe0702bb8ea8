import type { Fight, Game } from "fray-engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../base/bits.js";
import { useSettings } from "../base/root.js";
import { Sketch } from "./sketch.js";
import { useMapWords } from "./words.js";

export interface Props {
  game: Game;
  /** Plays the trial. The fight is this component's to wind back and to close. */
  play(): Fight;
  /** The revision at which the trial starts. */
  since: number;
}

/** One trial on the map, a command at a time. */
export function Replay({ game, play, since }: Props) {
  const say = useMapWords();
  const { language } = useSettings();
  const reel = useMemo(() => {
    const fight = play();
    const events = fight.log({ since, language });
    const last = () => fight.log({ last: 1 })[0]?.revision ?? 0;
    /** The revision of the newest event after each step. */
    const marks = [last()];
    while (last() > since && fight.history().undo) {
      fight.undo();
      marks.unshift(last());
    }
    return { fight, events, marks, at: 0 };
  }, []);
  useEffect(() => () => reel.fight.close(), []);
  const [step, setStep] = useState(0);
  const { fight, events, marks } = reel;
  const view = useMemo(() => {
    for (; reel.at < step; reel.at++) fight.redo();
    for (; reel.at > step; reel.at--) fight.undo();
    return fight.view({ language });
  }, [step]);
  const most = marks.length - 1;
  const [after = 0, until = 0] = step ? marks.slice(step - 1) : [];
  const said = events.filter(({ revision }) => revision > after && revision <= until);
  return (
    <div class="f-replay">
      <Sketch game={game} view={view} />
      <div class="f-line" data-repeats>
        <IconButton icon="back" label={say("maps.replay.back")} onClick={() => setStep(Math.max(0, step - 1))} />
        <input
          type="range"
          aria-label={say("maps.replay.step")}
          max={most}
          value={step}
          onInput={({ currentTarget }) => setStep(currentTarget.valueAsNumber)}
        />
        <IconButton icon="back" label={say("maps.replay.on")} onClick={() => setStep(Math.min(most, step + 1))} />
      </div>
      <small role="status" dir="auto">
        {step ? said.map(({ text }) => text).join(" ") : say("maps.replay.start")}
      </small>
    </div>
  );
}
