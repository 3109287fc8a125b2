import { BookOpen } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import { useTexts } from "~/shared/i18n/texts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { cardTexts } from "./texts";

const loadDialog = () => import("./look-again-dialog");
const LookAgainDialog = lazy(loadDialog);

export function LookAgain({ cards }: { cards: Card[] }) {
  const t = useTexts(cardTexts);
  const hydrated = useHydrated();
  const [isOpen, setIsOpen] = useState(false);
  // Fetched early, since a deployment removes this build's scripts.
  useEffect(() => void loadDialog().catch(() => undefined), []);
  return (
    <>
      <button type="button" className="button button-quiet" disabled={!hydrated} onClick={() => setIsOpen(true)}>
        <BookOpen aria-hidden size={16} />
        {t.lookAgain}
      </button>
      <Suspense>{isOpen && <LookAgainDialog cards={cards} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
