import { useEffect, useEffectEvent } from "react";
import type { Utterance } from "~/gen/fallweise/exercises/v1/question_pb";
import { HearButton } from "~/shared/speech/hear";
import { useSayer } from "~/shared/speech/say";

/** What is said to the learner in a question of the course. It is spoken as it appears. */
export function PartnerLine({ utterance: { text, translation } }: { utterance: Utterance }) {
  const { say } = useSayer();
  const sayLine = useEffectEvent(() => void say([text]));
  useEffect(() => sayLine(), []);
  return (
    <div className="card flex w-fit items-center gap-1 rounded-bl-sm py-2 pr-1 pl-4">
      <div className="min-w-0">
        <p lang="de" className="font-serif text-xl">
          {text}
        </p>
        <p lang="en" className="text-sm text-muted">
          {translation}
        </p>
      </div>
      <HearButton text={text} />
    </div>
  );
}
