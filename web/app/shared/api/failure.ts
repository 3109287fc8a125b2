import { fromBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorInfoSchema, ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { isOutage } from "./retry";

/** A failed call, as the pages word it. */
export interface Failure {
  reason: ErrorReason;
  field?: string;
  limit?: number;
  /** The details of a reason that has several, such as why a password is weak. */
  reasons?: string[];
}

function isFailure(error: unknown): error is Failure {
  return typeof error === "object" && error !== null && "reason" in error && typeof error.reason === "number";
}

export function failureOf(error: unknown): Failure {
  if (isFailure(error)) return error;
  const { details, code } = ConnectError.from(error);
  const detail = details.find((candidate) => "type" in candidate && candidate.type === "google.rpc.ErrorInfo");
  if (detail && "type" in detail) {
    const { reason, metadata } = fromBinary(ErrorInfoSchema, detail.value);
    const knownReason = ErrorReason[reason as keyof typeof ErrorReason] ?? ErrorReason.UNSPECIFIED;
    return {
      reason: knownReason,
      field: metadata.field,
      limit: metadata.limit ? Number(metadata.limit) : undefined,
      reasons: metadata.reasons?.split(","),
    };
  }
  if (code === Code.DeadlineExceeded) return { reason: ErrorReason.DEADLINE_EXCEEDED };
  return { reason: isOutage(error) ? ErrorReason.UNAVAILABLE : ErrorReason.UNSPECIFIED };
}
