// Calls the API as a test's learner, without the pages.
import { createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { ExportFormat, ExportService } from "../../app/gen/fallweise/bff/v1/export_pb";

/** Makes clients that call the BFF with the cookie of this page. */
export function apiOf(page, origin) {
  const withCookie = (next) => async (request) => {
    const cookies = await page.context().cookies(origin);
    request.header.set("cookie", cookies.map(({ name, value }) => `${name}=${value}`).join("; "));
    return next(request);
  };
  const transport = createGrpcWebTransport({ baseUrl: origin, interceptors: [withCookie] });
  return (service) => createClient(service, transport);
}

export async function exportOf(api) {
  const pieces = [];
  for await (const { piece } of api(ExportService).exportData({ format: ExportFormat.JSON })) pieces.push(piece);
  return JSON.parse(Buffer.concat(pieces).toString());
}

/** An answer of the right shape, which may well be wrong. Each try gives another. */
export function anyAnswer({ prompt }, tryNumber) {
  const sequence = (length, indexAt) => ({ case: "sequence", value: { indices: Array.from({ length }, indexAt) } });
  const { chunks, items, segments } = prompt.value;
  if (prompt.case === "dictation") return { case: "text", value: `Versuch Nummer ${tryNumber}` };
  if (prompt.case === "order") return sequence(chunks.length, (_, place) => (place + tryNumber) % chunks.length);
  if (prompt.case === "match") return sequence(items.length, () => tryNumber - 1);
  if (prompt.case === "letter") return sequence(segments.length - 1, () => tryNumber - 1);
  return { case: "option", value: tryNumber - 1 };
}

/** Answers the open question of a round, or skips it after two misses, and returns the round as it is then. */
export async function takeTurn(practice, round) {
  const { question, position, verdicts } = round.steps[round.position];
  const turn = { roundId: round.id, position, tryNumber: verdicts.length + 1 };
  if (turn.tryNumber > 2) await practice.skipQuestion({ turn });
  else await practice.submitAnswer({ turn, answer: { value: anyAnswer(question, turn.tryNumber) }, durationMs: 4000 });
  return (await practice.getRound({ id: round.id })).round;
}

export async function playOut(practice, startedRound) {
  let round = startedRound;
  while (round.position < round.steps.length) round = await takeTurn(practice, round);
  return round;
}
