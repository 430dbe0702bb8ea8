import type { Field, Game, TerrainMap, View } from "fray-engine";
import { MAX_BYTES } from "fray-engine/map";
import { FieldsForm, MapPicture, Panel, type Problem, Sketch } from "fray-engine/ui/preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Problems, under } from "#ui";
import { scaled } from "../../../js/ui/src/map/editor/drawing.js";
import { fray, tried, viewOf } from "../engine.js";
import { setupOf } from "../store/library.js";
import { Button } from "../ui.js";
import { say as saySite } from "../words.js";
import { blobOf, keepPicture } from "./pictures.js";
import type { Read, Report } from "./reading.js";
import { say } from "./words.js";

/** A map on its way to a setup or the Library. */
export interface Chosen {
  name: string;
  map: TerrainMap;
  picture?: string;
}

const USUAL = { feet: 5, squares: 20 };

function useReading(file: File) {
  const [state, setState] = useState<{ share?: number; read?: Read; problem?: Problem }>({ share: 0 });
  useEffect(() => {
    const worker = new Worker(new URL("./reading.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (!("share" in data)) worker.terminate();
      if (!("failed" in data)) return setState(data);
      setState({ problem: { message: say(`atlas.failed.${data.failed}`, { mb: MAX_BYTES / 1e6 }) } });
    };
    worker.onerror = () => setState({ problem: { message: saySite("site.maps.unfetched") } });
    worker.postMessage(file);
    return () => worker.terminate();
  }, [file]);
  return state;
}

/** Makers of maps put the squares in the file's name, as in "Crypt 30x20.jpg". */
function squaresIn(name: string, { width, height }: { width: number; height: number }): number {
  const [across = 0, down = 0] = /(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/i.exec(name)?.slice(1).map(Number) ?? [];
  const fits = (a: number, b: number) => Math.abs((a * height) / (b * width) - 1) < 0.03 && a < width / 10;
  return fits(across, down) ? across : fits(down, across) ? down : USUAL.squares;
}

interface Props {
  game: Game;
  file: File;
  onChosen(chosen: Chosen): void;
  onClose(): void;
}

/** Reads a file, and asks for the scale, which no file gives. */
export function Importer({ game, file, onChosen, onClose }: Props) {
  const { share, read, problem } = useReading(file);
  const name = file.name.replace(/( ?\(\d+\))?\.\w+$/, "").slice(0, 200);
  if (read) return <Scale {...{ game, name, read, onChosen, onClose }} />;
  return (
    <Panel title={name} onClose={onClose} footer={<Button onClick={onClose}>{saySite("site.cancel")}</Button>}>
      <Problems list={problem && [problem]} />
      {!problem && (
        <label class="f-field">
          <span role="status">{say("atlas.reading")}</span>
          <progress value={share} />
        </label>
      )}
    </Panel>
  );
}

function Scale({ game, name, read, onChosen, onClose }: Omit<Props, "file"> & { name: string; read: Read }) {
  const { picture } = read;
  const [scale, setScale] = useState({ feet: USUAL.feet, squares: picture ? squaresIn(name, picture) : 1 });
  const fields: Field[] = [
    { name: "squares", type: "integer", label: say("atlas.squares"), min: 1, required: true },
    { name: "feet", type: "integer", label: say("atlas.feet"), min: 1, required: true },
  ];
  const blob = useMemo(() => picture && blobOf(picture.url), [picture]);
  const { map, view, problems } = useMemo(() => {
    const { feet, squares } = scale;
    if (!(feet > 0 && squares > 0)) return { problems: [{ message: say("atlas.scale.wrong") }] };
    const { width = 1, height = 1 } = picture ?? {};
    const map = read.map
      ? scaled(read.map, feet / USUAL.feet)
      : scaled({ bounds: [0, 0, width, height] }, (feet * squares) / width);
    const setup = { ...setupOf(game.id, []), map };
    return { map, view: tried<View>(() => viewOf(setup)).value, problems: under(fray.check(setup), "map") };
  }, [scale]);
  const use = () => map && onChosen({ name, map, picture: picture && keepPicture(name, picture.url) });
  const [, , width = 0, height = 0] = map?.bounds ?? [];
  return (
    <Panel
      title={name}
      onClose={onClose}
      alert={<Problems list={problems} />}
      footer={
        <Button kind="primary" disabled={problems.length > 0} onClick={use}>
          {say("atlas.use")}
        </Button>
      }
    >
      <MapPicture.Provider value={blob}>{view && <Sketch game={game} view={view} grid />}</MapPicture.Provider>
      <FieldsForm fields={read.map ? fields.slice(1) : fields} value={scale} onChange={setScale} />
      {map && (
        <small role="status">{say("atlas.size", { width: Math.round(width), height: Math.round(height) })}</small>
      )}
    </Panel>
  );
}
