import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { FindingSchema } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { changeOf, correctedPieces, joined, markedPieces } from "./pieces";

const TEXT = "🙂 Ich hoffe dass der Buch gut ist.";
const finding = (start, end, text) =>
  create(FindingSchema, { span: { start, end }, edits: text === undefined ? [] : [{ span: { start, end }, text }] });
const comma = finding(11, 11, ",");
const article = finding(17, 20, "das");

test("marks count code points, and leave the text whole", () => {
  const pieces = markedPieces(TEXT, [comma, article]);
  expect(pieces.filter((piece) => piece.finding).map((piece) => piece.text)).toEqual(["", "der"]);
  expect(joined(pieces)).toBe(TEXT);
});

test("corrections are made, and a place without one stays as it is", () => {
  expect(joined(correctedPieces(TEXT, [article, comma, finding(26, 29)]))).toBe("🙂 Ich hoffe, dass das Buch gut ist.");
});

test("a change that is no word is shown with the word before it", () => {
  expect(changeOf(TEXT, comma)).toEqual({ written: "hoffe", corrected: "hoffe," });
  expect(changeOf(TEXT, article)).toEqual({ written: "der", corrected: "das" });
  expect(changeOf("Ich will zu gehen.", finding(8, 11, ""))).toEqual({
    written: "will zu",
    corrected: "will",
  });
});
