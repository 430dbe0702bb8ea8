import type { Client, Problem } from "fray-engine/together";
import type { ComponentChildren } from "preact";
import { lostHistory } from "./history.js";
import { say } from "./words.js";

const titles: Record<Problem["kind"], string> = {
  replaced: "plugins.problemReplaced",
  browser: "plugins.problemBrowser",
  copy: "plugins.problemCopy",
  unreadable: "plugins.problemUnreadable",
  version: "plugins.problemVersion",
  locked: "plugins.problemLocked",
};

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface Props {
  client: Client;
  gm: boolean;
  /** What else the host can say of a kind of problem. */
  advice?: Partial<Record<Problem["kind"], string>>;
  showPast(): void;
  children?: ComponentChildren;
}

/** Why the fight is waiting, and what the GM should know of its storage. */
export function Notices({ client, gm, advice, showPast, children }: Props) {
  const { status, problems, fight } = client.state;
  const waiting = {
    connecting: "plugins.connecting",
    elsewhere: "plugins.elsewhere",
    absent: gm ? "plugins.absentForGM" : "plugins.absent",
  };
  return (
    <div class="fray-notices" role="status">
      {status !== "ready" && (
        <p>
          {say(waiting[status])}
          {status === "elsewhere" && (
            <button type="button" class="f-button" onClick={client.takeOver}>
              {say("plugins.takeOver")}
            </button>
          )}
        </p>
      )}
      {problems.map(({ kind, message }) =>
        kind === "replaced" ? (
          <div key={kind} class="fray-choice">
            <p>
              {say(titles[kind])} {advice?.[kind]}
            </p>
            <button type="button" class="f-button" onClick={showPast}>
              {say("plugins.seeIt")}
            </button>
            <button
              type="button"
              class="f-button"
              disabled={status !== "ready"}
              onClick={() => client.dismiss().catch(console.warn)}
            >
              {say("plugins.dismiss")}
            </button>
          </div>
        ) : (
          <Notice key={kind} title={say(titles[kind])}>
            {advice?.[kind]} <span lang="en">{message}</span>
          </Notice>
        ),
      )}
      {status === "ready" && fight?.seat === "gm" && lostHistory(fight.view, fight.history) && (
        <Notice title={say("plugins.historyLost")}>{say("plugins.historyLostWhy")}</Notice>
      )}
      {children}
    </div>
  );
}
