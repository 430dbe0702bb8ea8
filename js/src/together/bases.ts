// A large copy, as of a fight with a map, changes little from one command to the next. So it is stored once, in pieces
// that any host takes, and each record holds only how it differs from that base.

import { applied, deltaOf, longestDelta, toAscii } from "./delta.js";
import { reignOf } from "./records.js";
import type { Store } from "./types.js";

type Contents = Record<string, string>;

const pieceLength = 15_000;
const heading = /^\{"format":2,"base":"([\w-]+)","pieces":(\d{1,4})\}\n/;

/** A base is named for the record that first needed it, so no key is ever given a second value. */
const pieceKey = (base: string, index: number) => `base-${base}-${index}`;
const baseOfPiece = (key: string) => /^base-(.+)-\d+$/.exec(key)?.[1];

/** One that has lost its base is made to read as damaged, and not as the work of a newer release. */
function whole(text: string, contents: Contents): string {
  const [line, base = "", count] = heading.exec(text) ?? [];
  if (!line) return text;
  const pieces = Array.from({ length: Number(count) }, (_, index) => contents[pieceKey(base, index)]);
  return applied(pieces.join(""), text.slice(line.length)) ?? `damaged ${text}`;
}

/** For one reign, which builds on no other's base. It reads back just the texts that were written. */
export function withBases(copy: Store): Store {
  let base: { key: string; text: string; pieces: string[] } | undefined;
  let seen: Contents = {};

  const missing = ({ key, pieces }: NonNullable<typeof base>) =>
    pieces.flatMap((text, index) => (seen[pieceKey(key, index)] === text ? [] : { key: pieceKey(key, index), text }));

  return {
    maxBytes: copy.maxBytes,
    async read() {
      const contents = await copy.read();
      seen = contents;
      const records = Object.entries(contents).filter(([key]) => !baseOfPiece(key));
      return Object.fromEntries(records.map(([key, text]) => [key, reignOf(key) ? whole(text, contents) : text]));
    },

    async write(key, text) {
      if (!reignOf(key)) return copy.write(key, text);
      if (text.length <= pieceLength) {
        base = undefined;
        return copy.write(key, text);
      }
      let delta = base && deltaOf(base.text, text);
      if (!base || !delta || delta.length > Math.min(longestDelta * base.pieces.length, pieceLength)) {
        const ascii = toAscii(text);
        base = { key, text: ascii, pieces: ascii.match(new RegExp(`.{1,${pieceLength}}`, "gs")) ?? [] };
        delta = deltaOf(ascii, text);
      }
      const used = base;
      if (missing(used).length > 0) {
        // A slow host may have taken some of them since the last try ran out of time.
        seen = await copy.read();
        await Promise.all(missing(used).map((piece) => copy.write(piece.key, piece.text)));
        seen = await copy.read();
        if (missing(used).length > 0) throw new Error("what was written did not arrive");
      }
      await copy.write(key, `${JSON.stringify({ format: 2, base: used.key, pieces: used.pieces.length })}\n${delta}`);
    },

    /** Bases go with the last record that needs them. One named for a later record is still being written. */
    remove(keys) {
      const kept = Object.keys(seen).filter((key) => reignOf(key) && !keys.includes(key));
      const needed = new Set(kept.map((key) => heading.exec(seen[key] ?? "")?.[1]));
      const spare = Object.keys(seen).filter((key) => {
        const name = baseOfPiece(key);
        return name && !needed.has(name) && kept.some((record) => record > name);
      });
      return copy.remove([...keys, ...spare]);
    },
  };
}
