// Run by `./fallweise release`: one learner uses every feature that stores something, and the installation is backed up.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toJson } from "@bufbuild/protobuf";
import { TOTP } from "otpauth";
import { Plan, PlanService } from "../../app/gen/fallweise/billing/v1/plan_pb";
import { Level, Topic } from "../../app/gen/fallweise/common/v1/language_pb";
import { CatalogueService } from "../../app/gen/fallweise/exercises/v1/catalogue_pb";
import { LearnerService } from "../../app/gen/fallweise/exercises/v1/learner_pb";
import { LibraryService } from "../../app/gen/fallweise/exercises/v1/library_pb";
import {
  MaterialDrill,
  PracticeService,
  RoundKind,
  RoundSchema,
} from "../../app/gen/fallweise/exercises/v1/practice_pb";
import { AccountService, Theme } from "../../app/gen/fallweise/identity/v1/account_pb";
import { SecurityService } from "../../app/gen/fallweise/identity/v1/security_pb";
import { SiteService } from "../../app/gen/fallweise/identity/v1/site_pb";
import { apiOf, exportOf, playOut, takeTurn } from "../support/api";
import { launcher } from "../support/installation";
import { expect, PASSWORD, signUp, testAlone } from "../support/learner";

const EMAIL = "mia@example.org";
const TEXT = "Ich fahre mit dem Bus zur Arbeit. Nach dem Essen gehe ich durch den Park. Das Buch ist für den Lehrer.";
const WORD_LIST =
  "der Tisch, -e;table\ndas Füllhorn, ¨-er;horn of plenty\ngehen;to go\nflennen, flennte, hat geflennt;to cry";

async function fillAccount(api) {
  await api(AccountService).updateProfile({ lastName: "Öztürk", theme: Theme.DARK });
  await api(AccountService).setAvatar({ image: readFileSync("public/icon-192.png") });
  await api(PlanService).switchPlan({ plan: Plan.PREMIUM });
  await api(LearnerService).updatePreferences({ preferences: { level: Level.A2, dailyGoal: 5 } });
  await api(SiteService).sendSupportRequest({ id: randomUUID(), email: EMAIL, message: "Grüße! Eine Frage." });
  const { secret } = await api(SecurityService).beginSecondFactor({ currentPassword: PASSWORD });
  const { recoveryCodes } = await api(SecurityService).enableSecondFactor({ code: new TOTP({ secret }).generate() });
  return { totpSecret: secret, recoveryCodes };
}

async function fillLibrary(library) {
  const text = await library.addText({ id: randomUUID(), title: "Mein Tag", text: TEXT });
  const list = await library.addWordList({ id: randomUUID(), title: "Woche 1", file: Buffer.from(WORD_LIST) });
  return [text.material, list.material];
}

/** Every source of a round, with the page that plays it. */
async function sourcesOf(api, materials, finished) {
  const firstIdOf = async (kind) => (await api(CatalogueService).listExercises({ kind })).exercises[0].id;
  const exercise = (section, id) => ({ address: `/${section}/${id}`, source: { case: "exercise", value: { id } } });
  return [
    { address: "/review", source: { case: "review", value: {} } },
    { address: `/review?round=${finished.id}`, source: { case: "mistakesOfRoundId", value: finished.id } },
    {
      address: "/review?expected=dem&given=den&rule=dative/preposition/mit",
      source: { case: "confusion", value: { expected: "dem", given: "den", ruleIds: ["dative/preposition/mit"] } },
    },
    {
      address: "/grammar/articles-a1?topic=food",
      source: { case: "exercise", value: { id: "articles-a1", topic: Topic.FOOD } },
    },
    exercise("grammar", "genitive-b1"),
    exercise("grammar", "word-order-a1"),
    exercise("reading", await firstIdOf(RoundKind.TEXT)),
    exercise("listening", await firstIdOf(RoundKind.DICTATION)),
    exercise("conversation", await firstIdOf(RoundKind.CONVERSATION)),
    { address: "/grammar/dative-a1/tutorial/questions", source: { case: "lessonOfExerciseId", value: "dative-a1" } },
    { address: "/placement", source: { case: "placement", value: {} } },
    ...materials.flatMap(({ id, drills }) =>
      drills.map(({ drill }) => ({
        address: `/library/${id}/${MaterialDrill[drill].toLowerCase()}`,
        source: { case: "material", value: { id, drill } },
      })),
    ),
  ];
}

testAlone("record what a learner stores", async ({ page, product }) => {
  await signUp(page, { email: EMAIL });
  const api = apiOf(page, product.url);
  const practice = api(PracticeService);
  const start = async (source) => (await practice.startRound({ source })).round;
  const secondFactor = await fillAccount(api);
  const materials = await fillLibrary(api(LibraryService));
  const finished = await playOut(practice, await start({ case: "exercise", value: { id: "dative-a1" } }));
  await practice.reportQuestion({ roundId: finished.id, position: 0, comment: "Stimmt das?" });

  const unfinished = [];
  for (const { address, source } of await sourcesOf(api, materials, finished)) {
    const round = await takeTurn(practice, await start(source));
    expect(round.position).toBeLessThan(round.steps.length);
    unfinished.push({ address, round: toJson(RoundSchema, round) });
  }

  let exported = {};
  await expect(async () => {
    exported = await exportOf(api);
    // Statistics learn of the answers a moment later.
    const answered = exported.attempts.filter((attempt) => !attempt.skipped);
    expect(exported.statistics.summary.allTime.attempts).toBe(answered.length);
  }).toPass();
  const { exercises } = await api(CatalogueService).listExercises({});
  const progress = exercises
    .filter(({ attempts }) => attempts > 0)
    .map(({ id, attempts, progressPercent, done }) => ({ id, attempts, progressPercent, done }));
  const seen = {
    email: EMAIL,
    ...secondFactor,
    exported,
    progress,
    finished: toJson(RoundSchema, finished),
    unfinished,
  };
  const folder = process.env.FALLWEISE_RELEASE_DIR;
  await launcher("backup", join(folder, "backup"), "--data", product.data);
  writeFileSync(join(folder, "seen.json"), `${JSON.stringify(seen)}\n`);
});
