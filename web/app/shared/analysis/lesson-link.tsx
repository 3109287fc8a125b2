import { useEffect, useState } from "react";
import { LessonService } from "~/gen/fallweise/exercises/v1/lesson_pb";
import { withQuery } from "../addresses";
import { client } from "../api/client";
import { Link } from "../i18n/link";
import { useTexts } from "../i18n/texts";
import { useCurrentAddress } from "../return-paths";
import { analysisTexts } from "./texts";

/** Leads to the lesson that teaches a rule. The analysis is whole without it, so a failed look-up shows nothing. */
export function LessonLink({ ruleId }: { ruleId: string }) {
  const t = useTexts(analysisTexts);
  const here = useCurrentAddress();
  const [exerciseId, setExerciseId] = useState("");

  useEffect(() => {
    const lookUp = new AbortController();
    client(LessonService)
      .findLesson({ ruleId }, { signal: lookUp.signal })
      .then((found) => setExerciseId(found.exerciseId))
      .catch(() => undefined);
    return () => lookUp.abort();
  }, [ruleId]);

  // The line keeps its height meanwhile, so that nothing below it moves.
  return (
    <p className="min-h-6">
      {exerciseId && (
        <Link to={withQuery(`/grammar/${exerciseId}/tutorial`, { from: here })} className="link text-sm">
          {t.lesson}
        </Link>
      )}
    </p>
  );
}
