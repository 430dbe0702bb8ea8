// What a device remembers of its table. It holds a private key, so it is apart from the records, and in no backup.

import type { Identity } from "fray-engine/phones";
import { openDB } from "idb";

export interface Kept {
  format: 1;
  identity: Identity;
  /** When it was last connected through the internet, as `Date.now()`. */
  online?: number | undefined;
}

type Role = "gm" | "player";

const HOUR = 60 * 60 * 1000;

/** After a night's gap, relays are contacted only if someone asks again. */
export const wasJustOnline = ({ online = 0 }: Kept) => Date.now() - online < 12 * HOUR;

const open = () => openDB("fray-phones", 1, { upgrade: (db) => void db.createObjectStore("tables") });
const opened = async <T>(work: (db: Awaited<ReturnType<typeof open>>) => Promise<T>) => {
  const db = await open();
  return work(db).finally(() => db.close());
};

/** Nothing, where storage is blocked or the certificate would not last the evening. */
export async function recall<T extends Kept>(role: Role): Promise<T | undefined> {
  const kept: T | undefined = await opened((db) => db.get("tables", role)).catch(() => undefined);
  return kept?.format === 1 && kept.identity.certificate.expires > Date.now() + 24 * HOUR ? kept : undefined;
}

/** False if storage refused. */
export const keep = (role: Role, kept: Kept | undefined): Promise<boolean> =>
  opened<unknown>((db) => (kept ? db.put("tables", kept, role) : db.delete("tables", role))).then(
    () => true,
    () => false,
  );
