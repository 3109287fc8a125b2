import { Trash2 } from "lucide-react";
import { useRevalidator } from "react-router";
import {
  type ListSavedWordsResponse,
  type SavedWord,
  SavedWordService,
  WordStage,
} from "~/gen/fallweise/exercises/v1/saved_word_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { WordLine } from "~/shared/cards/word-line";
import { download } from "~/shared/download";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { shieldTap } from "~/shared/ui/tap-shield";
import { dictionaryTexts } from "./texts";

const STAGES = [WordStage.RECOGNISE, WordStage.RECALL, WordStage.HEAR, WordStage.USE];

/** `list` is unset while the service is down. */
export function MyWords({ list, isFirstPage }: { list?: ListSavedWordsResponse; isFirstPage: boolean }) {
  const t = useTexts(dictionaryTexts);
  async function exportForAnki() {
    const { file } = await client(SavedWordService).exportForAnki({});
    download([file], "fallweise-anki.txt");
  }
  return (
    <section className="space-y-3">
      <h2 className="text-2xl">{t.mine}</h2>
      {!list?.totalCount && <p className="card p-5 text-muted">{list ? t.mineEmpty : t.mineDown}</p>}
      {list && list.totalCount > 0 && (
        <>
          <p className="text-muted">{t.counts(list.totalCount, list.dueCount, list.newCount)}</p>
          <div className="flex flex-wrap items-center gap-2">
            {list.dueCount + list.newCount > 0 ? (
              <Link to="/review/words" className="button button-primary">
                {t.practise}
              </Link>
            ) : (
              <p className="mr-2 font-medium">{t.nothingWaiting}</p>
            )}
            <ActionButton onAct={exportForAnki} success={t.ankiHint}>
              {t.anki}
            </ActionButton>
          </div>
          <ul className="card divide-y divide-line empty:hidden">
            {list.words.map((word) => (
              <Row key={word.id} word={word} />
            ))}
          </ul>
          <p className="flex justify-between gap-3">
            {!isFirstPage && (
              <Link to="/words" className="link">
                {t.newest}
              </Link>
            )}
            {list.nextPageToken && (
              <Link to={withQuery("/words", { page: list.nextPageToken })} className="link ml-auto">
                {t.older}
              </Link>
            )}
          </p>
        </>
      )}
    </section>
  );
}

function Row({ word: { id, german, meaning, gender, stage } }: { word: SavedWord }) {
  const t = useTexts(dictionaryTexts);
  const { revalidate } = useRevalidator();
  const remove = () => client(SavedWordService).removeSavedWord({ id }).then(revalidate);
  const stageName = t.stage(t.stages[stage]);
  return (
    <WordLine {...{ german, meaning, gender }}>
      <span role="img" aria-label={stageName} title={stageName} className="flex gap-0.5">
        {STAGES.map((mark) => (
          <span key={mark} className={`h-4 w-1.5 rounded-full ${mark <= stage ? "bg-primary" : "bg-line"}`} />
        ))}
      </span>
      {/* The next word takes this one's place, so a double tap must not reach it. */}
      <span onClickCapture={shieldTap}>
        <ActionButton className="button-quiet" onAct={remove} success={t.removed(german)}>
          <Trash2 role="img" aria-label={t.remove(german)} size={18} />
        </ActionButton>
      </span>
    </WordLine>
  );
}
