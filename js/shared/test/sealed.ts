// Lets a test look inside the seals, which hide a leak from whoever searches the traffic for one.

import type { BrowserContext } from "@playwright/test";
import type { Message } from "../../src/together/messages.js";
import { Seals } from "../../src/together/seals.js";

/** Adds to `texts` each view, command and reply that this browser's pages seal. */
export async function recordSealed(browser: BrowserContext, texts: string[]): Promise<void> {
  await browser.exposeFunction("sealing", (text: string) => void texts.push(text));
  await browser.addInitScript(`{
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (text) {
      if (/^{"type":"(state|ask|reply)"/.test(text)) sealing(text).catch(() => {});
      return encode.call(this, text);
    };
  }`);
}

/** A frame that gives `state` to each page of `user` whose hello is in `traffic`, as a GM's page would. */
export function stateFrame(id: string, traffic: string[], user: string, state: object): string {
  const seals = new Seals();
  const pages = new Set(traffic.flatMap((text) => /publicKey\W+(\w{64})/.exec(text)?.[1] ?? []));
  const grants = [...pages].map((page) => seals.grant(user, page));
  return `fray1 ${id} 0 1 ${JSON.stringify([...grants, seals.seal(state as Message, seals.lineTo(user))])}`;
}
