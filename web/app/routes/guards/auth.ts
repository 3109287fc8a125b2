import { toLogin } from "~/shared/api/load.server";
import { requireViewer } from "~/shared/viewer.server";
import type { Route } from "./+types/auth";

/** Sends a visitor to the login. */
export const middleware: Route.MiddlewareFunction[] = [
  async ({ request, context }) => {
    const { profile } = await requireViewer(request, context);
    if (!profile) throw toLogin(request);
  },
];
