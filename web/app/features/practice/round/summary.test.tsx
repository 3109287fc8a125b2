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

test.each([true, false])("the server alone decides on the trophy: %s", (isGood) => {
  show({ end: RoundEnd.COMPLETED, rightAtFirstTry: 9, isGood });
  expect(screen.getByText("9 of 10 right at the first try")).toBeTruthy();
  expect(document.querySelector(".lucide-trophy") !== null).toBe(isGood);
});

test.each([true, false])("a failed round promises a free try only if there is one: %s", (hasFreeRetry) => {
  show({ end: RoundEnd.NOT_PASSED, rightAtFirstTry: 3, hasFreeRetry });
  expect(screen.getByRole("heading").textContent).toBe("Not passed yet");
  expect(screen.getByText(/You need 80%/).textContent.includes("Another try is free.")).toBe(hasFreeRetry);
});
