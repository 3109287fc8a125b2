import { defineTexts, useTexts } from "../i18n/texts";
import { Dialog } from "../ui/dialog";
import Analysis from "./analysis";

const texts = defineTexts({ title: "Analysis" }, { title: "Satzanalyse" });

export default function AnalysisDialog({ sentence, onClose }: { sentence: string; onClose(): void }) {
  const t = useTexts(texts);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Analysis text={sentence} />
    </Dialog>
  );
}
