import { useRevalidator } from "react-router";
import type { ReportedQuestion } from "~/gen/fallweise/exercises/v1/moderation_pb";
import { ModerationService } from "~/gen/fallweise/exercises/v1/moderation_pb";
import { client } from "~/shared/api/client";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { RichText } from "~/shared/ui/rich-text";
import { adminTexts } from "./texts";

export function Reports({ questions }: { questions: ReportedQuestion[] }) {
  const t = useTexts(adminTexts);
  const serviceText = useServiceText();
  const { revalidate } = useRevalidator();
  const judge = (judgement: { questionId: string; withdraw: boolean }) =>
    client(ModerationService).judgeQuestion(judgement).then(revalidate);
  if (questions.length === 0) return <p className="card p-5 text-muted">{t.noReports}</p>;
  return questions.map(({ questionId, question, solution, reportCount, comments, withdrawn }) => {
    const prompt = question?.prompt.value;
    return (
      <Panel as="article" key={questionId} title={questionId} lead={withdrawn ? t.withdrawn : t.reported(reportCount)}>
        <p className="text-sm text-muted">
          <RichText>{serviceText(question?.task)}</RichText>
        </p>
        <div lang="de" className="font-serif text-lg whitespace-pre-line">
          {prompt && "segments" in prompt && <p>{prompt.segments.join("___")}</p>}
          {prompt && "options" in prompt && <p className="text-muted">{prompt.options.join(" · ")}</p>}
          <p className="font-semibold">{solution?.spans.map((span) => span.text).join("")}</p>
        </div>
        {keyed(comments).map(([key, comment]) => (
          <blockquote key={key} className="border-l-4 border-line pl-3 whitespace-pre-wrap">
            {comment}
          </blockquote>
        ))}
        <div className="flex flex-wrap gap-2 text-sm">
          {/* A question on a learner's own material is asked of nobody else. */}
          {!withdrawn && question?.exerciseId && (
            <ActionButton onAct={() => judge({ questionId, withdraw: true })}>{t.withdraw}</ActionButton>
          )}
          <ActionButton onAct={() => judge({ questionId, withdraw: false })}>
            {withdrawn ? t.restore : t.dismiss}
          </ActionButton>
        </div>
      </Panel>
    );
  });
}
