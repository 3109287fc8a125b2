import { PenLine } from "lucide-react";
import { useEffect, useState } from "react";
import { useRevalidator, useSearchParams } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type {
  ListWritingsResponse,
  ListWritingTasksResponse_Entry as TaskEntry,
} from "~/gen/fallweise/exercises/v1/writing_pb";
import { LEVELS, parseLevel, withQuery } from "~/shared/addresses";
import { useDate } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { useRootData } from "~/shared/root-data";
import { type Choice, ChoiceLinks } from "~/shared/ui/choice-links";
import { PageHeading } from "~/shared/ui/page-heading";
import { Panel } from "~/shared/ui/panel";
import { RichText } from "~/shared/ui/rich-text";
import { minutesAndSeconds } from "~/shared/voice/clock";
import { FREE, sectionOfTask, writingAddress } from "./addresses";
import { writingTexts } from "./texts";
import { sendUnsavedDrafts, type UnsavedDraft, unsavedDrafts } from "./unsaved-drafts";

const nameOf = (level: Level) => Level[level].toLowerCase();
const LEVEL_CHOICES = LEVELS.map((level): Choice => [nameOf(level), Level[level]]);

interface Props {
  entries: TaskEntry[];
  texts: ListWritingsResponse;
  ownLevel: Level;
}

export function WritingList({ entries, texts, ownLevel }: Props) {
  const t = useTexts(writingTexts);
  const [query] = useSearchParams();
  const level = parseLevel(query.get("level")) ?? ownLevel;
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <section className="flex flex-wrap items-center gap-x-4 gap-y-3 rounded-2xl bg-primary-soft px-5 py-4">
        <div className="min-w-0 flex-1 basis-56">
          <h2 className="text-xl">{t.free}</h2>
          <p className="text-sm text-muted">{t.freeLead}</p>
        </div>
        <Link to={`/writing/${FREE}`} className="button button-primary">
          <PenLine aria-hidden size={18} />
          {t.startFree}
        </Link>
      </section>
      <OwnTexts entries={entries} texts={texts} />
      <section className="space-y-4">
        <h2 className="text-2xl">{t.tasks}</h2>
        <ChoiceLinks name="level" label={t.level} choices={LEVEL_CHOICES} fallback={nameOf(ownLevel)} />
        <ul className="grid gap-3 sm:grid-cols-2">
          {entries.map((entry) => entry.task?.level === level && <TaskCard key={entry.task.id} entry={entry} />)}
        </ul>
      </section>
    </div>
  );
}

export function TaskCard({ entry: { task, writingId, checked } }: { entry: TaskEntry }) {
  const t = useTexts(writingTexts);
  const serviceText = useServiceText();
  if (!task) return null;
  return (
    <li className="card relative flex items-start justify-between gap-3 p-4 hover:border-edge">
      <div className="min-w-0">
        <h3 className="text-lg">
          <Link to={`${sectionOfTask(task)}/${task.id}`} className="after:absolute after:inset-0">
            <RichText>{serviceText(task.title)}</RichText>
          </Link>
        </h3>
        <p className="text-sm text-muted">
          {t.genres[task.genre]} ·{" "}
          {task.talk ? t.upTo(minutesAndSeconds(task.talk.speakingSeconds)) : t.range(task.minWords, task.maxWords)}
        </p>
      </div>
      {writingId && <span className={checked ? "badge" : "chip text-xs"}>{checked ? t.checked : t.draft}</span>}
    </li>
  );
}

function OwnTexts({ entries, texts: { writings, nextPageToken } }: Omit<Props, "ownLevel">) {
  const t = useTexts(writingTexts);
  const serviceText = useServiceText();
  const formatDate = useDate();
  const here = useCurrentAddress();
  const unsaved = useUnsavedDrafts();
  const titleOf = (taskId: string) =>
    serviceText(entries.find(({ task }) => task?.id === taskId)?.task?.title) || t.free;
  const rows = [
    ...unsaved.map(({ id, taskId, draft }) => ({ id, taskId, beginning: draft.text, note: t.onlyHere })),
    ...writings
      .filter((writing) => !unsaved.some(({ id }) => id === writing.id))
      .map((writing) => ({
        ...writing,
        note: `${writing.checkTime ? t.checked : t.draft} · ${formatDate(writing.createTime)}`,
      })),
  ];
  if (rows.length === 0) return null;
  return (
    <Panel title={t.yours}>
      <ul className="divide-y divide-line">
        {rows.map((row) => (
          <li key={row.id} className="py-2">
            <p className="flex flex-wrap items-baseline justify-between gap-x-4">
              <Link to={writingAddress(row.id, "createTime" in row ? undefined : row)} className="link">
                <RichText>{"isTalk" in row && row.isTalk ? t.talk : titleOf(row.taskId)}</RichText>
              </Link>
              <span className="text-sm text-muted">{row.note}</span>
            </p>
            <p lang="de" className="truncate font-serif text-muted">
              {row.beginning || t.empty}
            </p>
          </li>
        ))}
      </ul>
      {nextPageToken && (
        <Link to={withQuery(here, { page: nextPageToken })} preventScrollReset className="link text-sm">
          {t.older}
        </Link>
      )}
    </Panel>
  );
}

/** Sends the drafts that this browser still holds, and returns those that the server has not taken. */
function useUnsavedDrafts(): UnsavedDraft[] {
  const learnerId = useRootData().profile?.id ?? "";
  const { revalidate } = useRevalidator();
  const [left, setLeft] = useState<UnsavedDraft[]>([]);
  useEffect(() => {
    const waiting = unsavedDrafts(learnerId);
    if (waiting.length === 0) return;
    sendUnsavedDrafts(learnerId).then(() => {
      const stillWaiting = unsavedDrafts(learnerId);
      setLeft(stillWaiting);
      if (stillWaiting.length < waiting.length) revalidate();
    });
  }, [learnerId, revalidate]);
  return left;
}
