import { CheckCheck, Lock, SearchX, Sunset } from "lucide-react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { withQuery } from "~/shared/addresses";
import type { Failure } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { Notice } from "~/shared/ui/notice";
import { roundTexts } from "./texts";

/** Why there is no round to play. */
export function Obstacle({ obstacle, isReview, back }: { obstacle: Failure; isReview: boolean; back: string }) {
  const t = useTexts(roundTexts);
  const failureText = useFailureText();
  const here = useCurrentAddress();
  const why = failureText(obstacle);
  if (obstacle.reason === ErrorReason.NO_QUESTIONS) {
    return (
      <Notice
        icon={CheckCheck}
        title={isReview ? t.nothingDue : t.noQuestions}
        text={isReview ? t.nothingDueText : t.noQuestionsText}
      >
        <Link to="/home" className="button button-primary">
          {t.toHome}
        </Link>
      </Notice>
    );
  }
  if (obstacle.reason === ErrorReason.NOT_FOUND) {
    return (
      <Notice icon={SearchX} title={t.gone} text={isReview ? t.reviewRenewed : t.goneText}>
        <Link to={isReview ? here : "/library"} className="button button-primary">
          {isReview ? t.review : t.toLibrary}
        </Link>
      </Notice>
    );
  }
  const isLimit = obstacle.reason === ErrorReason.DAILY_LIMIT_REACHED;
  return (
    <Notice
      icon={isLimit ? Sunset : Lock}
      title={isLimit ? t.limit : t.premium}
      text={isLimit ? `${why} ${t.limitText}` : why}
    >
      <Link to={withQuery("/plans", { next: here })} className="button button-primary">
        {t.seePlans}
      </Link>
      <Link to={back} className="button button-secondary">
        {t.back}
      </Link>
    </Notice>
  );
}
