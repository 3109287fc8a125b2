import type { Cause, Reason } from "~/gen/fallweise/exercises/v1/explanation_pb";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { RichText } from "~/shared/ui/rich-text";
import { questionTexts } from "./texts";

export function Causes({ causes }: { causes: Cause[] }) {
  const t = useTexts(questionTexts);
  const serviceText = useServiceText();
  return keyed(causes).map(([key, cause]) => (
    <p key={key}>
      {cause.alternative && `${t.or} `}
      <RichText>{serviceText(cause.text)}</RichText>
    </p>
  ));
}

/** One paragraph, since the reasons build on each other. */
export function Reasons({ reasons, label }: { reasons: Reason[]; label?: string }) {
  const serviceText = useServiceText();
  if (reasons.length === 0) return null;
  return (
    <p>
      {label && <strong className="font-semibold">{label}: </strong>}
      <RichText>{reasons.map((reason) => serviceText(reason.text)).join(" ")}</RichText>
    </p>
  );
}
