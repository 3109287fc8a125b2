import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { atMost } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { Dialog } from "~/shared/ui/dialog";
import { notify } from "~/shared/ui/toasts";
import { feedbackTexts } from "./feedback-texts";

const MAX_COMMENT_LENGTH = 1000;

interface Props {
  onSend(comment: string): Promise<void>;
  onClose(): void;
}

export default function ReportDialog({ onSend, onClose }: Props) {
  const t = useTexts(feedbackTexts);

  async function send({ comment }: { comment: string }) {
    await onSend(comment);
    onClose();
    notify({ text: t.reported });
  }

  return (
    <Dialog title={t.reportTitle} onClose={onClose}>
      <Form rules={{ comment: atMost(MAX_COMMENT_LENGTH) }} submitLabel={t.reportSend} onSubmit={send}>
        <Field name="comment" label={t.reportComment} hint={t.reportHint} rows={3} />
      </Form>
    </Dialog>
  );
}
