// How typed names are compared, in the package and the site.

/** By way of upper case, so that both Greek sigmas are one letter. */
const cased = (text: string) => text.normalize("NFKD").toUpperCase().replaceAll("Σ", "σ").toLowerCase();

/** A name or a key as the engine's schema.Fold reads it: whatever its case and spacing. Accents count. */
export const folded = (text: string) => cased(text).replace(/[\s_-]/g, "");

/** Whether the engine takes two spellings for one, as it does "Town guard" and "town-guard". */
export const alike = (one: string, other: string) => one === other || folded(one) === folded(other);

/** Text as it is searched: whatever its case and accents. */
export const plainly = (text: string) => cased(text).replace(/\p{M}/gu, "").trim();
