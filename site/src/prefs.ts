import type { Roller } from "fray-engine";
import { page } from "./signal.js";
import { nearest } from "./words.js";

/** Settings of this device. They are in localStorage so that the first draw already has the right colours. */
interface Prefs {
  theme: "auto" | "light" | "dark";
  roller: Roller;
  /** A language's tag, or "auto" for the browser's. */
  language: string;
  /** Players have been invited, so their table opens again with the next fight. */
  hosting?: boolean;
}

const KEY = "fray-prefs";
const dark = matchMedia("(prefers-color-scheme: dark)");
export const prefs: Prefs = { theme: "auto", roller: "engine", language: "auto" };

function recall(): void {
  try {
    Object.assign(prefs, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Blocked or garbled: the defaults serve.
  }
}
recall();

// The players' window has no settings of its own, so it follows the GM's.
addEventListener("storage", () => {
  recall();
  applyTheme();
  page.changed();
});

export const wantedLanguage = () => nearest([String(prefs.language), ...navigator.languages]);

export function applyTheme(): void {
  const theme = prefs.theme === "auto" ? (dark.matches ? "dark" : "light") : prefs.theme;
  document.documentElement.dataset.frayTheme = theme;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", theme === "dark" ? "#181411" : "#f4ecdc");
}
dark.addEventListener("change", applyTheme);

export function prefer(change: Partial<Prefs>): void {
  Object.assign(prefs, change);
  applyTheme();
  page.changed();
  try {
    localStorage.setItem(KEY, JSON.stringify(prefs));
  } catch {
    // The setting then lasts for this visit.
  }
}
