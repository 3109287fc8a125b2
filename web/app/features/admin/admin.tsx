import { useRevalidator, useSearchParams } from "react-router";
import type { GetLearnerPlanResponse } from "~/gen/fallweise/billing/v1/plan_pb";
import type { ReportedQuestion } from "~/gen/fallweise/exercises/v1/moderation_pb";
import type { FindingReport } from "~/gen/fallweise/exercises/v1/writing_pb";
import type { User } from "~/gen/fallweise/identity/v1/admin_pb";
import { AdminService } from "~/gen/fallweise/identity/v1/admin_pb";
import type { SupportRequest } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "~/shared/api/client";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { PageHeading } from "~/shared/ui/page-heading";
import { Panel } from "~/shared/ui/panel";
import { Accounts } from "./accounts";
import { FindingReports } from "./finding-reports";
import { Reports } from "./reports";
import { SupportRequests } from "./support";
import { adminTexts } from "./texts";

export type AdminView = { nextPageToken: string } & (
  | { section: "users"; users: User[]; plans: (GetLearnerPlanResponse | undefined)[] }
  | { section: "support" | "answered"; requests: SupportRequest[]; sendsMail: boolean }
  | { section: "reports"; questions: ReportedQuestion[] }
  | { section: "findings"; reports: FindingReport[] }
  | { section: "site"; maintenance: boolean }
);

const SECTIONS = ["users", "support", "answered", "reports", "findings", "site"] as const;

export function Admin({ view }: { view: AdminView }) {
  const t = useTexts(adminTexts);
  const [query] = useSearchParams();
  const { revalidate } = useRevalidator();
  const nextPage = new URLSearchParams({ ...Object.fromEntries(query), page: view.nextPageToken });
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <PageHeading title={t.title} />
      <nav aria-label={t.section} className="flex flex-wrap gap-1">
        {SECTIONS.map((section) => (
          <Link
            key={section}
            to={`/admin?section=${section}`}
            aria-current={section === view.section || undefined}
            className="button button-quiet aria-[current]:bg-primary-soft aria-[current]:text-primary"
          >
            {t[section]}
          </Link>
        ))}
      </nav>
      {view.section === "users" && <Accounts users={view.users} plans={view.plans} />}
      {"requests" in view && (
        <SupportRequests requests={view.requests} closed={view.section === "answered"} sendsMail={view.sendsMail} />
      )}
      {view.section === "reports" && <Reports questions={view.questions} />}
      {view.section === "findings" && <FindingReports reports={view.reports} />}
      {view.section === "site" && (
        <Panel title={t.site} lead={view.maintenance ? t.maintenanceOn : t.maintenanceOff}>
          <ActionButton
            onAct={() => client(AdminService).setMaintenance({ maintenance: !view.maintenance }).then(revalidate)}
          >
            {view.maintenance ? t.turnOff : t.turnOn}
          </ActionButton>
        </Panel>
      )}
      {view.nextPageToken && (
        <Link to={`/admin?${nextPage}`} className="button button-secondary">
          {t.more}
        </Link>
      )}
    </div>
  );
}
