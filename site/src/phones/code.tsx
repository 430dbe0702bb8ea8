import encodeQR from "qr";
import { Copyable } from "../setup/share.js";
import { say } from "./words.js";
import "./phones.css";

export const linkTo = (code: string) => new URL(`#/join/${code}`, location.href).href;

/** A text as a QR code, and to copy. It is black on white in every theme, with the margin that readers need. */
export function Code({ label, text }: { label: string; text: string }) {
  const rows = encodeQR(text, "raw", { ecc: "low", border: 4 });
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <>
      <svg
        class="qr"
        role="img"
        aria-label={say("phones.picture", { what: label })}
        viewBox={`0 0 ${rows.length} ${rows.length}`}
      >
        <path d={path} />
      </svg>
      <Copyable key={text} {...{ label, text }} />
    </>
  );
}
