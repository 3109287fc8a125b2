import { useState } from "react";
import { PublicLessonService } from "~/gen/fallweise/exercises/v1/public_lesson_pb";
import type { Question, Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { client } from "~/shared/api/client";
import { useTexts } from "~/shared/i18n/texts";
import type { AnswerValue } from "~/shared/turns/waiting";
import { extrasOf } from "../prompts/extras";
import { QuestionCard } from "../question/question-card";
import { lessonTexts } from "./texts";

/** A question on the section just read. Nothing is stored. */
export function Trial({ exerciseId, section, question }: { exerciseId: string; section: number; question: Question }) {
  const t = useTexts(lessonTexts);
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  async function onAnswer(value: AnswerValue) {
    const turn = { exerciseId, section, tryNumber: verdicts.length + 1 };
    const { verdict } = await client(PublicLessonService).answerTrial({ ...turn, answer: { value } });
    if (verdict) setVerdicts([...verdicts, verdict]);
  }
  return (
    <div className="space-y-2 pt-2">
      <p className="eyebrow text-primary">{t.trial}</p>
      <QuestionCard
        {...{ question, verdicts, onAnswer }}
        {...extrasOf(question)}
        typing={false}
        takesFocus={false}
        prose
      />
    </div>
  );
}
