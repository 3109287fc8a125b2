import { useRevalidator } from "react-router";
import type { Device } from "~/gen/fallweise/identity/v1/security_pb";
import { SecurityService } from "~/gen/fallweise/identity/v1/security_pb";
import { client } from "~/shared/api/client";
import { useDate } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { announceSessionChange } from "~/shared/session-events";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { profileTexts } from "./texts";

export function Devices({ devices }: { devices: Device[] }) {
  const t = useTexts(profileTexts);
  const date = useDate();
  const { revalidate } = useRevalidator();
  /** With neither field, it ends every sign-in but this one. */
  async function endSignIns(which: { deviceId?: string; everywhere?: boolean }) {
    await client(SecurityService).endSignIns(which);
    announceSessionChange();
    await revalidate();
  }
  return (
    <Panel title={t.devices}>
      <ul className="divide-y divide-line">
        {devices.map(({ id, browser, system, current, lastUseTime }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2">
            <div className="min-w-0">
              <p className="font-medium">{[browser, system].filter(Boolean).join(" · ") || t.unknownDevice}</p>
              <p className="text-sm text-muted">{current ? t.thisDevice : t.lastUsed(date(lastUseTime))}</p>
            </div>
            <ActionButton className="button-quiet" onAct={() => endSignIns({ deviceId: id })}>
              {t.signOut}
            </ActionButton>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {devices.length > 1 && <ActionButton onAct={() => endSignIns({})}>{t.signOutOthers}</ActionButton>}
        <ActionButton onAct={() => endSignIns({ everywhere: true })}>{t.signOutAll}</ActionButton>
      </div>
    </Panel>
  );
}
