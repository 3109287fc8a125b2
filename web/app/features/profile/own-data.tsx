import { useState } from "react";
import { useNavigate } from "react-router";
import { ExportFormat, ExportService } from "~/gen/fallweise/bff/v1/export_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import { client } from "~/shared/api/client";
import { download } from "~/shared/download";
import { Form } from "~/shared/forms/form";
import { useWireLocale } from "~/shared/i18n/formats";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { announceSessionChange } from "~/shared/session-events";
import { ActionButton } from "~/shared/ui/action-button";
import { Dialog } from "~/shared/ui/dialog";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { useCurrentPassword } from "./current-password";
import { profileTexts } from "./texts";

/** The panel for exporting the learner's data and deleting the account. */
export function OwnData({ profile }: { profile: Profile }) {
  const t = useTexts(profileTexts);
  const locale = useWireLocale();
  const currentPassword = useCurrentPassword(profile);
  const navigate = useNavigate();
  const localise = useLocalise();
  const hydrated = useHydrated();
  const [isDeleteDialogOpen, setIsDeleteDialogOpen] = useState(false);

  /** Collects the whole export first, so that a broken stream leaves no partial file. */
  async function exportData(format: ExportFormat, name: string) {
    const pieces: BlobPart[] = [];
    for await (const { piece } of client(ExportService).exportData({ format, locale }, { timeoutMs: 0 }))
      pieces.push(piece.slice());
    download(pieces, name);
  }

  async function deleteAccount(values: { current_password: string }) {
    await client(AccountService).deleteAccount({ currentPassword: values.current_password });
    announceSessionChange();
    await navigate(localise("/"));
    notify({ text: t.deleted });
  }

  return (
    <Panel title={t.data} lead={t.accountId(profile.id)}>
      <div className="flex flex-wrap gap-2">
        <ActionButton onAct={() => exportData(ExportFormat.JSON, "fallweise.json")}>{t.exportJson}</ActionButton>
        <ActionButton onAct={() => exportData(ExportFormat.CSV, "fallweise.csv")}>{t.exportCsv}</ActionButton>
        <button
          type="button"
          className="button button-danger"
          disabled={!hydrated}
          onClick={() => setIsDeleteDialogOpen(true)}
        >
          {t.delete}
        </button>
      </div>
      {isDeleteDialogOpen && (
        <Dialog title={t.delete} onClose={() => setIsDeleteDialogOpen(false)}>
          <Form rules={currentPassword.rules} submitLabel={t.deleteAction} look="danger" onSubmit={deleteAccount}>
            <p>{t.deleteText}</p>
            {currentPassword.field}
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
