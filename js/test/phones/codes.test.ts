import assert from "node:assert/strict";
import { test } from "node:test";
import { readInvitation } from "fray-engine/phones";
import { policyFor, relaysFrom } from "../../../site/policy.js";
import { type Code, readCode, writeCode } from "../../src/phones/codes.js";
import { fingerprintIn } from "../../src/phones/identity.js";
import { whyApart } from "../../src/phones/nearby.js";

const id = "00ff".repeat(16);
const places = ["192.168.43.1/50000", "fd00::2/9", "1f4712db-ea17-4bcf-a596-105139dfd8bf.local/61000"];
const offer: Code = {
  kind: "nearby",
  id,
  offer: "abcdefghijkl",
  user: "a+/b",
  password: "p".repeat(24),
  setup: "actpass",
  places,
};
const text = writeCode(offer);

test("a code is found in a link, in a message and across lines", () => {
  const forms = [
    text,
    `https://example.org/fray/#/join/${text}`,
    `Here: "${text}" see you soon`,
    `${text}\nThanks`,
    text.replace(/.{30}/g, "$&\r\n\u200b"),
  ];
  for (const form of forms) assert.deepEqual(readCode(form), offer);
  assert.deepEqual(readInvitation(writeCode({ kind: "internet", id, secret: "s".repeat(22) })), {
    way: "internet",
    table: id,
  });
});

test("what is not an invitation says why", () => {
  const cases = {
    notACode: ["", "https://example.org/menu"],
    damaged: [
      ...[1, 2, 3, 40].map((less) => text.slice(0, -less)),
      text.replace("-n", "-x"),
      writeCode({ ...offer, user: "abcd\r\na=setup:active" }),
      writeCode({ kind: "internet", id, secret: "short" }),
    ],
    version: [text.replace("fray1", "fray2")],
    notAnInvitation: [writeCode({ ...offer, kind: "reply" })],
  };
  for (const [reason, texts] of Object.entries(cases)) {
    for (const one of texts) assert.throws(() => readInvitation(one), { reason }, one);
  }
});

test("a description is believed only if it names one certificate", () => {
  const line = (byte: string, hash = "sha-256") => `a=fingerprint:${hash} ${Array(32).fill(byte).join(":")}\r\n`;
  assert.equal(fingerprintIn(`v=0\r\n${line("AB")}${line("ab")}`), "ab".repeat(32));
  for (const sdp of ["v=0", line("AB") + line("CD"), line("AB") + line("AB", "sha-1"), line("AB", "md5")]) {
    assert.equal(fingerprintIn(sdp), undefined);
  }
});

test("the addresses tell another network from one that keeps its guests apart", () => {
  assert.equal(whyApart(["192.168.1.5/1"], ["192.168.43.7/1"]), "otherNetwork");
  assert.equal(whyApart(["10.20.1.5/1"], ["172.20.10.2/1"]), "otherNetwork");
  assert.equal(whyApart(["100.64.0.9/1", "10.20.1.5/1"], ["10.20.7.9/1"]), "keptApart");
  assert.equal(whyApart(["192.168.1.5/1"], [places[2]]), "unreachable");
});

test("the site's policy allows the relays that its host names, and no others", () => {
  const allowed = (env: Record<string, string>) => /connect-src ([^;]*)/.exec(policyFor(relaysFrom(env)))?.[1];
  assert.match(allowed({}) ?? "", /^'self'( wss:\/\/[\w.]+){5}$/);
  assert.equal(allowed({ FRAY_RELAYS: "off" }), "'self'");
  assert.equal(
    allowed({ FRAY_RELAYS: "wss://a.example, wss://b.example:444/x" }),
    "'self' wss://a.example wss://b.example:444/x",
  );
  assert.deepEqual(relaysFrom({ FRAY_RELAYS: "wss://a.example" }).stun, []);
  assert.throws(
    () => relaysFrom({ FRAY_RELAYS: "https://a.example" }),
    /FRAY_RELAYS takes "off", or addresses like wss:/,
  );
});
