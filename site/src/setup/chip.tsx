import { say } from "../words.js";

/** A button that adds someone, with how many of them there are. */
export function Chip(props: { name: string; count: number; help?: string; own?: boolean; onClick(): void }) {
  const { name, count, help, own, onClick } = props;
  return (
    <button
      type="button"
      class={`f-button ${own ? "own" : ""}`}
      title={help}
      aria-label={`${say("site.add", { name })}${count ? ` ${count}` : ""}`}
      onClick={onClick}
    >
      <bdi>{name}</bdi> {count > 0 && <span class="count">{count}</span>}
    </button>
  );
}
