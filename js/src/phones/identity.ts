// A device is known by its WebRTC certificate. The browser connects only to the holder of the certificate whose
// fingerprint the other side's description names, so nobody can take on another's id, and Fray needs no keys of its own.

import { PairingError } from "./error.js";
import type { Identity } from "./types.js";

/** The longest that browsers allow. */
const YEAR = 365 * 24 * 60 * 60 * 1000;

/** In lower-case hexadecimal. Undefined unless the description names one certificate, and by SHA-256. */
export function fingerprintIn(description = ""): string | undefined {
  const [named, other] = new Set(description.toLowerCase().match(/fingerprint[^\r\n]*/g));
  const digits = other ? undefined : named?.match(/^fingerprint:sha-256 ((?:[0-9a-f]{2}:){31}[0-9a-f]{2})$/)?.[1];
  return digits?.replaceAll(":", "");
}

export async function newIdentity(): Promise<Identity> {
  if (typeof RTCPeerConnection === "undefined") throw new PairingError("unsupported");
  const algorithm = { name: "ECDSA", namedCurve: "P-256", expires: YEAR };
  const certificate = await RTCPeerConnection.generateCertificate(algorithm);
  // Not every browser has getFingerprints(). An offer that is never set contacts nobody.
  const connection = new RTCPeerConnection({ certificates: [certificate] });
  connection.createDataChannel("");
  const id = fingerprintIn((await connection.createOffer()).sdp);
  connection.close();
  if (!id) throw new PairingError("unsupported");
  return { id, certificate };
}
