import { useState } from "react";
import type { Question, Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { useCall } from "~/shared/api/use-call";
import { useFailureText } from "~/shared/i18n/failure-texts";
import type { AnswerValue } from "~/shared/turns/waiting";
import { Alert } from "~/shared/ui/alert";
import { QuestionCard } from "./question/question-card";

/** Loaded with the first answer, to keep the landing page light. */
async function loadDemoClient() {
  const [{ client }, { DemoService }] = await Promise.all([
    import("~/shared/api/client"),
    import("~/gen/fallweise/exercises/v1/practice_pb"),
  ]);
  return client(DemoService);
}

/** Real questions for a visitor, graded by the real engine. */
export function Demo({ first }: { first: Question }) {
  const [{ number, question, verdicts }, setState] = useState({
    number: 0,
    question: first,
    verdicts: [] as Verdict[],
  });
  const { failure, run } = useCall();
  const failureText = useFailureText();

  async function onAnswer(value: AnswerValue) {
    const demoClient = await loadDemoClient();
    const { verdict } = await demoClient.answerDemoQuestion({
      number,
      tryNumber: verdicts.length + 1,
      answer: { value },
    });
    if (verdict) setState({ number, question, verdicts: [...verdicts, verdict] });
  }

  async function showNextQuestion() {
    const demoClient = await loadDemoClient();
    const reply = await demoClient.getDemoQuestion({ number: number + 1 });
    if (reply.question) setState({ number: number + 1, question: reply.question, verdicts: [] });
  }

  return (
    <div className="space-y-2">
      <QuestionCard
        key={number}
        {...{ question, verdicts, onAnswer }}
        typing={false}
        takesFocus={number > 0}
        onNext={() => run(showNextQuestion)}
      />
      {failure && <Alert>{failureText(failure)}</Alert>}
    </div>
  );
}
