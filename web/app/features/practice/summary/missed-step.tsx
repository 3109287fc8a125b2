import { Outcome } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Round_Step } from "~/gen/fallweise/exercises/v1/practice_pb";
import { Difference } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { HearButton } from "~/shared/speech/hear";
import { WordByWord } from "../prompts/word-by-word";
import { Causes, Reasons } from "../question/explanations";
import { SolvedSentence, sentenceText } from "../question/solved-sentence";
import { hasLesson, passageQuestionOf } from "../round/questions";
import { summaryTexts } from "./texts";

/** With a lower score, a dictated sentence was misheard, and explaining its endings would not help. */
const UNDERSTOOD_SHARE = 0.5;

/** A dictated sentence passes with a few mistakes, which are worth a look all the same. */
export function hasMistake({ verdicts: [firstVerdict] }: Round_Step): boolean {
  const slips = firstVerdict?.comparison?.pieces.filter(({ difference }) => difference > Difference.CAPITAL);
  return firstVerdict?.outcome !== Outcome.CORRECT || Boolean(slips?.length);
}

interface Props {
  step: Round_Step;
  onLesson(exerciseId: string): void;
}

/** An entry of the summary's list of mistakes. */
export function MissedStep({ step: { question, verdicts }, onLesson }: Props) {
  const t = useTexts(summaryTexts);
  const firstVerdict = verdicts[0];
  const lastVerdict = verdicts.at(-1);
  if (!firstVerdict || !lastVerdict?.solution) return null;
  const isMisheard = firstVerdict.comparison !== undefined && firstVerdict.comparison.score < UNDERSTOOD_SHARE;
  const passageQuestion = question && passageQuestionOf(question);
  return (
    <li className="space-y-1 p-4 text-sm">
      {passageQuestion && (
        <p lang="de" className="font-serif text-lg">
          {passageQuestion}
        </p>
      )}
      <p className="font-serif text-xl whitespace-pre-line">
        <SolvedSentence solution={lastVerdict.solution} /> <HearButton text={sentenceText(lastVerdict.solution)} />
      </p>
      {firstVerdict.comparison && firstVerdict.outcome === Outcome.CORRECT ? (
        <WordByWord comparison={firstVerdict.comparison} />
      ) : (
        <p className="text-muted">
          {firstVerdict.given ? `${t.youAnswered} ` : t.skipped}
          <s lang="de" className="font-serif text-base">
            {firstVerdict.given}
          </s>
        </p>
      )}
      {!isMisheard && (
        <>
          <Causes causes={firstVerdict.causes} />
          <Reasons reasons={lastVerdict.reasons} />
        </>
      )}
      {question && hasLesson(question) && (
        <button type="button" className="link py-1" onClick={() => onLesson(question.exerciseId)}>
          {t.lesson}
        </button>
      )}
    </li>
  );
}
