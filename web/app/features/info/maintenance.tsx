import { CircleCheck, Wrench } from "lucide-react";
import { useEffect } from "react";
import { useRevalidator } from "react-router";
import { Link } from "~/shared/i18n/link";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { useNext } from "~/shared/return-paths";
import { useRootData } from "~/shared/root-data";
import { Notice } from "~/shared/ui/notice";
import { PageMeta } from "~/shared/ui/page-meta";

const CHECK_INTERVAL_MS = 10_000;

const texts = defineTexts(
  {
    title: "Maintenance",
    text: "We are working on Fallweise and will be back soon. Your progress is safe.",
    retry: "Try again",
    over: "Fallweise is running",
    overText: "There is no maintenance right now.",
    goOn: "Continue",
  },
  {
    title: "Wartung",
    text: "Wir arbeiten gerade an Fallweise und sind bald zurück. Dein Fortschritt ist gespeichert.",
    retry: "Noch einmal versuchen",
    over: "Fallweise läuft",
    overText: "Gerade finden keine Wartungsarbeiten statt.",
    goOn: "Weiter",
  },
);

export function Maintenance({ isOn }: { isOn: boolean }) {
  const t = useTexts(texts);
  const { revalidate } = useRevalidator();
  const next = useNext();
  const startPage = useRootData().profile ? "/home" : "/";
  useEffect(() => {
    const timer = isOn ? setInterval(revalidate, CHECK_INTERVAL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOn, revalidate]);
  return (
    <Notice icon={isOn ? Wrench : CircleCheck} title={isOn ? t.title : t.over} text={isOn ? t.text : t.overText}>
      <PageMeta title={t.title} />
      <Link to={next ?? startPage} className="button button-primary">
        {isOn ? t.retry : t.goOn}
      </Link>
    </Notice>
  );
}
