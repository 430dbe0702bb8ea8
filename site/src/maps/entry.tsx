import { Problems, useAnswer } from "#ui";
import { language, say } from "../words.js";

/** The page is fetched when it is wanted. */
export function MapPage({ id }: { id: string }) {
  const { value, problem } = useAnswer(language, async () => {
    const [part, words] = await Promise.all([import("./page.js"), import("./words.js")]);
    await words.loadWords(language);
    return part;
  });
  return value ? <value.MapPage id={id} /> : <Problems list={problem && [{ message: say("site.maps.unfetched") }]} />;
}
