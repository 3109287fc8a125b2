import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { FeedbackSchema } from "~/gen/fallweise/exercises/v1/writing_pb";
import { findingsOf, outcomeOf } from "./mending";

/** Feedback on one sentence, with `[written|correction]` for each finding. */
function feedback(marked, limitation) {
  const findings = [];
  let text = "";
  for (const [index, part] of marked.split(/[[\]]/).entries()) {
    const [written, correction] = part.split("|");
    const span = { start: text.length, end: text.length + written.length };
    if (index % 2) findings.push({ span, kindId: "gender", edits: [{ span, text: correction }] });
    text += written;
  }
  return create(FeedbackSchema, {
    text,
    proofreading: { findings, limitation, sentences: [{ start: 0, end: text.length }] },
  });
}

const before = feedback("Ich kaufe [der|das] Buch und [der|die] Lampe.");
const outcome = (after) => outcomeOf(before, findingsOf(before)[0], after.text, after);

test("our correction mends a finding, though another like it is left", () => {
  expect(outcome(feedback("Ich kaufe das Buch und [der|die] Lampe."))).toEqual({ kind: "mended", asProposed: true });
});

test("another right version mends it too, and is not called ours", () => {
  expect(outcome(feedback("Ich kaufe ein Buch und [der|die] Lampe."))).toEqual({ kind: "mended", asProposed: false });
});

test("another wrong form is still wrong, and mending only the other finding is no miss", () => {
  expect(outcome(feedback("Ich kaufe [die|das] Buch und [der|die] Lampe.")).finding.span.start).toBe(10);
  expect(outcome(feedback("Ich kaufe [der|das] Buch und [der|die] Lampe!")).kind).toBe("still-wrong");
  expect(outcome(feedback("Ich kaufe [der|das] Buch und die Lampe.")).kind).toBe("untouched");
});

test("the silence of the rules alone is no success", () => {
  expect(outcome(feedback("Ich kaufe ein Buch und [der|die] Lampe.", { reason: 3 }))).toEqual({ kind: "unknown" });
});

test("the proposed word in another place earns no praise", () => {
  expect(outcome(feedback("Ich kaufe [dem|das] Buch und das Heft.")).kind).toBe("still-wrong");
});
