import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { Role, SentenceSchema } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { cutIntoPieces } from "./pieces";

test("a phrase inside another, and its preposition, get pieces of their own", () => {
  const letters = [..."🙂 Das von ihr gebaute Haus steht."];
  const sentence = create(SentenceSchema, {
    span: { start: 2, end: 33 },
    clauses: [{ verb: { parts: [{ span: { start: 27, end: 32 } }] } }],
    phrases: [
      { span: { start: 6, end: 13 }, role: Role.PREPOSITIONAL_PHRASE, governor: { start: 6, end: 9 } },
      { span: { start: 2, end: 26 }, role: Role.SUBJECT },
    ],
  });
  const pieces = cutIntoPieces(letters, sentence, sentence.phrases);
  const shown = pieces.map(({ text, owner }) => (owner ? `[${text}]` : text));
  expect(shown.join("")).toBe("[Das] von [ihr] [gebaute Haus] [steht].");
});
