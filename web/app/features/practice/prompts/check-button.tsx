import { useTexts } from "~/shared/i18n/texts";
import { questionTexts } from "../question/texts";

export function CheckButton({ ready, pending, onCheck }: { ready: boolean; pending: boolean; onCheck(): void }) {
  const t = useTexts(questionTexts);
  return (
    <button
      type="button"
      data-check
      data-moves-on
      className="button button-primary button-large font-sans aria-busy:opacity-60 aria-disabled:opacity-50"
      // Not `disabled`, which would drop the focus as a wrong answer comes back.
      aria-disabled={!ready}
      aria-busy={pending}
      onClick={() => ready && onCheck()}
    >
      {t.check}
    </button>
  );
}
