import { Panel } from "fray-engine/ui/preact";
import { useRef, useState } from "preact/hooks";
import { download, useAnswer } from "#ui";
import { pack } from "../files.js";
import { titleOf } from "../names.js";
import type { SetupRecord } from "../store/records.js";
import { Button } from "../ui.js";
import { say } from "../words.js";

export function Copyable({ label, text }: { label: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  // Unlike navigator.clipboard, this works on plain HTTP too.
  const copy = () => {
    box.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="f-item">
      <label class="f-field">
        <span>{label}</span>
        <textarea ref={box} readOnly rows={2} value={text} />
      </label>
      <Button label={say(copied ? "site.share.copiedWhat" : "site.share.copyWhat", { what: label })} onClick={copy}>
        {say(copied ? "site.share.copied" : "site.share.copy")}
      </Button>
    </div>
  );
}

export function SharePanel({ record, mistakes, onClose }: { record: SetupRecord; mistakes: number; onClose(): void }) {
  const { kind, name, setup, plan } = record;
  const shared = { kind, name, setup, plan };
  const text = JSON.stringify(shared);
  const { value: packed } = useAnswer(text, () => pack(text));
  const save = () => download(`${titleOf(name, setup)}.setup.json`, JSON.stringify(shared, null, 2));
  return (
    <Panel
      title={say("site.share.title", { kind })}
      onClose={onClose}
      footer={<Button onClick={save}>{say("site.share.download")}</Button>}
    >
      <small>{say("site.share.help")}</small>
      {mistakes > 0 && <p class="f-note">{say("site.share.mistakes", { count: mistakes })}</p>}
      {packed && <Copyable label={say("site.share.link")} text={new URL(`#/shared/${packed}`, location.href).href} />}
      {!mistakes && <Copyable label={say("site.share.json")} text={JSON.stringify(setup, null, 2)} />}
    </Panel>
  );
}
