import { screen } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { renderPage } from "~/shared/testing/render-page";
import { Ordering } from "./ordering";

const prompt = { before: "Morgen", chunks: ["ich", "nach Köln", "fahre"], after: "." };

function show(verdict) {
  const onAnswer = vi.fn();
  renderPage(() => <Ordering prompt={prompt} verdict={verdict} pending={false} onAnswer={onAnswer} />);
  return onAnswer;
}

test("parts are placed by their numbers and taken back by Backspace", async () => {
  const onAnswer = show();
  await user.keyboard("32{Backspace}12{Enter}");
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith({ case: "sequence", value: { indices: [2, 0, 1] } });
});

test("neither half a sentence nor the order that was just refused can be checked", async () => {
  const onAnswer = show({ given: "ich fahre nach Köln" });
  for (const keys of ["13", "2"]) {
    await user.keyboard(keys);
    await user.click(screen.getByRole("button", { name: "Check" }));
  }
  expect(onAnswer).not.toHaveBeenCalled();
});
