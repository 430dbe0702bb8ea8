import { readInvitation } from "fray-engine/phones";
import { ClientTable, MapPicture, Panel, type Problem } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { asProblem, Problems, useAnswer, useChanges } from "#ui";
import { useAwake } from "../../../../js/ui/src/screen/awake.js";
import { go } from "../../route.js";
import { Bar, Button, NameField, Tool } from "../../ui.js";
import { say as saySite } from "../../words.js";
import { Reader } from "../camera.js";
import { Code } from "../code.js";
import { say } from "../words.js";
import { usePicture } from "./picture.js";
import { isWanted, seat } from "./seat.js";
import { Watch } from "./watch.js";

/** For a table that this phone does not know. Nobody is contacted until a button here is tapped. */
function Naming({ code, onDone }: { code: string; onDone(): void }) {
  const [name, setName] = useState(seat.kept?.name ?? "");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const join = (watching: boolean) => {
    setBusy(true);
    seat.begin(code, name.trim(), watching).then(onDone, (error) => {
      setProblem(asProblem(error));
      setBusy(false);
    });
  };
  return (
    <>
      <NameField label={say("phones.join.name")} value={name} onChange={setName} />
      <small>{say(readInvitation(code).way === "internet" ? "phones.join.relays" : "phones.join.camera")}</small>
      {seat.kept?.seated && <p class="f-note">{say("phones.join.instead")}</p>}
      <Problems list={problem && [problem]} />
      <div class="f-menu">
        <Button disabled={busy} onClick={() => join(true)}>
          {say("phones.join.watch")}
        </Button>
        <Button kind="primary" disabled={busy || !name.trim()} onClick={() => join(false)}>
          {say("phones.join.play")}
        </Button>
      </div>
    </>
  );
}

/** The way back to the GM, or to the table for the first time. */
function Pairing({ take }: { take(code: string): Promise<void> }) {
  const { reply, kept, link } = seat;
  const { status, problem } = link?.phone.state ?? {};
  const [other, setOther] = useState(false);
  const looking = status === "apart" && !!kept?.code;
  const taken = (code: string) => take(code).then(() => setOther(false));
  if ((reply || looking) && !other) {
    return (
      <>
        {reply?.problem && <p class="f-note">{reply.problem.message}</p>}
        <p role="status">{say(reply ? "phones.join.reply" : "phones.join.looking")}</p>
        {reply && <Code label={say("phones.reply")} text={reply.made} />}
        <Problems list={problem && [asProblem(problem)]} />
        <Button onClick={() => setOther(true)}>{say("phones.join.other")}</Button>
      </>
    );
  }
  const { code } = kept ?? {};
  return (
    <>
      <Problems list={problem && [asProblem(problem)]} />
      {status === "refused" && code && <Button onClick={() => take(code)}>{say("phones.join.retry")}</Button>}
      {kept?.seated && !code && !problem && <p class="f-note">{say("phones.join.cut", { way: "nearby" })}</p>}
      <p>{say("phones.join.help")}</p>
      <Reader pasteLabel={say("phones.join.paste")} use={taken} />
    </>
  );
}

export function PlayerPage({ code }: { code: string }) {
  useChanges(seat);
  const [naming, setNaming] = useState<string>();
  const [panel, setPanel] = useState<"pair" | "leave">();
  async function take(text: string) {
    if (readInvitation(text).table === seat.kept?.table) return seat.use(text);
    setPanel(undefined);
    setNaming(text);
  }
  const opened = useAnswer(code, async () => {
    await seat.recalled;
    if (!code) return seat.resume();
    await take(code);
  });

  const { link, kept } = seat;
  const { status = "apart", watching, problem } = link?.phone.state ?? {};
  // A code serves once, so it leaves the address when it has been used, and a reload does not try it again.
  if (code && opened.fresh && !opened.problem && !naming) queueMicrotask(() => go("join", { replace: true }));
  if (panel === "pair" && status !== "apart") setPanel(undefined);
  const client = !naming && (status === "seated" || status === "apart") && kept?.seated ? link?.client : undefined;
  const fight = client?.state.fight;
  const picture = usePicture(client);
  const wanted = !!client && status === "seated" && !watching && isWanted(client);
  // A phone that sleeps while it waits for a fight would lose its link.
  useAwake(status === "waiting" || status === "seated" || !!seat.reply);
  const leave = () => {
    seat.leave();
    setPanel(undefined);
  };

  function lobby() {
    if (naming) return <Naming code={naming} onDone={() => setNaming(undefined)} />;
    if (!opened.fresh) return <p role="status">{say("phones.connecting")}</p>;
    if (status === "waiting") return <p role="status">{say("phones.join.waiting")}</p>;
    if (status === "seated") return <p role="status">{say("phones.join.noFight")}</p>;
    return (
      <>
        {!seat.reply && <Problems list={opened.problem && [opened.problem]} />}
        <Pairing take={take} />
      </>
    );
  }

  return (
    <main class={`whole ${wanted ? "phones-wanted" : ""} ${watching ? "phones-watch" : ""}`}>
      <Bar title={(!naming && kept?.seated && kept.name) || saySite("site.join")}>
        {kept && !naming && <Tool icon="close" label={say("phones.leave")} onClick={() => setPanel("leave")} />}
      </Bar>
      {fight && (status === "apart" || client?.state.status !== "ready") && (
        <div class="banner" role="alert">
          <span>{say("phones.join.cut", { way: kept?.code ? "internet" : "nearby" })}</span>
          {status === "apart" && (!kept?.code || problem) && (
            <Button onClick={() => setPanel("pair")}>{say("phones.join.pair")}</Button>
          )}
        </div>
      )}
      {fight && !watching && fight.seat !== "gm" && fight.seat.controls.length === 0 && (
        <p class="banner" role="status">
          {say("phones.join.noCharacter")}
        </p>
      )}
      <MapPicture.Provider value={picture}>
        {client && fight && (watching ? <Watch client={client} /> : <ClientTable client={client} />)}
      </MapPicture.Provider>
      {!fight && (
        <div class="scroll">
          <div class="page narrow f-stack">{lobby()}</div>
        </div>
      )}
      <p class="f-unseen" role="status">
        {wanted && say("phones.join.wanted")}
      </p>
      {panel === "pair" && (
        <Panel title={say("phones.join.pair")} onClose={() => setPanel(undefined)}>
          <Pairing take={take} />
        </Panel>
      )}
      {panel === "leave" && (
        <Panel
          title={say("phones.leave.title")}
          onClose={() => setPanel(undefined)}
          footer={<Button onClick={leave}>{say("phones.leave.sure")}</Button>}
        >
          <p>{say("phones.leave.help")}</p>
        </Panel>
      )}
    </main>
  );
}
