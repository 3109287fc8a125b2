import { create } from "@bufbuild/protobuf";
import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { RoundEnd } from "~/gen/fallweise/exercises/v1/outcome_pb";
import { RoundSchema } from "~/gen/fallweise/exercises/v1/practice_pb";
import { renderPage } from "~/shared/testing/render-page";
import { Summary } from "./summary";

function show(result) {
  const round = create(RoundSchema, { passPercent: 80, result: { questionCount: 10, ...result } });
  renderPage(() => <Summary round={round} result={round.result} origin={{ source: { case: "review", value: {} } }} />);
}

test("a weak round gets no trophy, and leads with another try", () => {
  show({ end: RoundEnd.COMPLETED, rightAtFirstTry: 3, isGood: false });
  expect(screen.getByText("3 of 10 right at the first try")).toBeTruthy();
  expect(document.querySelector(".lucide-trophy")).toBeNull();
  expect(document.querySelector(".button-primary").textContent).toBe("New Round");
});

test("a good round leads onward", () => {
  show({ end: RoundEnd.COMPLETED, rightAtFirstTry: 9, isGood: true });
  expect(document.querySelector(".button-primary").textContent).toBe("On with today’s plan");
});

test.each([true, false])("a failed round promises a free try only if there is one: %s", (hasFreeRetry) => {
  show({ end: RoundEnd.NOT_PASSED, rightAtFirstTry: 3, hasFreeRetry });
  expect(screen.getByRole("heading").textContent).toBe("Not passed yet");
  expect(screen.getByText(/You need 80%/).textContent.includes("Another try is free.")).toBe(hasFreeRetry);
});
