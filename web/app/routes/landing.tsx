import { Analyzer } from "~/features/analyzer/analyzer";
import { Landing } from "~/features/landing/landing";
import { landingTexts } from "~/features/landing/texts.server";
import { Demo } from "~/features/practice/demo";
import { DemoService } from "~/gen/fallweise/exercises/v1/practice_pb";
import { serverClient } from "~/shared/api/client.server";
import { localeOf } from "~/shared/i18n/locale";
import { pageAddress } from "~/shared/viewer.server";
import type { Route } from "./+types/landing";

/** The page is served without its demo if that fails or takes longer. */
const DEMO_TIMEOUT_MS = 2000;

export async function loader({ request }: Route.LoaderArgs) {
  const withoutCookie = new Request(request.url);
  const demo = await serverClient(DemoService, withoutCookie)
    .getDemoQuestion({}, { timeoutMs: DEMO_TIMEOUT_MS })
    .catch(() => undefined);
  return { question: demo?.question, texts: landingTexts[localeOf(pageAddress(request))] };
}

export default function LandingPage({ loaderData: { question, texts } }: Route.ComponentProps) {
  return <Landing texts={texts} demo={question && <Demo first={question} />} analyzer={<Analyzer rows={2} />} />;
}
