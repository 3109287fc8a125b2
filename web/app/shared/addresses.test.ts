import { expect, test } from "vitest";
import { Topic } from "~/gen/fallweise/common/v1/language_pb";
import { exerciseAddress, ownPath, parseTopic } from "./addresses";
import { localeOf, localise } from "./i18n/locale";

test("next is followed to our own paths only", () => {
  expect(ownPath("/de/grammar?level=a2")).toBe("/de/grammar?level=a2");
  const foreignPaths = [
    null,
    "home",
    "https://other.example",
    "//other.example",
    "/\\other.example",
    "/.//other.example",
    "/\t/other.example",
  ];
  for (const next of foreignPaths) {
    expect(ownPath(next), String(next)).toBeUndefined();
  }
});

test("each address has a twin in the other language", () => {
  for (const [english, german] of [
    ["/", "/de"],
    ["/?a=1", "/de?a=1"],
    ["/demo", "/de/demo"],
    ["/grammar?level=a1", "/de/grammar?level=a1"],
  ]) {
    expect(localeOf(english)).toBe("en");
    expect(localeOf(german)).toBe("de");
    expect(localise(german, "en")).toBe(english);
    expect(localise(english, "de")).toBe(german);
    expect(localise(german, "de")).toBe(german);
  }
  expect(localise("/de//other.example", "en")).toBe("/other.example");
});

test("a topic is read back from its address", () => {
  for (const topic of [Topic.UNSPECIFIED, Topic.FOOD]) {
    const topicName = exerciseAddress("articles-a1", topic).split("=")[1];
    expect(parseTopic(topicName)).toBe(topic);
  }
  expect(parseTopic("constructor")).toBeUndefined();
});
