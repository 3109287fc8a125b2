import { BookA, BookText, Headphones, MessagesSquare, Mic, RefreshCw, Shapes } from "lucide-react";
import { Link } from "~/shared/i18n/link";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { PageHeading } from "~/shared/ui/page-heading";

const texts = defineTexts(
  {
    title: "Practice",
    lead: "Choose for yourself what to work on.",
    waiting: (count: number) => `${count} waiting`,
    review: ["Review", "What you missed, and what is due, in fresh sentences."],
    words: ["Words", "The dictionary, and the words that you have saved."],
    grammar: ["Grammar", "Lessons and drills, with the reason for every answer."],
    reading: ["Reading", "Texts with questions. Tap any word for its meaning."],
    listening: ["Listening", "Recordings with questions, and dictations."],
    speaking: ["Speaking", "Say sentences, train sounds, and give short talks."],
    conversation: ["Conversation", "Role-plays in which your replies decide."],
  },
  {
    title: "Üben",
    lead: "Wähle selbst, woran du arbeiten willst.",
    waiting: (count) => `${count} offen`,
    review: ["Wiederholen", "Deine Fehler und alles, was fällig ist, in neuen Sätzen."],
    words: ["Wörter", "Das Wörterbuch und deine gespeicherten Wörter."],
    grammar: ["Grammatik", "Lektionen und Übungen, mit dem Grund für jede Antwort."],
    reading: ["Lesen", "Texte mit Fragen. Tippe auf ein Wort, um die Bedeutung zu sehen."],
    listening: ["Hören", "Hörtexte mit Fragen und Diktate."],
    speaking: ["Sprechen", "Sprich Sätze nach, übe Laute und halte kurze Vorträge."],
    conversation: ["Gespräche", "Rollenspiele, in denen deine Antworten entscheiden."],
  },
);

const SECTIONS = [
  ["review", RefreshCw],
  ["words", BookA],
  ["grammar", Shapes],
  ["reading", BookText],
  ["listening", Headphones],
  ["speaking", Mic],
  ["conversation", MessagesSquare],
] as const;

export function PracticeHub({ waiting }: { waiting: Partial<Record<string, number>> }) {
  const t = useTexts(texts);
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4">
        {SECTIONS.map(([name, Icon]) => {
          const [title, text] = t[name];
          const count = waiting[name] ?? 0;
          return (
            <li key={name} className="card relative flex items-center gap-4 p-4 hover:border-primary sm:p-6">
              <span className="disc size-12 bg-primary-soft text-primary">
                <Icon aria-hidden size={22} />
              </span>
              <div className="min-w-0">
                <h2 className="flex flex-wrap items-center gap-x-2 text-xl">
                  <Link to={`/${name}`} className="covering">
                    {title}
                  </Link>
                  {count > 0 && <span className="badge font-sans tracking-normal">{t.waiting(count)}</span>}
                </h2>
                <p className="text-sm text-muted">{text}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
