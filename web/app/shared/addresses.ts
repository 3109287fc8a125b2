// Builds and reads the addresses of pages, without their language prefix.

import { Level, Topic } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";

/** Where a round of this exercise is played. With no topic, an exercise that has topics first offers the choice. */
export function exerciseAddress(id: string, topic?: Topic): string {
  if (topic === undefined) return `/grammar/${id}`;
  const topicName = topic === Topic.UNSPECIFIED ? "all" : Topic[topic].toLowerCase();
  return `/grammar/${id}?topic=${topicName}`;
}

/** The page that lists the exercises of a type. Drills, which have no entry, are under /grammar. */
const SECTIONS: Record<string, string> = {
  reading: "/reading",
  listening: "/listening",
  recording: "/listening",
  conversation: "/conversation",
  course: "/course",
};

export function sectionOf(typeId = ""): string {
  return SECTIONS[typeId] ?? "/grammar";
}

/** The address of any exercise. A drill that is listed under a topic opens with that topic. */
export function addressOf({ id, type, topic }: Exercise): string {
  const section = sectionOf(type?.id);
  if (section === "/course") return stepAddress(id);
  if (type?.id === "recording") return recordingAddress(id);
  return section === "/grammar" ? exerciseAddress(id, topic || undefined) : `${section}/${id}`;
}

export function stepAddress(exerciseId: string): string {
  return `/course/steps/${exerciseId}`;
}

export function recordingAddress(exerciseId: string, asInExam = false): string {
  return `/listening/recordings/${exerciseId}${asInExam ? "?exam" : ""}`;
}

export function wordAddress(word: string): string {
  return `/words/${encodeURIComponent(word)}`;
}

export function topicAddress(topic: Topic, level?: Level): string {
  const query = level ? `?level=${Level[level].toLowerCase()}` : "";
  return `/topics/${Topic[topic].toLowerCase()}${query}`;
}

export const LEVELS = [Level.A1, Level.A2, Level.B1, Level.B2, Level.C1];

/** Each level as an address names it, with its label. */
export const LEVEL_CHOICES = LEVELS.map((level): [string, string] => [Level[level].toLowerCase(), Level[level]]);

export function parseLevel(name: string | null): Level | undefined {
  return LEVELS.find((level) => Level[level] === name?.toUpperCase());
}

export function parseTopic(name: string | null): Topic | undefined {
  if (name === "all") return Topic.UNSPECIFIED;
  return Object.values(Topic).find(
    (topic): topic is Topic => typeof topic === "number" && Topic[topic] === name?.toUpperCase(),
  );
}

/** The `next` or `from` of an address, if it is one of our own paths. */
export function ownPath(path: string | null): string | undefined {
  const base = "http://fallweise.invalid";
  if (!path?.startsWith("/")) return undefined;
  // Not `URL.canParse`, which iOS 16 lacks.
  try {
    const url = new URL(path, base);
    const staysOnSite = url.origin === base && !url.pathname.startsWith("//");
    return staysOnSite ? url.pathname + url.search : undefined;
  } catch {
    return undefined;
  }
}

/** Sets parameters of an address, and removes those that are undefined. */
export function withQuery(address: string, parameters: Record<string, string | undefined>): string {
  const [path = "", search] = address.split(/\?(.*)/);
  const query = new URLSearchParams(search);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) query.delete(name);
    else query.set(name, value);
  }
  // A slash is allowed in a query, and keeps a path there readable.
  const text = query.toString().replaceAll("%2F", "/");
  return text ? `${path}?${text}` : path;
}
