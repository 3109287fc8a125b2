import { Dictionary } from "~/features/words/dictionary";
import { MyWords } from "~/features/words/my-words";
import { MAX_QUERY_LENGTH } from "~/features/words/search-form";
import { DictionaryService } from "~/gen/fallweise/analyzer/v1/dictionary_pb";
import { SavedWordService } from "~/gen/fallweise/exercises/v1/saved_word_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/words";

/** The dictionary works while exercises is down. */
const SAVED_WORDS_TIMEOUT_MS = 3000;

export async function loader({ request, context }: Route.LoaderArgs) {
  const parameters = new URL(request.url).searchParams;
  const query = parameters.get("q")?.trim() ?? "";
  if (query.length > MAX_QUERY_LENGTH) return { query };
  if (query)
    return { query, found: await load(request, serverClient(DictionaryService, request).searchWords({ query })) };
  if (!context.get(viewerContext).profile) return { query };
  const pageToken = parameters.get("page") ?? "";
  const list = await serverClient(SavedWordService, request)
    .listSavedWords({ pageToken }, { timeoutMs: SAVED_WORDS_TIMEOUT_MS })
    .catch(() => undefined);
  return { query, mine: { list, isFirstPage: pageToken === "" } };
}

export default function WordsPage({ loaderData: { query, found, mine } }: Route.ComponentProps) {
  return (
    <Dictionary query={query} found={found}>
      {mine && <MyWords {...mine} />}
    </Dictionary>
  );
}
