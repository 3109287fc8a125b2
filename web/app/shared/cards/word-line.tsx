// A word or a sentence as lists show it: the German, its English, and its sound.

import type { ReactNode } from "react";
import { Gender } from "~/gen/fallweise/common/v1/language_pb";
import { colourOf } from "../grammar/colours";
import { genderNames } from "../i18n/terms";
import { useTexts } from "../i18n/texts";
import { Hearable, HearButton } from "../speech/hear";

/** A noun's article has its gender's colour. */
export function Headword({ german, gender }: { german: string; gender?: Gender }) {
  const [, article = "", rest = german] = (gender ? /^(der |die |das )(.*)/.exec(german) : null) ?? [];
  return (
    <span lang="de" className="font-serif font-semibold">
      <span className={colourOf({ gender })}>{article}</span>
      {rest}
    </span>
  );
}

interface Props {
  german: string;
  meaning: string;
  gender?: Gender;
  /** At the end of the row. */
  children?: ReactNode;
}

export function WordLine({ german, meaning, gender, children }: Props) {
  return (
    <li className="flex items-center gap-1 py-1.5 pr-2 pl-1.5">
      <HearButton text={german} />
      <p className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
        <span className="min-w-0 text-lg">
          <Headword german={german} gender={gender} />
        </span>
        <span className="min-w-0 text-muted">{meaning}</span>
      </p>
      {children}
    </li>
  );
}

export function ExampleLine({ german, english }: { german: string; english: string }) {
  return (
    <div className="flex items-center gap-1 rounded-xl bg-sunken py-2 pr-1 pl-4 text-left">
      <div className="min-w-0 flex-1">
        <p lang="de" className="font-serif text-xl">
          {german}
        </p>
        <p lang="en" className="text-sm text-muted empty:hidden">
          {english}
        </p>
      </div>
      <HearButton text={german} />
    </div>
  );
}

/** A noun's plural, or the forms of a verb or an adjective from which the others follow. */
export function PrincipalForms({
  forms,
  isNoun,
  className = "",
}: {
  forms: string[];
  isNoun: boolean;
  className?: string;
}) {
  const plural = useTexts(genderNames)[Gender.PLURAL];
  return (
    forms.length > 0 && (
      <p className={`flex flex-wrap items-baseline gap-x-3 ${className}`}>
        {isNoun && <span className="text-sm text-muted">{plural}:</span>}
        {forms.map((form) => (
          <span key={form} lang="de" className="font-serif text-lg">
            <Hearable text={form} />
          </span>
        ))}
      </p>
    )
  );
}
