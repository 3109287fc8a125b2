import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Failure } from "~/shared/api/failure";
import { Link } from "~/shared/i18n/link";

/** Makes a `describeFailure` that adds a way out when a mailed link or login has expired. `causes` words why. */
export function withWayOut(to: string, label: string, causes: Record<string, string> = {}) {
  return (text: string, { reason, reasons }: Failure) =>
    reason === ErrorReason.LINK_INVALID ? (
      <>
        {causes[reasons?.[0] ?? ""] ?? text}{" "}
        <Link to={to} reloadDocument className="font-medium underline">
          {label}
        </Link>
      </>
    ) : undefined;
}
