import { Panel } from "fray-engine/ui/preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { Button } from "../../ui.js";
import { Reader, withCamera } from "../camera.js";
import { Code, linkTo } from "../code.js";
import { relays } from "../relays.js";
import { say } from "../words.js";
import { Guests, Sure } from "./guests.js";
import { type Place, table } from "./table.js";

function Nearby({ place, onPaired }: { place: Place; onPaired(): void }) {
  const [spent, setSpent] = useState(0);
  const { value, problem, fresh } = useAnswer(`${spent}`, async () => {
    const host = await table.open(place);
    return { host, ...(await withCamera(() => host.offer())) };
  });
  if (!value) return problem ? <Problems list={[problem]} /> : <p role="status">{say("phones.join.camera")}</p>;
  const accept = (reply: string) =>
    value.host.accept(reply).then(onPaired, (error) => {
      // A reply that was tried has used its offer up.
      if (["otherNetwork", "keptApart", "unreachable"].includes(error.reason)) setSpent(spent + 1);
      throw error;
    });
  return (
    <>
      {value.problem && <p class="f-note">{value.problem.message}</p>}
      <p>{say("phones.nearby.show")}</p>
      {fresh && <Code label={say("phones.code")} text={linkTo(value.made)} />}
      <p>{say("phones.nearby.scan")}</p>
      <Reader pasteLabel={say("phones.nearby.paste")} use={accept} />
    </>
  );
}

function Internet({ place }: { place: Place }) {
  const { problem } = useAnswer("", () => table.open(place).then(() => table.goOnline()));
  if (problem) return <Problems list={[problem]} />;
  if (!table.code) return <p role="status">{say("phones.connecting")}</p>;
  return (
    <>
      <p>{say("phones.internet.show")}</p>
      <Code label={say("phones.code")} text={linkTo(table.code)} />
      {table.host?.internet !== "on" && (
        <p class="f-note" role="status">
          {say("phones.internet.connecting")}
        </p>
      )}
    </>
  );
}

type Way = "nearby" | "internet";

function Overview({ place, setWay }: { place: Place; setWay(way: Way): void }) {
  const { host } = table;
  return (
    <>
      {host && place.session && !table.shows(place) && (
        <p class="f-note f-line">
          <span>{say("phones.unshown")}</span>
          <Button onClick={() => table.showPlace(place)}>{say("phones.showIt")}</Button>
        </p>
      )}
      {table.unstored && <p class="f-note">{say("phones.unstored")}</p>}
      <Guests place={place} />
      <Button onClick={() => setWay("nearby")}>{say("phones.nearby")}</Button>
      <small>{say("phones.nearby.help")}</small>
      {relays.urls.length > 0 && (
        <>
          <Button onClick={() => setWay("internet")}>{say("phones.internet")}</Button>
          <small>{say("phones.internet.help")}</small>
        </>
      )}
      {host && host.internet !== "off" && (
        <p class="f-note f-line">
          <span>{say(host.internet === "on" ? "phones.internet.on" : "phones.internet.connecting")}</span>
          <Button onClick={() => table.goOffline()}>{say("phones.internet.stop")}</Button>
        </p>
      )}
      {host && <Sure label={say("phones.end")} sure={say("phones.end.sure")} act={() => table.end()} />}
    </>
  );
}

export function TablePanel({ place, onClose }: { place: Place; onClose(): void }) {
  const [chosen, setWay] = useState<Way>();
  const here = table.status === "here";
  const way = here ? chosen : undefined;
  const waiting = table.host?.guests.filter(({ admitted }) => !admitted).length ?? 0;
  useLayoutEffect(() => document.querySelector("dialog:modal .f-body")?.scrollTo(0, 0), [way]);
  const back = () => setWay(undefined);
  return (
    <Panel
      title={say(way === "nearby" ? "phones.nearby" : way ? "phones.internet" : "phones.title")}
      onClose={onClose}
      footer={
        way && (
          <Button kind={waiting ? "primary" : undefined} onClick={back}>
            {say("phones.back", { waiting })}
          </Button>
        )
      }
    >
      {table.status === "elsewhere" && (
        <>
          <p>{say("phones.elsewhere")}</p>
          <Button onClick={() => table.runHere()}>{say("phones.runHere")}</Button>
        </>
      )}
      {way === "nearby" && <Nearby place={place} onPaired={back} />}
      {way === "internet" && <Internet place={place} />}
      {here && !way && <Overview {...{ place, setWay }} />}
    </Panel>
  );
}
