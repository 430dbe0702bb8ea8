import { Panel } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asValues, IconButton } from "#ui";
import { discard } from "./store/library.js";
import { store } from "./store/store.js";
import { sweepPictures } from "./store/sweep.js";
import { Button } from "./ui.js";
import { say } from "./words.js";

interface Props {
  id: string;
  name: string;
  href: string;
  /** A button of its own, before the bin. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

/** A stored thing in a list, with the way to delete it. */
export function Row({ id, name, href, extra, children }: Props) {
  return (
    <li>
      <a href={href}>
        <bdi>{name}</bdi> <small>{children}</small>
      </a>
      {extra}
      <IconButton icon="bin" label={say("site.delete", { name })} onClick={() => discard({ id, name })} />
    </li>
  );
}

/** Erasing is the one thing that cannot be undone, so it asks first. */
export function Erase({ id, name }: { id: IDBValidKey; name: string }) {
  const [asking, setAsking] = useState(false);
  const erase = () => {
    const { picture } = asValues(store.records.get(String(id)));
    store.erase(id);
    sweepPictures(picture);
  };
  return (
    <>
      <Button kind="quiet" label={say("site.erase.name", { name })} onClick={() => setAsking(true)}>
        {say("site.erase")}
      </Button>
      {asking && (
        <Panel
          title={say("site.erase.title", { name })}
          onClose={() => setAsking(false)}
          footer={<Button onClick={() => setAsking(false)}>{say("site.cancel")}</Button>}
        >
          <p>{say("site.erase.help")}</p>
          <Button kind="primary" label={say("site.erase.sureName", { name })} onClick={erase}>
            {say("site.erase.sure")}
          </Button>
        </Panel>
      )}
    </>
  );
}
