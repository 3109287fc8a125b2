// What a request for a page says: who is asking, and for which address.

import { createContext, data, type RouterContextProvider } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { serverClient } from "./api/client.server";
import type { Viewer } from "./root-data";

const RETRY_TIMEOUT_MS = 3000;
const SESSION_COOKIE = /(^|;\s*)(__Host-)?fallweise_session=[^;]/;
/** What the router appends to a page's path to fetch only its data. */
const DATA_SUFFIX = /(?<=\/)_(root)?\.data$|\.data$/;

export const viewerContext = createContext<Viewer>({});

export function hasSessionCookie(request: Request): boolean {
  return SESSION_COOKIE.test(request.headers.get("cookie") ?? "");
}

export async function findViewer(request: Request, timeoutMs: number): Promise<Viewer> {
  if (!hasSessionCookie(request)) return {};
  try {
    const { profile } = await serverClient(SessionService, request).getSession({}, { timeoutMs });
    return { profile };
  } catch {
    return { unknown: true };
  }
}

/** For a page that must know its viewer. If identity was too slow, it asks again with more time, then answers 503. */
export async function requireViewer(request: Request, context: Readonly<RouterContextProvider>): Promise<Viewer> {
  if (context.get(viewerContext).unknown) context.set(viewerContext, await findViewer(request, RETRY_TIMEOUT_MS));
  if (context.get(viewerContext).unknown) throw data(null, 503);
  return context.get(viewerContext);
}

/** The path and query of the page that is asked for, also when the router fetches only its data. */
export function pageAddress(request: Request): string {
  const url = new URL(request.url);
  url.searchParams.delete("_routes");
  return url.pathname.replace(DATA_SUFFIX, "").replace(/^\/+/, "/") + url.search;
}

export function publicOrigin(request: Request): string {
  return new URL(process.env.FALLWEISE_PUBLIC_URL ?? request.url).origin;
}
