import { PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { ModerationService } from "~/gen/fallweise/exercises/v1/moderation_pb";
import { WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import type { User } from "~/gen/fallweise/identity/v1/admin_pb";
import { AdminService } from "~/gen/fallweise/identity/v1/admin_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { loadSite } from "~/shared/site.server";
import type { AdminView } from "./admin";

const PAGE_SIZE = 25;
const MAX_QUERY_LENGTH = 254;
const PLAN_TIMEOUT_MS = 3000;

export async function loadAdmin(request: Request): Promise<AdminView> {
  const query = new URL(request.url).searchParams;
  const page = { pageSize: PAGE_SIZE, pageToken: query.get("page") ?? "" };
  const adminService = serverClient(AdminService, request);
  const section = query.get("section");
  switch (section) {
    case "support":
    case "answered": {
      const [listed, { sendsMail }] = await Promise.all([
        load(request, adminService.listSupportRequests({ ...page, closed: section === "answered" })),
        loadSite({ request }),
      ]);
      return { section, sendsMail, ...listed };
    }
    case "reports": {
      const listed = await load(request, serverClient(ModerationService, request).listReportedQuestions(page));
      return { section: "reports", ...listed };
    }
    case "findings":
      return { section, ...(await load(request, serverClient(WritingService, request).listFindingReports(page))) };
    case "site":
      return { section: "site", maintenance: (await loadSite({ request })).maintenance, nextPageToken: "" };
    default: {
      const { users, nextPageToken } = await load(
        request,
        adminService.findUsers({ query: query.get("query")?.slice(0, MAX_QUERY_LENGTH), ...page }),
      );
      // The accounts are listed even while billing is down.
      const planOf = (user: User) =>
        serverClient(PlanService, request)
          .getLearnerPlan({ learnerId: user.profile?.id }, { timeoutMs: PLAN_TIMEOUT_MS })
          .catch(() => undefined);
      return { section: "users", users, plans: await Promise.all(users.map(planOf)), nextPageToken };
    }
  }
}
