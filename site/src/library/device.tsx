import { useState } from "preact/hooks";
import { Segments } from "#ui";
import { fray, games } from "../engine.js";
import { prefer, prefs } from "../prefs.js";
import { ImportPanel } from "../setup/import.js";
import { backUp } from "../store/backup.js";
import { install, mayBeErased } from "../store/durability.js";
import { store } from "../store/store.js";
import { Button, Select } from "../ui.js";
import { offlineReady } from "../update.js";
import { LANGUAGES, ownName, say } from "../words.js";

/** Warns while there is something to lose, and the browser has not promised to keep it. */
export function Durability() {
  const [explaining, setExplaining] = useState(false);
  if (!mayBeErased() || ![...store.records.values()].some(({ kind }) => kind !== "roll")) return null;
  return (
    <aside class="f-note f-stack" aria-label={say("site.risk.title")}>
      <p>
        <b>{say("site.risk.title")}</b> <small>{say("site.risk.help")}</small>
        {explaining && <small role="status">{say("site.risk.howToInstall")}</small>}
      </p>
      <div class="f-menu">
        <Button onClick={() => backUp()}>{say("site.risk.backUp")}</Button>
        {isSecureContext && <Button onClick={() => setExplaining(!install())}>{say("site.risk.install")}</Button>}
      </div>
    </aside>
  );
}

/** Backups, and the settings of this browser. */
export function Device() {
  const [importing, setImporting] = useState(false);
  const offline = offlineReady() ? "ready" : isSecureContext ? "waiting" : "insecure";
  return (
    <section class="f-stack">
      <h2>{say("site.device")}</h2>
      <small>
        {say("site.device.help")} {say("site.device.offline", { offline })}
      </small>
      <div class="f-menu">
        <Button kind="primary" onClick={() => backUp()}>
          {say("site.backup.all")}
        </Button>
        <Button onClick={() => setImporting(true)}>{say("site.restore")}</Button>
      </div>
      <Select
        titled
        label={say("site.device.language")}
        value={LANGUAGES.includes(prefs.language) ? prefs.language : "auto"}
        onChange={(language) => prefer({ language })}
        options={[
          ["auto", say("site.device.browsers")],
          ...LANGUAGES.map((tag): [string, string] => [tag, ownName(tag)]),
        ]}
      />
      <Segments
        titled
        label={say("site.device.colours")}
        value={prefs.theme}
        onChange={(theme) => prefer({ theme })}
        options={[
          ["auto", say("site.device.auto")],
          ["light", say("site.device.light")],
          ["dark", say("site.device.dark")],
        ]}
      />
      <h2>{say("site.credits")}</h2>
      {games.map(({ id, name, credit }) => (
        <small key={id}>
          <b>{name}.</b> {credit}
        </small>
      ))}
      <small>{say("site.credits.fray", { version: fray.version })}</small>
      {importing && <ImportPanel onClose={() => setImporting(false)} />}
    </section>
  );
}
