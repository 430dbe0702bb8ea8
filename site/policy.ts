// Whom the built page may contact: its own host, and the relays by which phones find each other.

import type { Relays } from "fray-engine/phones";

/** Five of Trystero's public Nostr relays, and two of its STUN servers. */
const PUBLIC = {
  FRAY_RELAYS:
    "wss://nos.lol wss://purplerelay.com wss://relay.mostr.pub wss://nostr.data.haus wss://bucket.coracle.social",
  FRAY_STUN: "stun:stun.cloudflare.com:3478 stun:stun.l.google.com:19302",
};

const FORMS = {
  FRAY_RELAYS: { pattern: /^wss?:\/\/[\w.-]+(:\d+)?(\/[\w./-]*)?$/, example: "wss://relay.example.org" },
  FRAY_STUN: { pattern: /^stun:[\w.-]+(:\d+)?$/, example: "stun:stun.example.org:3478" },
};

/** Someone who names their own relays has not asked for anyone else's STUN servers. */
export function relaysFrom(env: Record<string, string | undefined>): Relays {
  const given = env.FRAY_RELAYS === undefined ? { ...PUBLIC, ...env } : env;
  const list = (name: keyof typeof FORMS) => {
    const text = given[name]?.trim() ?? "";
    const addresses = text === "off" ? [] : (text.match(/[^\s,]+/g) ?? []);
    const wrong = addresses.find((address) => !FORMS[name].pattern.test(address));
    if (wrong) throw new Error(`${name} takes "off", or addresses like ${FORMS[name].example}, not "${wrong}".`);
    return addresses;
  };
  const urls = list("FRAY_RELAYS");
  return { urls, stun: urls.length > 0 ? list("FRAY_STUN") : [] };
}

export const policyFor = ({ urls }: Relays) =>
  [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    ...["style", "img", "font"].map((kind) => `${kind}-src 'self'`),
    ["connect-src 'self'", ...urls].join(" "),
    ...["worker", "manifest"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

export const policyTags = (relays: Relays) =>
  [
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(relays)}" />`,
    `<meta name="fray-relays" content="${relays.urls.join(" ")}" />`,
    `<meta name="fray-stun" content="${relays.stun.join(" ")}" />`,
    "",
  ].join("\n    ");
