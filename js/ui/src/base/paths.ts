import type { Field, Phrase } from "fray-engine";

/** A mistake, from `check()` or from a refused command. */
export interface Problem {
  message: string;
  path?: string;
  label?: string;
  /** For an error that was thrown before it could be put into the reader's language. */
  phrase?: Phrase;
}

export type Values = Record<string, unknown>;

export const asValues = (value: unknown): Values =>
  value && typeof value === "object" && !Array.isArray(value) ? (value as Values) : {};

export function asProblem(error: unknown): Problem {
  const { message, path, label, phrase } = asValues(error);
  const text = (value: unknown) => (typeof value === "string" ? value : undefined);
  const problem = {
    message: String(message ?? error),
    path: text(path),
    label: text(label),
    phrase: phrase as Phrase | undefined,
  };
  // In English the engine starts with the path, which is for programmers.
  const placed = problem.label && problem.message.startsWith(`${path}: `);
  return placed ? { ...problem, message: label + problem.message.slice(`${path}`.length) } : problem;
}

const steps = (path = "") => path.split(/[.[\]]/).filter(Boolean);

/** The problems at or below `prefix`, with paths that start from there. */
export function under(problems: Problem[] = [], prefix: string): Problem[] {
  const head = steps(prefix);
  return problems.flatMap((problem) => {
    const all = steps(problem.path);
    const inside = head.every((step, i) => step === all[i]);
    return inside ? [{ message: unplaced(problem), path: all.slice(head.length).join(".") }] : [];
  });
}

/** A thrown error's message starts with its field's label, or else its path. */
const unplaced = ({ message, path, label = path }: Problem) =>
  message.startsWith(`${label}: `) ? message.slice(`${label}: `.length) : message;

/** Gives a field's label where a message has its name, as in "more than maxHarm". */
export const relabelled = (message: string, fields: Field[]) =>
  message.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*/g, (word) => fields.find(({ name }) => name === word)?.label ?? word);

/** A problem in the words of the form that it is about: "Weapons 2 › Bonus: It must be a whole number." */
export function explain(problem: Problem, fields: Field[]): string {
  const labels: string[] = [];
  let [field, siblings]: [Partial<Field> | undefined, Field[]] = [{ fields }, []];
  for (const step of steps(problem.path)) {
    siblings = field?.fields ?? [];
    const { item, type }: Partial<Field> = field ?? {};
    field = item ?? siblings.find(({ name }) => name === step);
    // A list's name is said once, with the number.
    if (type === "list") labels.push(`${labels.pop()} ${Number(step) + 1}`);
    else labels.push(item ? step : (field?.label ?? step));
  }
  const message = field ? relabelled(unplaced(problem), siblings) : unplaced(problem);
  return labels.length ? `${labels.join(" › ")}: ${message}` : message;
}

/** The problems that none of the named children will show. */
export const besides = (problems: Problem[] = [], names: string[]): Problem[] =>
  problems.filter(({ path }) => !names.includes(steps(path)[0] ?? ""));

/** A copy with one key set, or without it for `undefined`. */
export function put(values: Values, key: string, value: unknown): Values {
  if (value !== undefined) return { ...values, [key]: value };
  return Object.fromEntries(Object.entries(values).filter(([name]) => name !== key));
}

export const without = (fields: Field[], ...names: string[]) => fields.filter(({ name }) => !names.includes(name));
