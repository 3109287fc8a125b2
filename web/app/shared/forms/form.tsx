import { createContext, type ReactNode, type SubmitEvent, useState } from "react";
import type { Failure } from "../api/failure";
import { useCall } from "../api/use-call";
import { Alert } from "../ui/alert";
import { useHydrated } from "../ui/use-hydrated";
import { FailureNote } from "./failure-note";
import { useFormFailureText } from "./failure-texts";
import type { Problem, Rule } from "./rules";

/** The problem of each field, by its name. */
export const Problems = createContext<Record<string, Problem | undefined>>({});

interface Props<Name extends string> {
  /** Fields are named as in the protos, so that an error from the server can name its field. */
  rules: Record<Name, Rule>;
  submitLabel: string;
  onSubmit(values: Record<Name, string>): Promise<unknown>;
  /** Words the server's refusal, above the button. */
  describeFailure?(text: string, failure: Failure): ReactNode;
  children?: ReactNode;
  /** How the button looks, where it is not the page's main action. */
  look?: "secondary" | "danger";
}

/** Its fields are uncontrolled, so what was typed survives both hydration and a failure. */
export function Form<Name extends string>({
  rules,
  submitLabel,
  onSubmit,
  describeFailure,
  children,
  look,
}: Props<Name>) {
  const [problems, setProblems] = useState<Record<string, Problem | undefined>>({});
  const { pending, failure, run } = useCall();
  const failureText = useFormFailureText();
  const hydrated = useHydrated();
  const names = Object.keys(rules) as Name[];

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const formData = new FormData(form);
    const values = Object.fromEntries(names.map((name) => [name, formData.get(name) ?? ""])) as Record<Name, string>;
    const newProblems = Object.fromEntries(names.map((name) => [name, rules[name](values[name])]));
    const hasProblem = (name: Name) => newProblems[name];
    if (!names.some(hasProblem)) {
      setProblems({});
      const refusal = await run(() => onSubmit(values));
      if (refusal?.field) newProblems[refusal.field] = refusal;
    }
    setProblems(newProblems);
    form.querySelector<HTMLElement>(`[name="${names.find(hasProblem)}"]`)?.focus();
  }

  const description = failure && describeFailure?.(failureText(failure), failure);
  const isShownAtField = names.includes(failure?.field as Name);
  const lookClass = look === "danger" ? "button-danger" : "button-secondary";
  const buttonClass = look ? `self-start ${lookClass}` : "button-primary";

  return (
    <form method="post" noValidate onSubmit={submit} className="flex flex-col gap-4">
      <Problems value={problems}>{children}</Problems>
      {description ? <Alert>{description}</Alert> : failure && !isShownAtField && <FailureNote failure={failure} />}
      <button
        type="submit"
        className={`button aria-busy:opacity-60 ${buttonClass}`}
        disabled={!hydrated}
        aria-busy={pending}
      >
        {submitLabel}
      </button>
    </form>
  );
}
