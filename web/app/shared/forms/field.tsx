import { type InputHTMLAttributes, use, useId } from "react";
import { defineTexts, useTexts } from "../i18n/texts";
import { useFormFailureText } from "./failure-texts";
import { Problems } from "./form";

const texts = defineTexts(
  {
    required: "Required",
    weak: {
      COMMON: "It is built on a common word or password.",
      PERSONAL: "It contains your name or address.",
      REPEATED: "It repeats itself.",
      SEQUENCE: "It follows the alphabet, the numbers or the keyboard.",
      DATE: "It contains a date or a year.",
      SHORT: "It is too short or too predictable.",
    } as Record<string, string>,
  },
  {
    required: "Erforderlich",
    weak: {
      COMMON: "Es beruht auf einem häufigen Wort oder Passwort.",
      PERSONAL: "Es enthält deinen Namen oder deine E-Mail-Adresse.",
      REPEATED: "Es wiederholt sich.",
      SEQUENCE: "Es enthält eine einfache Buchstaben-, Zahlen- oder Tastenfolge.",
      DATE: "Es enthält ein Datum oder eine Jahreszahl.",
      SHORT: "Es ist zu kurz oder zu vorhersehbar.",
    },
  },
);

interface Props
  extends Pick<
    InputHTMLAttributes<HTMLInputElement | HTMLTextAreaElement>,
    "onInput" | "type" | "autoComplete" | "defaultValue" | "inputMode" | "lang"
  > {
  name: string;
  label: string;
  hint?: string;
  /** Makes it a text area. */
  rows?: number;
}

export function Field({ label, hint, rows, ...input }: Props) {
  const id = useId();
  const { required, weak } = useTexts(texts);
  const failureText = useFormFailureText();
  const problem = use(Problems)[input.name];
  const problemText = problem === "blank" ? required : problem && failureText(problem);
  const note = problemText ?? hint;
  const Control = rows ? "textarea" : "input";
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block text-sm font-medium">
        {label}
      </label>
      <Control
        id={id}
        rows={rows}
        className="control block"
        aria-invalid={!!problem}
        aria-describedby={note && `${id}-note`}
        {...input}
      />
      {note && (
        <div id={`${id}-note`} className={`mt-1 text-sm ${problem ? "font-medium text-danger" : "text-muted"}`}>
          {note}
          {problem !== "blank" && problem?.reasons && (
            <ul className="list-disc pl-5 font-normal">
              {problem.reasons.map((reason) => (
                <li key={reason}>{weak[reason]}</li>
              ))}
            </ul>
          )}
        </div>
      )}
    </div>
  );
}
