import { useState } from "react";
import type { Delivery, Recognition } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import type { Writing } from "~/gen/fallweise/exercises/v1/writing_pb";
import { failureOf } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { Link } from "~/shared/i18n/link";
import { useLocale } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { useFailureToast } from "~/shared/ui/failure-toast";
import { Panel } from "~/shared/ui/panel";
import { minutesAndSeconds } from "~/shared/voice/clock";
import { newWritingAddress } from "../writing/addresses";
import { TaskBrief } from "../writing/task-brief";
import { useWriting } from "../writing/use-writing";
import { WorkOnText, WritingFrame } from "../writing/writing-page";
import { TalkRecorder } from "./talk-recorder";
import { speakingTexts } from "./texts";
import { useObjectUrl } from "./use-object-url";

/** In a shorter talk, the pace says nothing. */
const MIN_MS_FOR_PACE = 5000;

/** A talk is recorded, and its transcript then goes to the writing coach. */
export function TalkPage({ loaded }: { loaded: Writing }) {
  const t = useTexts(speakingTexts);
  const showFailure = useFailureToast(useFailureText());
  const session = useWriting(loaded);
  const { task, delivery, first } = session.writing;
  const [isTyping, setIsTyping] = useState(false);
  const [recording, setRecording] = useState<Blob>();
  const recordingUrl = useObjectUrl(recording);
  const hasBegun = session.draft.text !== "" || first !== undefined;
  // Emptying the field must not bring the recorder back.
  if (hasBegun && !isTyping) setIsTyping(true);

  function onHeard(recognition: Recognition, heard: Blob) {
    setRecording(heard);
    session.takeTranscript(recognition.text, recognition.delivery).catch((error) => showFailure(failureOf(error)));
    window.scrollTo(0, 0);
  }

  return (
    <WritingFrame session={session} backLabel={t.back}>
      {task?.talk && !isTyping ? (
        <>
          <TaskBrief task={task} session={session} />
          <TalkRecorder talk={task.talk} onHeard={onHeard} onType={() => setIsTyping(true)} />
        </>
      ) : (
        <>
          {delivery && <DeliveryPanel delivery={delivery} recordingUrl={recordingUrl} />}
          {delivery && (
            <p role="note" className="rounded-xl bg-sunken px-4 py-3 text-sm">
              {!first && <strong className="font-semibold">{t.mendLead} </strong>}
              {t.endingsNote}
            </p>
          )}
          <WorkOnText session={session} />
          {task && !first && (
            <Link to={newWritingAddress(task)} className="button button-secondary">
              {t.recordAnew}
            </Link>
          )}
        </>
      )}
    </WritingFrame>
  );
}

function DeliveryPanel({ delivery, recordingUrl }: { delivery: Delivery; recordingUrl?: string }) {
  const t = useTexts(speakingTexts);
  const locale = useLocale();
  const { lengthMs, wordCount, pauseCount, longestPauseMs } = delivery;
  const longest = (longestPauseMs / 1000).toLocaleString(locale, { maximumFractionDigits: 1 });
  const figures = [
    [t.length, minutesAndSeconds(Math.round(lengthMs / 1000))],
    [t.pace, lengthMs >= MIN_MS_FOR_PACE ? Math.round((60_000 * wordCount) / lengthMs) : "–"],
    [t.pauses, pauseCount],
    [t.longest, pauseCount > 0 ? t.seconds(longest) : "–"],
  ];
  return (
    <Panel title={t.delivery}>
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="font-serif text-2xl font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-xs text-muted">{t.deliveryNote}</p>
      {recordingUrl && (
        <figure className="space-y-1">
          {/* biome-ignore lint/a11y/useMediaCaption: its transcript is below. */}
          <audio controls src={recordingUrl} className="w-full" />
          <figcaption className="text-xs text-muted">{t.yourRecording}</figcaption>
        </figure>
      )}
    </Panel>
  );
}
