import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import { Taught } from "~/shared/cards/taught";
import { useTexts } from "~/shared/i18n/texts";
import { Dialog } from "~/shared/ui/dialog";
import { SceneCard } from "./scene-card";
import { cardTexts } from "./texts";

/** All that the round has taught so far, the latest first. */
export default function LookAgainDialog({ cards, onClose }: { cards: Card[]; onClose(): void }) {
  const t = useTexts(cardTexts);
  const [scene] = cards.flatMap(({ kind }) => (kind.case === "scene" ? [kind.value] : []));
  return (
    <Dialog title={t.lookAgain} onClose={onClose}>
      <div className="space-y-8">
        {scene && <SceneCard scene={scene} />}
        <Taught cards={[...cards].reverse()} />
      </div>
    </Dialog>
  );
}
