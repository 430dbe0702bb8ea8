/** Splits a sentence at brackets, numbers, and those names that hold more than plain letters. */
export function splitter(names: string[]): RegExp {
  const odd = names.filter((name) => /[^a-z ]/i.test(name)).sort((a, b) => b.length - a.length);
  const escaped = odd.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(${[...escaped, "[()]", "\\d+"].join("|")})`);
}

/**
 * An event's text, made quick to scan: the workings in brackets are muted, and the other numbers stand out.
 * Names are isolated, so that a right-to-left one cannot reorder the numbers round it.
 */
export function Sentence({ text, split, sums }: { text: string; split: RegExp; sums: boolean }) {
  let depth = 0;
  return text.split(split).map((part, i) => {
    const name = i % 2 === 1 && !/^([()]|\d+)$/.test(part);
    if (name) return <bdi key={i}>{part}</bdi>;
    if (!sums) return part;
    if (part === "(") depth++;
    const muted = depth > 0;
    if (part === ")" && muted) depth--;
    if (muted)
      return (
        <span key={i} class="f-aside">
          {part}
        </span>
      );
    return i % 2 ? <u key={i}>{part}</u> : part;
  });
}
