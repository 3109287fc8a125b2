// The first visit's two questions. The first answer is kept in the address, so that Back and a reload work.

import { ChevronRight } from "lucide-react";
import { useNavigate, useSearchParams } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { CourseService, UnitState } from "~/gen/fallweise/exercises/v1/course_pb";
import { Aim, LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { parseLevel, stepAddress, withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { useCall } from "~/shared/api/use-call";
import { FailureNote } from "~/shared/forms/failure-note";
import { AIMS, aimNames } from "~/shared/i18n/aims";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { shieldTap } from "~/shared/ui/tap-shield";
import { useHydrated } from "~/shared/ui/use-hydrated";

const UNSURE = "unsure";
const KNOWN_LEVELS = [Level.A2, Level.B1, Level.B2, Level.C1];
/** In exercises of about five minutes. */
const DAILY_GOALS = { [Aim.EVERYDAY]: 2, [Aim.WORK]: 3, [Aim.STUDY]: 3, [Aim.EXAM]: 5 };
const CHOICE_CLASS = "card flex w-full items-center gap-3 border-edge p-4 text-left hover:border-primary sm:px-6";

const texts = defineTexts(
  {
    question: (number: number) => `Question ${number} of 2`,
    know: "How much German do you know?",
    nothing: ["None yet", "Begin with hello and the sounds."],
    unsure: ["Some", "Twenty quick questions find your place."],
    level: "Or choose the level that you want to learn:",
    want: "What do you want German for?",
    goal: (count: number) => `Daily goal: ${count} steps, about ${count * 5} minutes`,
    change: "You can change both in your profile.",
    back: "Back",
  },
  {
    question: (number) => `Frage ${number} von 2`,
    know: "Wie viel Deutsch kannst du?",
    nothing: ["Noch keins", "Fang mit Hallo und den Lauten an."],
    unsure: ["Etwas", "Zwanzig kurze Fragen finden deinen Platz."],
    level: "Oder wähle das Niveau, das du lernen willst:",
    want: "Wofür brauchst du Deutsch?",
    goal: (count) => `Tagesziel: ${count} Schritte, etwa ${count * 5} Minuten`,
    change: "Beides kannst du im Profil ändern.",
    back: "Zurück",
  },
);

export function Welcome() {
  const t = useTexts(texts);
  const knows = useSearchParams()[0].get("knows");
  const level = parseLevel(knows);
  const hasAnswered = level !== undefined || knows === UNSURE;
  return (
    <section className="mx-auto w-full max-w-xl space-y-3">
      <div aria-live="polite" className="pb-2">
        <p className="eyebrow text-primary">{t.question(hasAnswered ? 2 : 1)}</p>
        <h2 className="text-2xl sm:text-3xl">{hasAnswered ? t.want : t.know}</h2>
      </div>
      {hasAnswered ? <AimChoice level={level} /> : <LevelChoice />}
    </section>
  );
}

function ChoiceText({ title, text }: { title?: string; text?: string }) {
  return (
    <>
      <span className="min-w-0 flex-1">
        <span className="block text-lg font-semibold">{title}</span> <span className="text-sm text-muted">{text}</span>
      </span>
      <ChevronRight aria-hidden size={20} className="shrink-0 text-primary" />
    </>
  );
}

function LevelChoice() {
  const t = useTexts(texts);
  const answer = (knows: string) => withQuery("/home", { knows: knows.toLowerCase() });
  const choices = [
    [Level[Level.A1], t.nothing],
    [UNSURE, t.unsure],
  ] as const;
  return (
    <>
      {choices.map(([knows, [title, text]]) => (
        <Link key={knows} to={answer(knows)} className={CHOICE_CLASS} onClick={shieldTap}>
          <ChoiceText title={title} text={text} />
        </Link>
      ))}
      <p className="pt-3 text-muted">{t.level}</p>
      <div className="grid grid-cols-4 gap-2">
        {KNOWN_LEVELS.map((level) => (
          <Link key={level} to={answer(Level[level])} className="button button-secondary" onClick={shieldTap}>
            {Level[level]}
          </Link>
        ))}
      </div>
    </>
  );
}

/** Without a level, the placement test follows. */
function AimChoice({ level }: { level?: Level }) {
  const t = useTexts(texts);
  const names = useTexts(aimNames);
  const navigate = useNavigate();
  const localise = useLocalise();
  const hydrated = useHydrated();
  const { pending, failure, run } = useCall();

  async function firstPage(): Promise<string> {
    if (!level) return "/placement";
    const { units } = await client(CourseService).getCourse({});
    const current = units.find((unit) => unit.state === UnitState.CURRENT);
    return current ? withQuery(stepAddress(current.nextStepId), { from: "/home" }) : "/course";
  }

  async function begin(aim: (typeof AIMS)[number]) {
    await client(LearnerService).updatePreferences({ preferences: { level, aim, dailyGoal: DAILY_GOALS[aim] } });
    await navigate(localise(await firstPage()), { replace: true });
  }

  return (
    <>
      {AIMS.map((aim) => (
        <button
          key={aim}
          type="button"
          className={`${CHOICE_CLASS} aria-busy:opacity-60`}
          disabled={!hydrated}
          aria-busy={pending}
          onClick={() => run(() => begin(aim))}
        >
          <ChoiceText title={names[aim]} text={t.goal(DAILY_GOALS[aim])} />
        </button>
      ))}
      {failure && <FailureNote failure={failure} />}
      <p className="flex items-center justify-between gap-3 text-sm text-muted">
        {t.change}
        <Link to="/home" className="button button-quiet">
          {t.back}
        </Link>
      </p>
    </>
  );
}
