// The panels that show where a learner goes wrong: accuracy by case and gender, and forms that are mixed up.

import { Case, Gender } from "~/gen/fallweise/common/v1/language_pb";
import type { Summary_Confusion, Summary_Mastery } from "~/gen/fallweise/statistics/v1/statistics_pb";
import { colourOf } from "~/shared/grammar/colours";
import { usePercent } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { caseNames, genderNames } from "~/shared/i18n/terms";
import { useTexts } from "~/shared/i18n/texts";
import { Panel } from "~/shared/ui/panel";
import { RichText } from "~/shared/ui/rich-text";
import { homeTexts } from "./texts";

const CASES = [Case.NOMINATIVE, Case.ACCUSATIVE, Case.DATIVE, Case.GENITIVE];
const GENDERS = [Gender.MASCULINE, Gender.FEMININE, Gender.NEUTER, Gender.PLURAL];

const GOOD_SHARE = 0.8;
const FAIR_SHARE = 0.5;

/** The background for a share of right answers. */
function shadeOf(share: number): string {
  if (share >= GOOD_SHARE) return "bg-primary-soft";
  return share >= FAIR_SHARE ? "bg-caution-soft" : "bg-danger-soft";
}

export function Mastery({ cells }: { cells: Summary_Mastery[] }) {
  const t = useTexts(homeTexts);
  const cases = useTexts(caseNames);
  const genders = useTexts(genderNames);
  const percent = usePercent();
  function cell(grammaticalCase: Case, gender: Gender) {
    const mastery = cells.find((candidate) => candidate.case === grammaticalCase && candidate.gender === gender);
    const share = mastery && mastery.correctAttempts / mastery.attempts;
    return (
      <td
        key={gender}
        className={`h-11 rounded-md text-center ${share === undefined ? "bg-sunken text-muted" : shadeOf(share)}`}
      >
        <span className="block font-semibold">{percent(share)}</span>
        {mastery && `${mastery.correctAttempts}/${mastery.attempts}`}
      </td>
    );
  }
  return (
    <Panel title={t.mastery} lead={t.masteryText}>
      <table className="w-full table-fixed border-separate border-spacing-0.5 text-[0.6875rem] sm:text-xs">
        <thead>
          <tr>
            <th scope="col" className="w-[26%]">
              <span className="sr-only">{t.case}</span>
            </th>
            {GENDERS.map((gender) => (
              <th key={gender} scope="col" className={`truncate font-medium ${colourOf({ gender })}`}>
                {genders[gender]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CASES.map((grammaticalCase) => (
            <tr key={grammaticalCase}>
              <th scope="row" className={`truncate text-left font-medium ${colourOf({ case: grammaticalCase })}`}>
                {cases[grammaticalCase]}
              </th>
              {GENDERS.map((gender) => cell(grammaticalCase, gender))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

export function Confusions({ confusions }: { confusions: Summary_Confusion[] }) {
  const t = useTexts(homeTexts);
  if (confusions.length === 0) return <Panel title={t.confusions} lead={t.noConfusions} />;
  return (
    <Panel title={t.confusions}>
      <ul className="divide-y divide-line">
        {confusions.map(({ expected, given, count, ruleIds }) => {
          const query = new URLSearchParams([
            ["expected", expected],
            ["given", given],
            ...ruleIds.map((id) => ["rule", id]),
          ]);
          return (
            <li key={`${expected} ${given}`} className="flex items-center gap-3 py-1.5">
              <span className="min-w-0 flex-1">
                <RichText>{t.confused(given, expected)}</RichText>
              </span>
              <span className="text-sm text-muted">{t.times(count)}</span>
              <Link
                to={`/review?${query}`}
                aria-label={`${t.practise}: ${expected}/${given}`}
                className="button button-secondary text-sm"
              >
                {t.practise}
              </Link>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
