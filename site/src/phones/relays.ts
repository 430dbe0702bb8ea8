import type { Relays } from "fray-engine/phones";

const listed = (name: string) =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content.match(/\S+/g) ?? [];

/** As the build wrote them into the page, beside the policy that allows them. With none, there is only Nearby. */
export const relays: Relays = { urls: listed("fray-relays"), stun: listed("fray-stun") };
