import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { type Writing, WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { client } from "~/shared/api/client";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { ConfirmButton } from "~/shared/ui/confirm-button";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import { sectionOfTask } from "./addresses";
import { Coaching } from "./coaching";
import { Editor } from "./editor";
import { SaveProblem } from "./save-problem";
import { writingTexts } from "./texts";
import { useWriting, type WritingSession } from "./use-writing";

export function WritingPage({ loaded }: { loaded: Writing }) {
  const t = useTexts(writingTexts);
  const session = useWriting(loaded);
  return (
    <WritingFrame session={session} backLabel={t.allTexts}>
      <WorkOnText session={session} />
    </WritingFrame>
  );
}

interface FrameProps {
  session: WritingSession;
  backLabel: string;
  children: ReactNode;
}

/** The title, any trouble with saving, and the way to delete it. */
export function WritingFrame({ session, backLabel, children }: FrameProps) {
  const t = useTexts(writingTexts);
  const serviceText = useServiceText();
  const navigate = useNavigate();
  const localise = useLocalise();
  const { writing, draft } = session;
  const { task } = writing;
  const title = serviceText(task?.title) || t.free;
  const section = sectionOfTask(task);

  async function deleteWriting() {
    await session.saver.save();
    await client(WritingService).deleteWriting({ id: writing.id });
    session.saver.discard();
    await navigate(localise(section), { replace: true });
  }

  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <PageMeta title={title.replaceAll("*", "")} />
      <header>
        <Link
          to={task ? `${section}?level=${Level[task.level].toLowerCase()}` : section}
          className="button button-quiet -ml-2.5"
        >
          <ArrowLeft aria-hidden size={16} />
          {backLabel}
        </Link>
        <h1 className="text-2xl sm:text-3xl">
          <RichText>{title}</RichText>
        </h1>
      </header>
      <SaveProblem session={session} />
      {children}
      {(draft.text || writing.createTime) && (
        <div className="pt-4">
          <ConfirmButton label={t.delete} title={t.delete} text={t.deleteText} onConfirm={deleteWriting} />
        </div>
      )}
    </div>
  );
}

/** The editor, and once the text is checked, the coach. */
export function WorkOnText({ session }: { session: WritingSession }) {
  const { latest } = session.writing;
  const [wantsEditor, setWantsEditor] = useState(false);
  // A sentence that is being mended makes the draft differ too, until its check is back.
  const [pendingMend, setPendingMend] = useState<string>();
  const hasUncheckedChanges = session.draft.text !== latest?.text && session.draft.text !== pendingMend;
  if (!latest || wantsEditor || hasUncheckedChanges) {
    return <Editor session={session} onTyping={() => setWantsEditor(true)} onChecked={() => setWantsEditor(false)} />;
  }
  return <Coaching session={session} latest={latest} onMend={setPendingMend} onEdit={() => setWantsEditor(true)} />;
}
