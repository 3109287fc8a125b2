import { hasSessionCookie } from "~/shared/viewer.server";
import type { Route } from "./+types/public";

/** Lets the BFF cache a visitor's page. It sends every page without this header as `no-store`. */
export const middleware: Route.MiddlewareFunction[] = [
  async ({ request }, next) => {
    const response = await next();
    if (response.status === 200 && !hasSessionCookie(request)) {
      response.headers.set("Cache-Control", "public, no-cache");
      response.headers.append("Vary", "Cookie");
    }
    return response;
  },
];
