import { Case, Gender } from "~/gen/fallweise/common/v1/language_pb";
import { caseNames, genderNames } from "../i18n/terms";
import { useTexts } from "../i18n/texts";

const CASE_COLOURS: Record<Case, string> = {
  [Case.UNSPECIFIED]: "",
  [Case.NOMINATIVE]: "text-nominative",
  [Case.ACCUSATIVE]: "text-accusative",
  [Case.DATIVE]: "text-dative",
  [Case.GENITIVE]: "text-genitive",
};

const GENDER_COLOURS: Record<Gender, string> = {
  [Gender.UNSPECIFIED]: "",
  [Gender.MASCULINE]: "text-masculine",
  [Gender.FEMININE]: "text-feminine",
  [Gender.NEUTER]: "text-neuter",
  [Gender.PLURAL]: "text-plural",
};

export interface Inflected {
  case: Case;
  gender: Gender;
}

/** The case's colour, or else the gender's; empty if it has neither. */
export function colourOf(about: Partial<Inflected> | undefined): string {
  return CASE_COLOURS[about?.case ?? Case.UNSPECIFIED] || GENDER_COLOURS[about?.gender ?? Gender.UNSPECIFIED];
}

/** Names case and gender in their colours, so that colour is never the only signal. */
export function InflectionChips({ about }: { about: Inflected }) {
  const caseName = useTexts(caseNames)[about.case];
  const genderName = useTexts(genderNames)[about.gender];
  return (
    <>
      {caseName && <span className={`chip font-medium ${CASE_COLOURS[about.case]}`}>{caseName}</span>}
      {genderName && <span className={`chip font-medium ${GENDER_COLOURS[about.gender]}`}>{genderName}</span>}
    </>
  );
}
