// The site's settings and its maintenance switch, from identity.

import { type GetSiteResponse, SiteService } from "~/gen/fallweise/identity/v1/site_pb";
import { serverClient } from "./api/client.server";
import { load } from "./api/load.server";

const MAINTENANCE_CACHE_MS = 1000;
/** With an earlier answer at hand, a page does not wait long for identity. */
const REFRESH_TIMEOUT_MS = 500;

let lastKnown: GetSiteResponse | undefined;
let lastCheck = { time: Number.NEGATIVE_INFINITY, site: Promise.resolve(lastKnown) };

async function fetchSite(request: Request, timeoutMs?: number): Promise<GetSiteResponse> {
  // Without the cookie, which identity would have to be asked about first.
  lastKnown = await serverClient(SiteService, new Request(request.url)).getSite({}, { timeoutMs });
  return lastKnown;
}

/** While identity is down, its last answer is used. */
export function loadSite({ request }: { request: Request }): Promise<GetSiteResponse> {
  const known = lastKnown;
  return known ? fetchSite(request, REFRESH_TIMEOUT_MS).catch(() => known) : load(request, fetchSite(request));
}

/** Every page asks, so the answer is cached for a second. */
export async function isInMaintenance(request: Request): Promise<boolean> {
  const isStale = performance.now() - lastCheck.time > MAINTENANCE_CACHE_MS;
  if (isStale) {
    lastCheck = { time: performance.now(), site: fetchSite(request, REFRESH_TIMEOUT_MS).catch(() => lastKnown) };
  }
  const site = await lastCheck.site;
  return site?.maintenance ?? false;
}
