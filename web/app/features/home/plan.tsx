import { ArrowRight, BookA, ChevronRight, type LucideIcon, PenLine, RefreshCw, Route, Shapes } from "lucide-react";
import type { Topic } from "~/gen/fallweise/common/v1/language_pb";
import type { Overview } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { addressOf, exerciseAddress, stepAddress, topicAddress, withQuery } from "~/shared/addresses";
import { nextStepOf, STEP_ICONS, stepKindNames } from "~/shared/course/steps";
import { Link } from "~/shared/i18n/link";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { Meter } from "~/shared/ui/meter";
import { RichText } from "~/shared/ui/rich-text";
import { TopicArt } from "~/shared/ui/topic-art";
import { planOf, type Task } from "./plan-order";
import { homeTexts } from "./texts";

interface Item {
  icon: LucideIcon;
  eyebrow: string;
  title: string;
  text: string;
  to: string;
  isStarted?: boolean;
  topic?: Topic;
  progress?: { value: number; max: number; label: string };
  /** The lesson to read before it. */
  lesson?: string;
}

function useItems({
  currentUnit,
  next,
  pathStep,
  level,
  dueCount,
  waitingWordCount,
}: Overview): Record<Task, Item | undefined> {
  const t = useTexts(homeTexts);
  const kinds = useTexts(stepKindNames);
  const topics = useTexts(topicNames);
  const serviceText = useServiceText();

  function course(): Item | undefined {
    const step = currentUnit && nextStepOf(currentUnit);
    if (!step) return undefined;
    const { number, goal, topic, steps } = currentUnit;
    const finished = steps.indexOf(step);
    return {
      icon: STEP_ICONS[step.kind],
      eyebrow: t.unit(number),
      title: serviceText(goal),
      text: `${kinds[step.kind]}: ${serviceText(step.title)}`,
      to: withQuery(stepAddress(step.exerciseId), { from: "/home" }),
      isStarted: step.begun,
      topic,
      progress: { value: finished, max: steps.length, label: t.stepOf(finished + 1, steps.length) },
    };
  }

  function drill(): Item | undefined {
    if (!next?.exercise) return undefined;
    const { exercise, topic, position } = next;
    const to = exercise.topics.length ? exerciseAddress(exercise.id, topic) : addressOf({ ...exercise, topic });
    const isStarted = position > 0;
    const progress = {
      value: position,
      max: exercise.questionCount,
      label: t.questionOf(position + 1, exercise.questionCount),
    };
    const lesson = withQuery(`/grammar/${exercise.id}/tutorial`, { next: isStarted ? to : undefined });
    return {
      icon: Shapes,
      eyebrow: isStarted ? t.unfinished : serviceText(exercise.type?.name),
      title: serviceText(exercise.title),
      text: serviceText(exercise.description),
      to,
      isStarted,
      progress: isStarted ? progress : undefined,
      lesson: exercise.topic ? undefined : lesson,
    };
  }

  return {
    course: course(),
    drill: drill(),
    path: pathStep && {
      icon: Route,
      eyebrow: t.onPath(topics[pathStep.topic]),
      title: serviceText(pathStep.title),
      text: serviceText(pathStep.description),
      to: withQuery(addressOf(pathStep), { from: topicAddress(pathStep.topic, level) }),
      topic: pathStep.topic,
    },
    review: { icon: RefreshCw, eyebrow: t.due(dueCount), title: t.review, text: t.reviewText, to: "/review" },
    words: {
      icon: BookA,
      eyebrow: t.wordsWaiting(waitingWordCount),
      title: t.words,
      text: t.wordsText,
      to: "/review/words?from=/home",
    },
    writing: { icon: PenLine, eyebrow: t.forExam, title: t.write, text: t.writeText, to: "/writing" },
  };
}

/** One thing to do now, and a short list of what comes after it. */
export function Plan({ overview, completedToday }: { overview: Overview; completedToday: number }) {
  const t = useTexts(homeTexts);
  const items = useItems(overview);
  const [first, ...later] = planOf(overview, completedToday).flatMap((task) => items[task] ?? []);
  return (
    <section aria-label={t.plan} className="min-w-0 space-y-3">
      {first && <FirstItem item={first} />}
      {later.length > 0 && (
        <ul aria-label={t.later} className="card divide-y divide-line">
          {later.map(({ icon: Icon, eyebrow, title, to }) => (
            <li key={to} className="row">
              <span className="disc bg-primary-soft text-primary">
                <Icon aria-hidden size={18} />
              </span>
              <div className="min-w-0 flex-1">
                <Link to={to} className="covering font-semibold">
                  <RichText>{title}</RichText>
                </Link>
                <p className="text-sm text-muted">{eyebrow}</p>
              </div>
              <ChevronRight aria-hidden size={18} className="shrink-0 text-muted" />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function FirstItem({
  item: { icon: Icon, eyebrow, title, text, to, isStarted, topic, progress, lesson },
}: {
  item: Item;
}) {
  const t = useTexts(homeTexts);
  return (
    <div className="card space-y-4 p-5 shadow-sm sm:p-7">
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="eyebrow text-primary">{eyebrow}</p>
          <h2 className="text-2xl sm:text-3xl">
            <RichText>{title}</RichText>
          </h2>
        </div>
        {topic ? <TopicArt topic={topic} className="w-24 sm:w-40" /> : null}
      </div>
      <p className="flex gap-2 text-muted">
        <Icon aria-hidden size={18} className="mt-0.5 shrink-0 text-primary" />
        <span>
          <RichText>{text}</RichText>
        </span>
      </p>
      {progress && (
        <div className="flex items-center gap-3 text-sm whitespace-nowrap text-muted">
          <Meter {...progress} />
          <p>{progress.label}</p>
        </div>
      )}
      <Link to={to} className="button button-primary button-large">
        {isStarted ? t.resume : t.start}
        <ArrowRight aria-hidden size={18} />
      </Link>
      {lesson && (
        <Link to={lesson} className="link block text-center text-sm">
          {t.lessonFirst}
        </Link>
      )}
    </div>
  );
}
