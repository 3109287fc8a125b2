import { MessagesSquare } from "lucide-react";
import { useSearchParams } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { SayingSet } from "~/gen/fallweise/exercises/v1/saying_pb";
import type { ListWritingTasksResponse_Entry as TaskEntry } from "~/gen/fallweise/exercises/v1/writing_pb";
import { LEVEL_CHOICES, parseLevel } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { ChoiceLinks } from "~/shared/ui/choice-links";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { TaskCard } from "../writing/writing-list";
import { speakingTexts } from "./texts";

interface Props {
  sets: SayingSet[];
  talks: TaskEntry[];
  ownLevel: Level;
}

export function SpeakingList({ sets, talks, ownLevel }: Props) {
  const t = useTexts(speakingTexts);
  const [query] = useSearchParams();
  const level = parseLevel(query.get("level")) ?? ownLevel;
  const levelName = Level[level].toLowerCase();
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <ChoiceLinks name="level" label={t.level} choices={LEVEL_CHOICES} fallback={levelName} />
      <div className="mt-6 space-y-8">
        <section className="space-y-3">
          <SectionHeading title={t.sayIt} lead={t.sayItLead} />
          <SetCards sets={sets.filter((set) => !set.contrastsSounds && set.level === level)} />
          <h3 className="eyebrow pt-2 font-sans">{t.sounds}</h3>
          <SoundLinks sets={sets.filter((set) => set.contrastsSounds)} />
        </section>
        <section className="flex flex-wrap items-center gap-x-4 gap-y-3 rounded-2xl bg-primary-soft px-5 py-4">
          <div className="min-w-0 flex-1 basis-56">
            <SectionHeading title={t.replyAloud} lead={t.replyAloudLead} />
          </div>
          <Link to="/conversation" className="button button-primary">
            <MessagesSquare aria-hidden size={18} />
            {t.toConversations}
          </Link>
        </section>
        <section className="space-y-3">
          <SectionHeading title={t.talks} lead={t.talksLead} />
          <ul className="grid gap-3 sm:grid-cols-2">
            {talks.map((entry) => entry.task?.level === level && <TaskCard key={entry.task.id} entry={entry} />)}
          </ul>
        </section>
      </div>
    </div>
  );
}

function SectionHeading({ title, lead }: { title: string; lead: string }) {
  return (
    <header>
      <h2 className="text-2xl">{title}</h2>
      <p className="text-sm text-muted">{lead}</p>
    </header>
  );
}

const addressOf = (set: SayingSet) => `/speaking/say/${set.id}`;

function SetCards({ sets }: { sets: SayingSet[] }) {
  const t = useTexts(speakingTexts);
  const serviceText = useServiceText();
  return (
    <ul className="grid gap-3 sm:grid-cols-2">
      {sets.map((set) => (
        <li key={set.id} className="card relative p-4 hover:border-edge">
          <h3 className="text-lg">
            <Link to={addressOf(set)} className="covering">
              <RichText>{serviceText(set.title)}</RichText>
            </Link>
          </h3>
          <p className="text-sm text-muted">{t.sentenceCount(set.sentences.length)}</p>
        </li>
      ))}
    </ul>
  );
}

/** Sounds are worth practising at any level. */
function SoundLinks({ sets }: { sets: SayingSet[] }) {
  const serviceText = useServiceText();
  return (
    <ul className="flex flex-wrap gap-2">
      {sets.map((set) => (
        <li key={set.id}>
          <Link to={addressOf(set)} className="button button-secondary text-sm">
            <span>
              <RichText>{serviceText(set.title)}</RichText>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
