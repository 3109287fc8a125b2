import { useEffect, useState } from "react";
import { CatalogueService, type GetLessonResponse } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { Alert } from "~/shared/ui/alert";
import { Dialog } from "~/shared/ui/dialog";
import { LessonSections } from "./lesson-sections";
import { lessonTexts } from "./texts";

interface Props {
  exerciseId: string;
  /** The guided questions then lead back to the round, and not to a new one. */
  isInRound?: boolean;
  /** Where the exercise is played with its topic, for a lesson that is opened outside it. */
  exerciseAddress?: string;
  onClose(): void;
}

/** Shows a lesson without leaving the round or its summary. */
export default function LessonDialog({ exerciseId, isInRound, exerciseAddress, onClose }: Props) {
  const t = useTexts(lessonTexts);
  const failureText = useFailureText();
  const here = useCurrentAddress();
  const guidedAddress = withQuery(
    `/grammar/${exerciseId}/tutorial/questions`,
    isInRound ? { next: here } : { from: here, next: exerciseAddress },
  );
  const [result, setResult] = useState<GetLessonResponse | Failure>();
  useEffect(() => {
    client(CatalogueService).getLesson({ exerciseId }).catch(failureOf).then(setResult);
  }, [exerciseId]);
  return (
    <Dialog title={t.lesson} onClose={onClose}>
      {!result ? (
        <p className="text-muted">{t.loading}</p>
      ) : "reason" in result ? (
        <Alert>{failureText(result)}</Alert>
      ) : (
        <>
          {result.lesson && <LessonSections lesson={result.lesson} heading="h3" />}
          <Link to={guidedAddress} className="button button-secondary" onClick={onClose}>
            {t.guided}
          </Link>
        </>
      )}
    </Dialog>
  );
}
