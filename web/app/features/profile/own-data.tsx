import { useState } from "react";
import { useNavigate } from "react-router";
import { ExportFormat, ExportService } from "~/gen/fallweise/bff/v1/export_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import { client } from "~/shared/api/client";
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

export function OwnData({ profile }: { profile: Profile }) {
  const t = useTexts(profileTexts);
  const locale = useWireLocale();
  const proof = useCurrentPassword(profile);
  const navigate = useNavigate();
  const localise = useLocalise();
  const hydrated = useHydrated();
  const [deleting, setDeleting] = useState(false);

  /** Saved only once it is whole. */
  async function download(format: ExportFormat, name: string) {
    const pieces: BlobPart[] = [];
    for await (const { piece } of client(ExportService).exportData({ format, locale }, { timeoutMs: 0 }))
      pieces.push(piece.slice());
    const href = URL.createObjectURL(new Blob(pieces));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function erase(values: { current_password: string }) {
    await client(AccountService).deleteAccount({ currentPassword: values.current_password });
    announceSessionChange();
    await navigate(localise("/"));
    notify({ text: t.deleted });
  }

  return (
    <Panel title={t.data}>
      <div className="flex flex-wrap gap-2">
        <ActionButton onAct={() => download(ExportFormat.JSON, "fallweise.json")}>{t.exportJson}</ActionButton>
        <ActionButton onAct={() => download(ExportFormat.CSV, "fallweise.csv")}>{t.exportCsv}</ActionButton>
        <button type="button" className="button button-danger" disabled={!hydrated} onClick={() => setDeleting(true)}>
          {t.delete}
        </button>
      </div>
      {deleting && (
        <Dialog title={t.delete} onClose={() => setDeleting(false)}>
          <Form rules={proof.rules} submitLabel={t.deleteAction} look="danger" onSubmit={erase}>
            <p>{t.deleteText}</p>
            {proof.field}
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
