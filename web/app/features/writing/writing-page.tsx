import { ArrowLeft } from "lucide-react";
import { useState } from "react";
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
import { Coaching } from "./coaching";
import { Editor } from "./editor";
import { SaveProblem } from "./save-problem";
import { writingTexts } from "./texts";
import { useWriting } from "./use-writing";

export function WritingPage({ loaded }: { loaded: Writing }) {
  const t = useTexts(writingTexts);
  const serviceText = useServiceText();
  const navigate = useNavigate();
  const localise = useLocalise();
  const session = useWriting(loaded);
  const { writing, draft } = session;
  const { task, latest } = writing;
  const [wantsEditor, setWantsEditor] = useState(false);
  // A sentence that is being mended makes the draft differ too, until its check is back.
  const [pendingMend, setPendingMend] = useState<string>();
  const hasUncheckedChanges = draft.text !== latest?.text && draft.text !== pendingMend;
  const title = serviceText(task?.title) || t.free;

  async function deleteWriting() {
    await session.saver.save();
    await client(WritingService).deleteWriting({ id: writing.id });
    session.saver.discard();
    await navigate(localise("/writing"), { replace: true });
  }

  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <PageMeta title={title.replaceAll("*", "")} />
      <header>
        <Link
          to={task ? `/writing?level=${Level[task.level].toLowerCase()}` : "/writing"}
          className="button button-quiet -ml-2.5"
        >
          <ArrowLeft aria-hidden size={16} />
          {t.allTexts}
        </Link>
        <h1 className="text-2xl sm:text-3xl">
          <RichText>{title}</RichText>
        </h1>
      </header>
      <SaveProblem session={session} />
      {!latest || wantsEditor || hasUncheckedChanges ? (
        <Editor session={session} onTyping={() => setWantsEditor(true)} onChecked={() => setWantsEditor(false)} />
      ) : (
        <Coaching session={session} latest={latest} onMend={setPendingMend} onEdit={() => setWantsEditor(true)} />
      )}
      {(draft.text || writing.createTime) && (
        <div className="pt-4">
          <ConfirmButton label={t.delete} title={t.delete} text={t.deleteText} onConfirm={deleteWriting} />
        </div>
      )}
    </div>
  );
}
