import { BellOff } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { ReminderService } from "~/gen/fallweise/identity/v1/reminder_pb";
import { client } from "~/shared/api/client";
import { useCall } from "~/shared/api/use-call";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { Link } from "~/shared/i18n/link";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { Notice } from "~/shared/ui/notice";
import { PageMeta } from "~/shared/ui/page-meta";

const texts = defineTexts(
  {
    title: "Daily reminder",
    stopping: "Turning it off …",
    stopped: "You will get no more reminders. You can turn them on again in your profile.",
    unknown: "This link is incomplete, or its account is gone. You can also turn reminders off in your profile.",
    tryAgain: "Try again",
    profile: "Go to the profile",
  },
  {
    title: "Tägliche Erinnerung",
    stopping: "Wird ausgeschaltet …",
    stopped: "Du bekommst keine Erinnerungen mehr. Im Profil kannst du sie wieder einschalten.",
    unknown:
      "Dieser Link ist unvollständig, oder das Konto gibt es nicht mehr. Du kannst Erinnerungen auch im Profil ausschalten.",
    tryAgain: "Noch einmal versuchen",
    profile: "Zum Profil",
  },
);

const BAD_LINK = [ErrorReason.LINK_INVALID, ErrorReason.FIELD_REQUIRED, ErrorReason.FIELD_TOO_LONG];

/** The page's script does it, so that a mail scanner which only fetches the link changes nothing. */
export function Unsubscribe() {
  const t = useTexts(texts);
  const failureText = useFailureText();
  const token = useSearchParams()[0].get("token") ?? "";
  const { failure, run } = useCall();
  const [isStopped, setIsStopped] = useState(false);
  const stop = () =>
    run(() =>
      client(ReminderService)
        .stopReminder({ token })
        .then(() => setIsStopped(true)),
    );
  const stopOnArrival = useEffectEvent(stop);
  useEffect(() => void stopOnArrival(), []);
  const isBadLink = failure && BAD_LINK.includes(failure.reason);
  const problem = failure && (isBadLink ? t.unknown : failureText(failure));
  return (
    <Notice
      icon={BellOff}
      title={t.title}
      text={<p role="status">{problem ?? (isStopped ? t.stopped : t.stopping)}</p>}
    >
      <PageMeta title={t.title} />
      {failure && !isBadLink && (
        <button type="button" className="button button-primary" onClick={stop}>
          {t.tryAgain}
        </button>
      )}
      <Link to="/profile" className="button button-secondary">
        {t.profile}
      </Link>
    </Notice>
  );
}
