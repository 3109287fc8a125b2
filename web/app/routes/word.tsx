import { WordPage } from "~/features/words/word-page";
import { DictionaryService } from "~/gen/fallweise/analyzer/v1/dictionary_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/word";

export const loader = ({ request, params: { word } }: Route.LoaderArgs) =>
  load(request, serverClient(DictionaryService, request).getWord({ word }));

export default function WordRoute({ loaderData, params: { word } }: Route.ComponentProps) {
  return <WordPage key={word} word={word} known={loaderData} />;
}
