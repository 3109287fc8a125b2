import { useTexts } from "~/shared/i18n/texts";
import { promptTexts } from "./texts";

/** Quotes the sentences of a text that hold the answer. */
export function Evidence({ sentences }: { sentences: string[] }) {
  const t = useTexts(promptTexts);
  return (
    <figure className="border-l-4 border-caution pl-3">
      <figcaption className="eyebrow">{t.evidence}</figcaption>
      <blockquote lang="de" className="font-serif">
        {sentences.join(" … ")}
      </blockquote>
    </figure>
  );
}
