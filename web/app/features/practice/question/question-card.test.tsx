import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { screen } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { Outcome } from "~/gen/fallweise/exercises/v1/outcome_pb";
import { QuestionSchema, VerdictSchema } from "~/gen/fallweise/exercises/v1/question_pb";
import { renderPage } from "~/shared/testing/render-page";
import { QuestionCard } from "./question-card";

const question = create(QuestionSchema, {
  task: { en: "Fill in the article.", de: "Setz den Artikel ein." },
  prompt: { case: "gap", value: { segments: ["Ich fahre mit ", " Bus."], options: ["der", "den", "dem"] } },
});

function show({ verdicts = [], typing = false, address = "/", onAnswer = vi.fn(async () => {}) } = {}) {
  const onNext = vi.fn();
  const props = {
    question,
    typing,
    onAnswer,
    onNext,
    verdicts: verdicts.map((fields) => create(VerdictSchema, fields)),
  };
  renderPage(() => <QuestionCard {...props} takesFocus />, address);
  return { onAnswer, onNext };
}

const button = (name) => screen.getByRole("button", { name });

test("an option is picked by its number, but not one that was refused", async () => {
  const { onAnswer } = show({ verdicts: [{ outcome: Outcome.TRY_AGAIN, given: "den" }] });
  expect(screen.getByRole("status").textContent).toContain("Try Again!");
  await user.keyboard("2");
  expect(onAnswer).not.toHaveBeenCalled();
  await user.keyboard("3");
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith({ case: "option", value: 2 }, expect.any(Number));
});

test("a double tap sends one answer", async () => {
  const { onAnswer } = show({ onAnswer: vi.fn(() => new Promise(() => {})) });
  await user.dblClick(button("dem"));
  expect(onAnswer).toHaveBeenCalledOnce();
});

test("an umlaut key types into the gap, and a failed call loses nothing", async () => {
  const { onAnswer } = show({
    typing: true,
    onAnswer: vi.fn(() => Promise.reject(new ConnectError("down", Code.Unavailable))),
  });
  await user.keyboard("f");
  await user.click(button("Insert ü"));
  await user.keyboard("r{Enter}");
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith({ case: "text", value: "für" }, expect.any(Number));
  expect(await screen.findByRole("alert")).toBeTruthy();
  expect(screen.getByRole("textbox").value).toBe("für");
});

test("a solved question gives its reason in the page's language, and Enter goes on", async () => {
  const verdict = {
    outcome: Outcome.CORRECT,
    solution: { spans: [{ text: "Ich fahre mit dem Bus." }] },
    reasons: [{ text: { en: "It takes the dative.", de: "Danach steht der Dativ." } }],
  };
  const { onNext } = show({ verdicts: [verdict], address: "/de" });
  expect(screen.getByRole("status").textContent).toMatch(/Richtig!.*Danach steht der Dativ\./);
  await user.keyboard("{Enter}");
  expect(onNext).toHaveBeenCalledOnce();
});
