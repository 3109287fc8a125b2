import { Check, X } from "lucide-react";
import { Fragment, useState } from "react";
import type { LetterPrompt, MatchPrompt } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useHydrated } from "~/shared/ui/use-hydrated";
import type { OpenProps } from "../question/question-card";
import { questionTexts } from "../question/texts";
import { CheckButton } from "./check-button";

const NONE = -1;

/** A matching, or a letter with gaps. */
export function Assignment({ prompt, verdict, pending, onAnswer }: OpenProps & { prompt: MatchPrompt | LetterPrompt }) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  const [indices, setIndices] = useState<number[]>(() =>
    Array("items" in prompt ? prompt.items.length : prompt.segments.length - 1).fill(NONE),
  );
  const given = verdict?.given.split(" | ");

  function choice(place: number, label: string, className: string) {
    const picked = indices[place] ?? NONE;
    const right = given?.[place] === prompt.options[picked] ? verdict?.rightParts[place] : undefined;
    return (
      <span className={`inline-flex max-w-full items-center gap-1 ${className}`}>
        <select
          aria-label={label}
          aria-invalid={right === false}
          value={picked}
          disabled={!hydrated}
          className="control min-w-0 py-1 text-lg"
          onChange={(event) => setIndices(indices.with(place, Number(event.target.value)))}
        >
          <option value={NONE}>{t.choose}</option>
          {keyed(prompt.options).map(([index, option]) => (
            <option key={index} value={index} lang="de">
              {option}
            </option>
          ))}
        </select>
        {right === true && <Check role="img" aria-label={t.partRight} size={20} className="shrink-0 text-primary" />}
        {right === false && <X role="img" aria-label={t.partWrong} size={20} className="shrink-0 text-danger" />}
      </span>
    );
  }

  const isNew = indices.map((index) => prompt.options[index]).join(" | ") !== verdict?.given;
  return (
    <div className="space-y-3">
      {"items" in prompt ? (
        keyed(prompt.items).map(([place, item]) => (
          <div key={place}>
            <p lang="de" className="text-lg">
              {item}
            </p>
            {choice(place, item, "w-full")}
            {/* A closed list cuts a long option off. */}
            {(prompt.options[indices[place] ?? NONE]?.length ?? 0) > 30 && (
              <p lang="de" aria-hidden className="text-base text-muted">
                {prompt.options[indices[place] ?? NONE]}
              </p>
            )}
          </div>
        ))
      ) : (
        <p lang="de">
          {keyed(prompt.segments).map(([index, segment]) => (
            <Fragment key={index}>
              {index > 0 && choice(index - 1, t.gapNumber(index), "my-0.5")}
              {segment}
            </Fragment>
          ))}
        </p>
      )}
      <CheckButton
        ready={!indices.includes(NONE) && isNew}
        pending={pending}
        onCheck={() => onAnswer({ case: "sequence", value: { indices } })}
      />
    </div>
  );
}
