import { speaker, type Values } from "fray-engine/words";

type Catalogue = Record<string, string>;

/** The words of a part that is fetched when it is wanted. `files` fetches its translations, by their paths. */
export function partWords<English extends Catalogue>(
  messages: English,
  files: Record<string, () => Promise<Catalogue>>,
) {
  const english = { language: "en", messages };
  let speak = speaker(english);
  return {
    async loadWords(language: string): Promise<void> {
      const own = await Object.entries(files).find(([path]) => path.includes(`/${language}/`))?.[1]();
      speak = speaker(own && { language, messages: own }, english);
    },
    say: (key: keyof English & string, values?: Values): string => speak(key, values),
  };
}
