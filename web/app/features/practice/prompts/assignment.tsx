import { Check, X } from "lucide-react";
import { Fragment, useState } from "react";
import type { LetterPrompt, MatchPrompt } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useHydrated } from "~/shared/ui/use-hydrated";
import type { OpenProps } from "../question/question-card";
import { questionTexts } from "../question/texts";
import { CheckButton } from "./check-button";

const NOT_CHOSEN = -1;
/** A closed select cuts a longer option off, so that one is repeated below it. */
const MAX_VISIBLE_OPTION_LENGTH = 30;

/** The learner assigns an option to each item of a matching, or to each gap of a letter. */
export function Assignment({ prompt, verdict, pending, onAnswer }: OpenProps & { prompt: MatchPrompt | LetterPrompt }) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  const [indices, setIndices] = useState<number[]>(() =>
    Array("items" in prompt ? prompt.items.length : prompt.segments.length - 1).fill(NOT_CHOSEN),
  );
  const gradedOptions = verdict?.given.split(" | ");
  const chosenOption = (place: number) => prompt.options[indices[place] ?? NOT_CHOSEN];

  function renderSelect(place: number, label: string, className: string) {
    const picked = indices[place] ?? NOT_CHOSEN;
    // A mark shows only while the select still holds the option that was graded.
    const isRight = gradedOptions?.[place] === chosenOption(place) ? verdict?.rightParts[place] : undefined;
    return (
      <span className={`inline-flex max-w-full items-center gap-1 ${className}`}>
        <select
          aria-label={label}
          aria-invalid={isRight === false}
          value={picked}
          disabled={!hydrated}
          className="control min-w-0 py-1 text-lg"
          onChange={(event) => setIndices(indices.with(place, Number(event.target.value)))}
        >
          <option value={NOT_CHOSEN}>{t.choose}</option>
          {keyed(prompt.options).map(([index, option]) => (
            <option key={index} value={index} lang="de">
              {option}
            </option>
          ))}
        </select>
        {isRight === true && <Check role="img" aria-label={t.partRight} size={20} className="shrink-0 text-primary" />}
        {isRight === false && <X role="img" aria-label={t.partWrong} size={20} className="shrink-0 text-danger" />}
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
            {renderSelect(place, item, "w-full")}
            {(chosenOption(place)?.length ?? 0) > MAX_VISIBLE_OPTION_LENGTH && (
              <p lang="de" aria-hidden className="text-base text-muted">
                {chosenOption(place)}
              </p>
            )}
          </div>
        ))
      ) : (
        <p lang="de">
          {keyed(prompt.segments).map(([index, segment]) => (
            <Fragment key={index}>
              {index > 0 && renderSelect(index - 1, t.gapNumber(index), "my-0.5")}
              {segment}
            </Fragment>
          ))}
        </p>
      )}
      <CheckButton
        ready={!indices.includes(NOT_CHOSEN) && isNew}
        pending={pending}
        onCheck={() => onAnswer({ case: "sequence", value: { indices } })}
      />
    </div>
  );
}
