import { BookOpen } from "lucide-react";
import { useState } from "react";
import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import { Taught } from "~/shared/cards/taught";
import { useTexts } from "~/shared/i18n/texts";
import { Dialog } from "~/shared/ui/dialog";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { SceneCard } from "./scene-card";
import { cardTexts } from "./texts";

/** Opens all that the round has taught so far, the latest first. */
export function LookAgain({ cards }: { cards: Card[] }) {
  const t = useTexts(cardTexts);
  const hydrated = useHydrated();
  const [isOpen, setIsOpen] = useState(false);
  const [scene] = cards.flatMap(({ kind }) => (kind.case === "scene" ? [kind.value] : []));
  return (
    <>
      <button type="button" className="button button-quiet" disabled={!hydrated} onClick={() => setIsOpen(true)}>
        <BookOpen aria-hidden size={16} />
        {t.lookAgain}
      </button>
      {isOpen && (
        <Dialog title={t.lookAgain} onClose={() => setIsOpen(false)}>
          <div className="space-y-8">
            {scene && <SceneCard scene={scene} />}
            <Taught cards={[...cards].reverse()} />
          </div>
        </Dialog>
      )}
    </>
  );
}
