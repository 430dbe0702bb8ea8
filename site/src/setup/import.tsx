import { Panel, type Problem } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { asProblem, Problems, useAnswer } from "#ui";
import { Button, FileField, PasteField } from "../ui.js";
import { say } from "../words.js";
import { openLink, take, takeFile } from "./read.js";

export function SharedSetup({ packed }: { packed: string }) {
  const { value, problem } = useAnswer(packed, () => openLink(packed, true));
  return (
    <div class="page f-stack">
      <h1>{say("site.import.shared")}</h1>
      <Problems list={problem ? [problem] : value} />
    </div>
  );
}

export function ImportPanel({ onClose }: { onClose(): void }) {
  const [text, setText] = useState("");
  const [problems, setProblems] = useState<Problem[]>([]);
  const attempt = async (taking: Promise<Problem[]>) => {
    const found = await taking.catch((error) => [asProblem(error)]);
    setProblems(found);
    if (!found.length) onClose();
  };
  return (
    <Panel
      title={say("site.import.title")}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!text.trim()} onClick={() => attempt(take(text))}>
          {say("site.import.text")}
        </Button>
      }
    >
      <small>{say("site.import.help")}</small>
      <FileField onPick={(file) => attempt(takeFile(file))} />
      <PasteField label={say("site.import.paste")} value={text} onChange={setText} />
      <Problems list={problems} />
    </Panel>
  );
}
