import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { OverviewSchema } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { Aim } from "~/gen/fallweise/exercises/v1/learner_pb";
import { planOf } from "./plan-order";

const BEGINNER = { currentUnit: {}, next: { exercise: {} }, pathStep: {}, preferences: { dailyGoal: 3 } };
const plan = (changes, completedToday = 0) =>
  planOf(create(OverviewSchema, { ...BEGINNER, ...changes }), completedToday);

test("a beginner is offered nothing that the course has not taught", () => {
  expect(plan({})).toEqual(["course"]);
  expect(plan({ dueCount: 2, waitingWordCount: 1 })).toEqual(["course", "review", "words"]);
});

test("review leads once much is due, or the goal is reached", () => {
  expect(plan({ dueCount: 10 })[0]).toBe("review");
  expect(plan({ dueCount: 1 }, 3)[0]).toBe("review");
});

test("an unfinished round comes first", () => {
  expect(plan({ dueCount: 12, next: { position: 4, exercise: { attempts: 1 } } })).toEqual([
    "drill",
    "review",
    "course",
  ]);
});

test("beyond the course, paths lead, and an exam candidate writes", () => {
  const candidate = { currentUnit: undefined, level: Level.B1, preferences: { dailyGoal: 3, aim: Aim.EXAM } };
  expect(plan(candidate)).toEqual(["path", "drill", "writing"]);
});
