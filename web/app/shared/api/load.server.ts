// What loaders use to turn a failed call into a redirect or an error page.

import { data, redirect } from "react-router";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { withQuery } from "../addresses";
import { localeOf, localise } from "../i18n/locale";
import { pageAddress } from "../viewer.server";
import { failureOf } from "./failure";

/** A redirect that stays in the language of the request. */
export function redirectWithin(request: Request, path: string): Response {
  return redirect(localise(path, localeOf(pageAddress(request))));
}

export function toLogin(request: Request): Response {
  return redirectWithin(request, `/login?${new URLSearchParams({ next: pageAddress(request) })}`);
}

/** Awaits a loader's call, and turns its failure into the page that should be seen in its place. */
export async function load<T>(request: Request, call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    switch (failureOf(error).reason) {
      case ErrorReason.SESSION_MISSING:
        throw toLogin(request);
      // The guard of Premium pages: the plans, and from there back here.
      case ErrorReason.PREMIUM_ONLY:
        throw redirectWithin(
          request,
          withQuery("/plans", { reason: "premium", next: localise(pageAddress(request), "en") }),
        );
      // A loader's arguments come from the address, so a bad one is a page that does not exist.
      case ErrorReason.NOT_FOUND:
      case ErrorReason.FIELD_INVALID:
      case ErrorReason.FIELD_REQUIRED:
      case ErrorReason.FIELD_TOO_LONG:
      case ErrorReason.MALFORMED_REQUEST:
        throw data(null, 404);
      case ErrorReason.UNAVAILABLE:
      case ErrorReason.DEADLINE_EXCEEDED:
        throw data(null, 503);
      default:
        throw error;
    }
  }
}

/** For a field that the server always sets. */
export function expectField<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("A reply lacks a field");
  return value;
}
