import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { defineTexts, useTexts } from "../i18n/texts";

const texts = defineTexts({ close: "Close" }, { close: "Schließen" });

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const t = useTexts(texts);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="card m-auto max-h-[92dvh] w-[min(44rem,100vw-1rem)] max-w-none text-ink backdrop:bg-[#000a]"
    >
      <header className="sticky top-0 z-10 flex items-center justify-between gap-4 border-b border-line bg-surface py-2 pr-2 pl-5">
        <h2 id={titleId} className="text-xl">
          {title}
        </h2>
        <button
          type="button"
          className="button button-quiet"
          aria-label={t.close}
          onClick={() => dialog.current?.close()}
        >
          <X aria-hidden size={20} />
        </button>
      </header>
      <div className="p-5">{children}</div>
    </dialog>
  );
}
