import { Contact } from "~/features/info/contact";
import { SiteService } from "~/gen/fallweise/identity/v1/site_pb";
import { serverClient } from "~/shared/api/client.server";
import { loadSite } from "~/shared/site.server";
import { viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/contact";

/** The page is served without the learner's requests if they take longer. */
const REQUESTS_TIMEOUT_MS = 3000;

export async function loader({ request, context }: Route.LoaderArgs) {
  const isLearner = context.get(viewerContext).profile !== undefined;
  const loadOwnRequests = () =>
    serverClient(SiteService, request)
      .listOwnSupportRequests({}, { timeoutMs: REQUESTS_TIMEOUT_MS })
      .then(
        (reply) => reply.requests,
        () => undefined,
      );
  const [site, requests] = await Promise.all([
    loadSite({ request }).catch(() => undefined),
    isLearner ? loadOwnRequests() : [],
  ]);
  return { sendsMail: site?.sendsMail ?? false, requests };
}

export default function ContactRoute({ loaderData }: Route.ComponentProps) {
  return <Contact {...loaderData} />;
}
