import { data } from "react-router";
import { Admin } from "~/features/admin/admin";
import { loadAdmin } from "~/features/admin/load.server";
import { Role } from "~/gen/fallweise/common/v1/access_pb";
import { requireViewer } from "~/shared/viewer.server";
import type { Route } from "./+types/admin";

export const middleware: Route.MiddlewareFunction[] = [
  async ({ request, context }) => {
    const { profile } = await requireViewer(request, context);
    if (profile?.role !== Role.ADMIN) throw data(null, 404);
  },
];

export const loader = ({ request }: Route.LoaderArgs) => loadAdmin(request);

export default function AdminPage({ loaderData }: Route.ComponentProps) {
  return <Admin view={loaderData} />;
}
