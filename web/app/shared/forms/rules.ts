// The checks that a form runs on its fields before it calls the server.

import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Failure } from "../api/failure";

/** `"blank"` is worded "Required", as the specification has it for credentials. */
export type Problem = Failure | "blank";
export type Rule = (value: string) => Problem | undefined;

const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 256;
const MAX_EMAIL_LENGTH = 254;
const MAX_PHONE_LENGTH = 40;
const MAX_CODE_LENGTH = 40;
const EMAIL_SHAPE = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
const COUNTRY_CODE_START = /^\W*(\+|00)/;

const length = (value: string) => [...value.normalize("NFC")].length;

export function atMost(limit: number): Rule {
  return (value) => (length(value) > limit ? { reason: ErrorReason.FIELD_TOO_LONG, limit } : undefined);
}

export function requiredText(limit: number): Rule {
  return (value) => (value.trim() ? atMost(limit)(value.trim()) : { reason: ErrorReason.FIELD_REQUIRED });
}

/** Checks only the rough shape. The server checks the rest. */
export const email: Rule = (value) => {
  const address = value.trim();
  if (!address) return "blank";
  const tooLong = atMost(MAX_EMAIL_LENGTH)(address);
  if (tooLong) return tooLong;
  return EMAIL_SHAPE.test(address) ? undefined : { reason: ErrorReason.EMAIL_INVALID };
};

export const password: Rule = (value) => {
  if (!value) return "blank";
  if (length(value) < MIN_PASSWORD_LENGTH)
    return { reason: ErrorReason.PASSWORD_TOO_SHORT, limit: MIN_PASSWORD_LENGTH };
  return atMost(MAX_PASSWORD_LENGTH)(value);
};

export const phone: Rule = (value) => {
  if (!value.trim()) return "blank";
  return COUNTRY_CODE_START.test(value) ? atMost(MAX_PHONE_LENGTH)(value) : { reason: ErrorReason.PHONE_INVALID };
};

export const code: Rule = (value) => (value.trim() ? atMost(MAX_CODE_LENGTH)(value) : "blank");

/** For a field that is not shown, or whose control allows only good values. */
export const anything: Rule = () => undefined;
