// All of making that the first load holds. The rest is fetched with the sheet of a game that has makers.

import type { Game } from "fray-engine";
import { later } from "../base/later.js";
import { useSettings } from "../base/root.js";
import type { Props } from "./making.js";

const parts = () => import("./making.js");
const Buttons = later<Props<unknown>>(
  async () => (await parts()).Makers,
  () => <div style={{ height: 44 }} />,
);
const Grade = later(async () => (await parts()).Rating);

const useMakes = (game: Game) => !!useSettings().engine?.make && game.makers.length > 0;

export function Makers<T>(props: Props<T>) {
  return useMakes(props.game) ? <Buttons {...props} /> : null;
}

export function Rating({ game, sheet = {} }: { game: Game; sheet: object | undefined }) {
  return useMakes(game) && Object.keys(sheet).length > 0 ? <Grade {...{ game, sheet }} /> : null;
}
