import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { onBack } from "./back.js";
import { IconButton } from "./bits.js";
import { useChanges } from "./hooks.js";
import { useSettings } from "./root.js";

interface Props {
  title: string;
  onClose(): void;
  /** Covers only the nearest positioned ancestor, so that a host's page stays usable. */
  contained?: boolean;
  /** Stays in sight above the footer, however far the body has scrolled. */
  alert?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The open panels that cover the whole page. */
const covers = {
  count: 0,
  listeners: new Set<() => void>(),
  subscribe(listener: () => void) {
    covers.listeners.add(listener);
    return () => void covers.listeners.delete(listener);
  },
  add(more: number) {
    covers.count += more;
    for (const listener of covers.listeners) listener();
  },
};

/** Whether a panel covers the whole page, as one of the host's own may. */
export function useCovered(): boolean {
  useChanges(covers);
  return covers.count > 0;
}

/** A sheet that rises from the bottom on a phone, and a centred dialog where there is room. */
export function Panel({ title, onClose, contained, alert, footer, children }: Props) {
  const { say, closeOnBack } = useSettings();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => (closeOnBack ? onBack(() => close.current()) : undefined), [closeOnBack]);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = (dialog.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
    if (contained) dialog.show();
    else dialog.showModal();
    covers.add(contained ? 0 : 1);
    (dialog.querySelector<HTMLElement>("[data-primary]") ?? dialog).focus({ preventScroll: true });
    return () => {
      covers.add(contained ? 0 : -1);
      // The opener is inert until this draw has finished.
      queueMicrotask(() => dialog.ownerDocument.activeElement === dialog.ownerDocument.body && opener?.focus());
    };
  }, [contained]);
  return (
    <dialog
      ref={ref}
      class={`f-panel ${contained ? "f-contained" : ""}`}
      aria-labelledby={id}
      tabIndex={-1}
      onClose={onClose}
      onPointerDown={(event) => event.target === ref.current && event.preventDefault()}
      onClick={(event) => event.target === ref.current && onClose()}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <div class="f-card">
        <div class="f-head">
          <h2 id={id} dir="auto">
            {title}
          </h2>
          <IconButton icon="close" label={say("ui.close")} onClick={onClose} />
        </div>
        <div class="f-body f-stack">{children}</div>
        {alert}
        {footer && <div class="f-foot">{footer}</div>}
      </div>
    </dialog>
  );
}
