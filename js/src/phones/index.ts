export { readInvitation } from "./codes.js";
export { PairingError, type PairingReason } from "./error.js";
export { hostPhones } from "./host.js";
export { newIdentity } from "./identity.js";
export { joinPhones } from "./phone.js";
export { takeSeat } from "./seat.js";
export { serveFight } from "./serve.js";
export type * from "./types.js";
