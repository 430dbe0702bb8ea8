import { FrayRoot } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { asProblem, Icon, IconButton, type IconName, Problems, useAnswer, useChanges } from "#ui";
import { fray, games, loadEngine } from "./engine.js";
import { EveningPage } from "./evening/page.js";
import { upgradeEvenings } from "./evening/upgrade.js";
import { FightPage } from "./fight/page.js";
import { PlayerView } from "./fight/player-view.js";
import { FightsPage } from "./fights.js";
import { LibraryPage } from "./library/page.js";
import { MapPage } from "./maps/entry.js";
import { JoinPage } from "./phones/entry.js";
import { wantedLanguage } from "./prefs.js";
import { RollPage } from "./roll/page.js";
import { go, route } from "./route.js";
import { SharedSetup } from "./setup/import.js";
import { SetupPage } from "./setup/page.js";
import { page } from "./signal.js";
import { backUp } from "./store/backup.js";
import { store } from "./store/store.js";
import { sweepPictures } from "./store/sweep.js";
import { tell, toast } from "./toast.js";
import { Button } from "./ui.js";
import { update, updateReady } from "./update.js";
import { type Key, language, languageFile, loadWords, say } from "./words.js";

const TABS: [path: string, label: Key, icon: IconName][] = [
  ["roll", "site.roll", "die"],
  ["fights", "site.fights", "swords"],
  ["library", "site.library", "book"],
];

store.onFork = (from, copy) => {
  const [name, id] = route();
  if (id === from) go(`${name}/${copy.id}`, { replace: true });
  tell(say("site.forked", { name: copy.name }));
};

export function App() {
  useChanges(page);
  const wanted = wantedLanguage();
  // If a language cannot be fetched, the one in use serves.
  const words = useAnswer(wanted, () =>
    loadWords(wanted)
      .catch(() => tell(say("site.device.unfetched")))
      .then(() => true),
  );
  const [name, id = ""] = route();
  if (!words.value) return null;
  // The players' window loads neither the engine nor the store, so it holds no secrets to show.
  return (
    <FrayRoot class="app" language={languageFile} engine={fray} closeOnBack>
      {name === "players" ? <PlayerView key={id} fight={id} /> : name === "join" ? <JoinPage code={id} /> : <Shell />}
    </FrayRoot>
  );
}

function Shell() {
  useChanges(store);
  const [tries, setTries] = useState(0);
  const loaded = useAnswer(`${language} ${tries}`, async () => {
    await loadEngine();
    await store.open(games.map(({ id }) => id));
    upgradeEvenings();
    sweepPictures();
    // The root hands the engine to the forms.
    page.changed();
    return true;
  });
  const ready = loaded.fresh && !!loaded.value;
  const [name = "", id = ""] = route();
  const whole = name === "fight" || name === "setup" || name === "evening" || name === "map";
  const tab = TABS.find(([path]) => path === name)?.[0] ?? (whole || name === "shared" ? "fights" : "roll");

  const main = useRef<HTMLElement>(null);
  const first = useRef(true);
  useEffect(() => {
    if (!first.current && !main.current?.contains(document.activeElement)) main.current?.focus();
    first.current = false;
    main.current?.scrollTo(0, 0);
  }, [name, id]);

  const pages: Record<string, ComponentChildren> = {
    fights: <FightsPage />,
    library: <LibraryPage />,
    fight: <FightPage id={id} />,
    setup: <SetupPage id={id} />,
    map: <MapPage id={id} />,
    evening: <EveningPage id={id} />,
    shared: <SharedSetup packed={id} />,
  };
  return (
    <>
      <header hidden={whole && ready}>
        <p class="brand">
          <img src="./icon.svg" alt="" width="30" height="30" /> Fray
        </p>
        <nav aria-label={say("site.nav")}>
          {TABS.map(([path, label, icon]) => (
            <a key={path} href={`#/${path}`} aria-current={path === tab ? "page" : undefined}>
              <Icon name={icon} /> {say(label)}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1} class={whole ? "whole" : ""}>
        {store.trouble && (
          <div class="banner" role="alert">
            <span>{say("site.trouble", { ...store.trouble })}</span>
            <Button onClick={() => backUp()}>{say("site.export")}</Button>
          </div>
        )}
        {updateReady() && !whole && (
          <div class="banner" role="status">
            <span>{say("site.update.ready")}</span>
            <Button onClick={update}>{say("site.update")}</Button>
          </div>
        )}
        <Guard key={`${name}/${id}`}>{tab === "roll" ? <RollPage ready={ready} /> : ready && pages[name]}</Guard>
        {!ready && (
          <div class="page f-stack loading">
            {loaded.fresh && loaded.problem ? (
              <>
                <Problems list={[loaded.problem]} />
                <Button onClick={() => setTries(tries + 1)}>{say("site.retry")}</Button>
              </>
            ) : (
              <p role="status">{say("site.loading")}</p>
            )}
          </div>
        )}
        <Toast />
      </main>
    </>
  );
}

function Toast() {
  const [label, run] = toast?.action ?? [];
  const act = () => {
    tell();
    run?.();
  };
  return (
    <div role="status" class="toast">
      {toast && (
        <p>
          <span>{toast.text}</span>
          {label && <Button onClick={act}>{label}</Button>}
          {toast.stays && <IconButton icon="close" label={say("site.dismiss")} onClick={() => tell()} />}
        </p>
      )}
    </div>
  );
}

/** A page that cannot be drawn must not take the way to the others, or to a backup, with it. */
function Guard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return children;
  return (
    <div class="page f-stack">
      <h1>{say("site.broken")}</h1>
      <Problems list={[asProblem(error)]} />
      <Button onClick={() => backUp()}>{say("site.backup.all")}</Button>
      <a class="f-button" href="#/fights">
        {say("site.allFights")}
      </a>
    </div>
  );
}
