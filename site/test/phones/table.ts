// Phones for the tests: each is a browser context of its own, whose WebRTC can be overheard and cut.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { serve } from "../../../scripts/serve.js";
import { policyTags, relaysFrom } from "../../policy.js";
import { DIST } from "../site.js";
import { button, dialog, PHONE, tap } from "../user.js";
import { holdUp } from "./camera.js";
import { standInRelay } from "./relay.js";

export interface Radio {
  /** As when a phone is out of range, nothing is closed: messages only vanish. */
  cut?: "both" | "incoming" | undefined;
  heard: string[];
  channels: RTCDataChannel[];
  buzzes: number;
}
declare const radio: Radio;

/** Runs in each page. */
function fitRadio(): void {
  const radio: Radio = { heard: [], channels: [], buzzes: 0 };
  Object.assign(window, { radio });
  navigator.vibrate = () => !!++radio.buzzes;
  for (const { prototype } of [RTCDataChannel, WebSocket]) {
    const send = prototype.send as (data: string) => void;
    prototype.send = function (data) {
      if (radio.cut !== "both") send.call(this, data as string);
    };
  }
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    if (this.getConfiguration().iceServers?.length) {
      this.close();
      reportError(new Error("A connection was given an ICE server."));
    }
    const channel = createDataChannel.call(this, label, options);
    if (label !== "fray") return channel;
    radio.channels.push(channel);
    channel.addEventListener("message", (event) =>
      radio.cut ? event.stopImmediatePropagation() : radio.heard.push(event.data),
    );
    return channel;
  };
}

export const cut = (page: Page, how: Radio["cut"]) => page.evaluate((cut) => void Object.assign(radio, { cut }), how);
export const heardBy = (page: Page) => page.evaluate(() => radio.heard.join("\n"));
export const buzzes = (page: Page) => page.evaluate(() => radio.buzzes);
export const sendRaw = (page: Page, text: string) =>
  page.evaluate((text) => radio.channels.findLast(({ readyState }) => readyState === "open")?.send(text), text);

interface Room {
  url: string;
  relay: Awaited<ReturnType<typeof standInRelay>>;
  /** What the site's host has set, as for a build. */
  settings: { FRAY_RELAYS: string };
  /** Takes the site away, as having no signal does. */
  stop(): Promise<void>;
  phone(address?: string, options?: BrowserContextOptions): Promise<Page>;
}

/** The built site, with the stand-in in place of its relays. A test fails on an error or a request to anyone else. */
export const test = base.extend<{ room: Room }>({
  async room({ browser }, use) {
    const relay = await standInRelay();
    const settings = { FRAY_RELAYS: relay.url };
    const [before, after] = readFileSync(join(DIST, "index.html"), "utf8").split(
      /<meta http-equiv="Content-Sec.*(?=<title>)/s,
    );
    expect(after, "the built page names its relays before its title").toBeDefined();
    const server = await serve(
      { "/": DIST },
      {
        handle(request, response) {
          if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) return false;
          response
            .writeHead(200, { "content-type": "text/html" })
            .end(before + policyTags(relaysFrom(settings)) + after);
          return true;
        },
      },
    );
    const url = `${server.url}/`;
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    async function phone(address = url, options = {}) {
      const context = await browser.newContext({
        viewport: PHONE,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      // Without this a page is given only the address of a default route, and a machine with no network has none.
      await context.grantPermissions(["camera", "microphone"]);
      context.setDefaultTimeout(60_000);
      context.on("weberror", (error) => faults.push(error.error().stack || String(error.error())));
      context.on("console", (message) => {
        // Trystero reports a connection that the other end has closed.
        const expected = /Failed to load resource|^Trystero peer error|^WebSocket connection to 'ws:\/\/127/;
        if (message.type() === "error" && !expected.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      await context.addInitScript(fitRadio);
      const page = await context.newPage();
      page.on("websocket", (socket) => socket.url().startsWith(relay.url) || faults.push(socket.url()));
      await page.goto(address);
      if (contexts.length === 1) await holdUp(page);
      return page;
    }
    await use({ url, relay, settings, phone, stop: server.close });
    for (const context of contexts) await context.close();
    relay.close();
    await server.close();
    expect(faults).toEqual([]);
  },
});

export const guest = (gm: Page, name: string) => dialog(gm).getByRole("listitem", { name, exact: true });
export const codeOn = (page: Page, label: string) =>
  page.getByRole("textbox", { name: label, exact: true }).inputValue();
export const inviteButton = (gm: Page) => button(gm, /^Invite/);

export async function letIn(gm: Page, name: string, character?: string): Promise<void> {
  await button(guest(gm, name), "Let in").click();
  if (character) await guest(gm, name).getByLabel(character).check();
}

export async function giveName(page: Page, name: string, how = "Join"): Promise<void> {
  await page.getByLabel(/^(Your name|Tu nombre)$/).fill(name);
  await tap(page, how);
}

export async function pasteCode(page: Page, code: string): Promise<void> {
  await page.getByLabel(/^Or paste/).fill(code);
  await tap(page, "Use this code");
}
