import type { Problem } from "fray-engine/ui/preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, Problems } from "#ui";
import { Button, PasteField } from "../ui.js";
import { say } from "./words.js";

const LOOK_EVERY = 150;

async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 } } });
  } catch (error) {
    throw new Error(say((error as Error).name === "NotAllowedError" ? "phones.camera.refused" : "phones.camera.none"));
  }
}

function shut(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/**
 * Makes a code with the camera open, since only then does every browser give its real address on the network. With no
 * camera the code is still made, and `problem` says what that costs.
 */
export async function withCamera<T>(make: () => Promise<T>): Promise<{ made: T; problem?: Problem }> {
  const camera = await openCamera().catch(asProblem);
  if ("message" in camera) return { made: await make(), problem: camera };
  return { made: await make().finally(() => shut(camera)) };
}

function Viewfinder(props: { onRead(text: string): void; onFail(error: unknown): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const player = video.current as HTMLVideoElement;
    const camera = openCamera();
    let looking = true;
    async function look() {
      const [stream, { default: decodeQR }] = await Promise.all([camera, import("qr/decode.js")]);
      player.srcObject = stream;
      const canvas = document.createElement("canvas");
      const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
      for (let last = ""; looking; await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY))) {
        if (!player.videoWidth) continue;
        [canvas.width, canvas.height] = [player.videoWidth, player.videoHeight];
        context.drawImage(player, 0, 0);
        try {
          const text = decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
          if (text !== last) latest.current.onRead(text);
          last = text;
        } catch {
          // Most frames hold no code.
        }
      }
    }
    look().catch((error) => looking && latest.current.onFail(error));
    return () => {
      looking = false;
      camera.then(shut, () => {});
    };
  }, []);
  return <video ref={video} class="viewfinder" aria-label={say("phones.camera")} autoplay muted playsInline />;
}

/** Takes a code by camera or by pasting. `use` rejects with what is wrong with it. */
export function Reader({ pasteLabel, use }: { pasteLabel: string; use(text: string): Promise<unknown> }) {
  const [scanning, setScanning] = useState(false);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(
    () => void ((scanning || problem) && box.current?.scrollIntoView({ block: "nearest" })),
    [scanning, problem],
  );
  const fail = (error: unknown) => setProblem(asProblem(error));
  const take = (code: string) => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    use(code)
      .then(() => setScanning(false), fail)
      .finally(() => setBusy(false));
  };
  const onFail = (error: unknown) => {
    setScanning(false);
    fail(error);
  };
  return (
    <>
      <div class="f-stack" ref={box}>
        {scanning && <Viewfinder onRead={take} onFail={onFail} />}
        <Button kind={scanning ? undefined : "primary"} onClick={() => setScanning(!scanning)}>
          {say(scanning ? "phones.scan.stop" : "phones.scan")}
        </Button>
        {busy && <p role="status">{say("phones.connecting")}</p>}
        <Problems list={problem && [problem]} />
      </div>
      <div class="paste f-stack">
        <PasteField label={pasteLabel} value={text} onChange={setText} />
        {text.trim() && (
          <Button disabled={busy} onClick={() => take(text)}>
            {say("phones.use")}
          </Button>
        )}
      </div>
    </>
  );
}
