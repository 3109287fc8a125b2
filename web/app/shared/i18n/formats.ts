// Formats dates and percentages in the page's language.

import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { Locale } from "~/gen/fallweise/common/v1/language_pb";
import { useRootData } from "../root-data";
import { formatTag, useLocale } from "./locale";

/** Makes up for floating-point error: 0.29 * 100 is just below 29. */
const EPSILON = 1e-6;

/** The page's language, for the mails and pages that a call leads to. */
export function useWireLocale(): Locale {
  return useLocale() === "de" ? Locale.DE : Locale.EN;
}

/** In the learner's time zone, so that server and browser agree. */
export function useDate(): (time: Timestamp | undefined) => string {
  const tag = formatTag(useLocale());
  const timeZone = useRootData().profile?.timeZone ?? "UTC";
  return (time) =>
    time ? new Date(Number(time.seconds) * 1000).toLocaleDateString(tag, { dateStyle: "medium", timeZone }) : "";
}

/** Rounded down, as the server does, so that 79.6% does not read as a threshold of 80%. */
export function usePercent(): (share: number | undefined) => string {
  const tag = formatTag(useLocale());
  return (share) =>
    share === undefined ? "–" : (Math.floor(share * 100 + EPSILON) / 100).toLocaleString(tag, { style: "percent" });
}
