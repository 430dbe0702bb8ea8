import type { Roller } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName, Segments } from "#ui";
import { say } from "./words.js";

export function Button(props: {
  onClick(): void;
  kind?: "primary" | "quiet";
  label?: string;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const { kind, label, ...rest } = props;
  return <button type="button" class={`f-button ${kind ? `f-${kind}` : ""}`} aria-label={label} {...rest} />;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Fray`;
  }, [title]);
}

/** The top of a page that takes the whole screen, with the way back. */
export function Bar(props: {
  title: string;
  back?: "fights" | "library" | `${"evening" | "setup"}/${string}`;
  children?: ComponentChildren;
}) {
  const { title, back = "fights", children } = props;
  useTitle(title);
  const label = say(
    back === "fights"
      ? "site.allFights"
      : back === "library"
        ? "site.toLibrary"
        : back.startsWith("setup")
          ? "site.toSetup"
          : "site.evening.back",
  );
  return (
    <div class="bar">
      <a class="f-round" href={`#/${back}`} aria-label={label} title={label}>
        <Icon name="back" />
      </a>
      <h1 dir="auto">{title}</h1>
      {children}
    </div>
  );
}

export function Tool({ icon, label, ...rest }: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  return (
    <button type="button" class="f-tool" {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface Entry<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Rollers(props: Entry<Roller>) {
  return (
    <Segments
      {...props}
      options={[
        ["engine", say("site.roller.engine")],
        ["table", say("site.roller.table")],
      ]}
    />
  );
}

export function NameField({ label, value, hint, onChange }: Entry<string> & { hint?: string }) {
  return (
    <label class="f-field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        maxLength={200}
        value={value}
        placeholder={hint}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Search({ label, value, onChange }: Entry<string>) {
  return (
    <input
      type="text"
      inputMode="search"
      dir="auto"
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Select<T extends string>(props: Entry<T> & { options: [NoInfer<T>, string][]; titled?: boolean }) {
  const { label, value, options, onChange, titled } = props;
  return (
    <label class="f-field">
      <span class={titled ? "" : "f-unseen"}>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PasteField({ label, value, onChange }: Entry<string>) {
  return (
    <label class="f-field">
      <span>{label}</span>
      <textarea rows={5} spellcheck={false} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function FileField({ onPick }: { onPick(file: File): Promise<unknown> }) {
  return (
    <label class="f-field">
      <span>{say("site.import.file")}</span>
      <input
        type="file"
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) await onPick(file);
          // Otherwise choosing the same file again, once mended, would do nothing.
          input.value = "";
        }}
      />
    </label>
  );
}
