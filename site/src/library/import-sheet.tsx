import type { Rules } from "fray-engine";
import { MAX_BYTES, spreadsheetFields } from "fray-engine/spreadsheet";
import { Panel } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { Problems, Segments } from "#ui";
import { fray, games } from "../engine.js";
import { titleOf } from "../names.js";
import { useRemembered } from "../roll/remembered.js";
import { type Keeping, KeepPanel, keptAtOnce } from "../setup/keep.js";
import { tell } from "../toast.js";
import { Button, FileField, PasteField, Select } from "../ui.js";
import { languageFile, say } from "../words.js";
import { readWith, UNANSWERED, useAnswers, withColumn } from "./answers.js";
import { arrivals, keepEach, partyOf } from "./bestiary.js";
import { Preview } from "./preview.js";

interface Source {
  cells: string | ArrayBuffer;
  /** The file's, which a party takes. */
  name?: string;
}

/** Takes a file or pasted cells, shows what it read, and keeps the good rows. */
export function ImportSheet({ onClose }: { onClose(): void }) {
  const [text, setText] = useRemembered("pasted cells", () => "");
  const [, setAnswers] = useAnswers();
  const [source, setSource] = useState<Source>();
  const onKept = () => {
    setText("");
    setAnswers(UNANSWERED);
    onClose();
  };
  if (source) return <Review {...{ source, onClose, onKept }} onBack={() => setSource(undefined)} />;
  // One byte past the limit is enough for the reader to refuse it.
  const pick = async (file: File) =>
    setSource({ cells: await file.slice(0, MAX_BYTES + 1).arrayBuffer(), name: file.name.replace(/\.\w+$/, "") });
  return (
    <Panel
      title={say("site.sheets.import")}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!text.trim()} onClick={() => setSource({ cells: text })}>
          {say("site.sheets.read")}
        </Button>
      }
    >
      <small>{say("site.sheets.help")}</small>
      <FileField onPick={pick} />
      <PasteField label={say("site.sheets.paste")} value={text} onChange={setText} />
    </Panel>
  );
}

function Review({
  source,
  onBack,
  onClose,
  onKept,
}: {
  source: Source;
  onBack(): void;
  onClose(): void;
  onKept(): void;
}) {
  const language = languageFile;
  const [answers, setAnswers] = useAnswers();
  const { as, namesakes } = answers;
  const [asking, setAsking] = useState<Keeping>();
  const { value: sheet, problems } = useMemo(
    () => readWith(source.cells, answers),
    [answers.rules, answers.pickedFor, answers.columns],
  );
  const fields = useMemo(
    () => (sheet ? spreadsheetFields(fray, { rules: sheet.rules, language }) : []),
    [sheet?.rules],
  );
  const coming = useMemo(() => (sheet ? arrivals(sheet.rules, sheet.combatants) : []), [sheet]);
  const clashes = coming.filter(({ old }) => old).length;

  const party = useMemo(() => (sheet && as === "party" ? partyOf(sheet) : undefined), [sheet, as]);
  // Each row may be right and the whole wrong, as when two have one id.
  const unfit = useMemo(() => (party ? fray.check(party) : []), [party]);

  const finish = () => {
    if (party) {
      const keeping: Keeping = {
        kind: "party",
        name: titleOf(source.name ?? "", party),
        setup: party,
        origins: [],
        onKept,
      };
      if (!keptAtOnce(keeping)) setAsking(keeping);
    } else if (sheet) {
      const count = keepEach(sheet.rules, coming, namesakes === "replace");
      tell(say("site.sheets.kept", { count, known: coming.length - count }));
      onKept();
    }
  };
  if (asking) return <KeepPanel keeping={asking} onClose={() => setAsking(undefined)} />;
  const game = sheet?.rules ?? (answers.pickedFor === source.cells ? answers.rules : undefined);
  const undecided = problems.some(({ path }) => path === "rules");
  return (
    <Panel
      title={say("site.sheets.review")}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onBack}>{say("site.sheets.back")}</Button>
          <Button kind="primary" disabled={!coming.length || unfit.length > 0} onClick={finish}>
            {say("site.sheets.keep", { count: coming.length })}
          </Button>
        </>
      }
    >
      <Problems list={[...problems, ...unfit]} />
      {(game || undecided) && (
        <Select<string>
          titled
          label={say("site.game")}
          value={game ?? ""}
          options={[
            ...(game ? [] : [["", say("site.sheets.choose")] as [string, string]]),
            ...games.map(({ id, name }): [string, string] => [id, name]),
          ]}
          onChange={(picked) =>
            setAnswers({ ...answers, rules: picked as Rules, pickedFor: source.cells, columns: [] })
          }
        />
      )}
      {sheet && (
        <>
          <Segments
            titled
            label={say("site.sheets.as")}
            value={as}
            onChange={(as) => setAnswers({ ...answers, as })}
            options={[
              ["each", say("site.sheets.each")],
              ["party", say("site.sheets.party")],
            ]}
          />
          {as === "each" && clashes > 0 && (
            <Segments
              titled
              label={say("site.sheets.clashes", { count: clashes })}
              value={namesakes}
              onChange={(namesakes) => setAnswers({ ...answers, namesakes })}
              options={[
                ["both", say("site.keep.both")],
                ["replace", say("site.keep.replace")],
              ]}
            />
          )}
          <Preview
            sheet={sheet}
            fields={fields}
            onAssign={(index, field) => setAnswers(withColumn(answers, sheet, index, field))}
          />
        </>
      )}
    </Panel>
  );
}
