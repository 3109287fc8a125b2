import { useNavigate } from "react-router";
import type { GetMaterialResponse, Material } from "~/gen/fallweise/exercises/v1/library_pb";
import { LibraryService } from "~/gen/fallweise/exercises/v1/library_pb";
import { MaterialDrill } from "~/gen/fallweise/exercises/v1/practice_pb";
import { SavedWordService } from "~/gen/fallweise/exercises/v1/saved_word_pb";
import { client } from "~/shared/api/client";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { Reader } from "~/shared/reader/reader";
import { VoiceNote } from "~/shared/speech/notes";
import { useSpeaker } from "~/shared/speech/use-speaker";
import { ActionButton } from "~/shared/ui/action-button";
import { ConfirmButton } from "~/shared/ui/confirm-button";
import { PageHeading } from "~/shared/ui/page-heading";
import { notify } from "~/shared/ui/toasts";
import { Origin } from "./origin";
import { libraryTexts } from "./texts";
import { PhraseList, WordTable } from "./word-table";

interface Props {
  material: Material;
  content: GetMaterialResponse;
}

export function MaterialPage({ material, content: { passage, words, phrases } }: Props) {
  const t = useTexts(libraryTexts);
  const speaker = useSpeaker(material.id);
  const navigate = useNavigate();
  const localise = useLocalise();
  const hasCaseDrill = material.drills.some(({ drill }) => drill === MaterialDrill.CASES);
  async function remove() {
    await client(LibraryService).deleteMaterial({ id: material.id });
    await navigate(localise("/library"));
    notify({ text: t.deleted });
  }
  async function learnMeanings() {
    const { savedCount, withoutMeaningCount } = await client(SavedWordService).saveList({ materialId: material.id });
    if (savedCount > 0) await navigate(localise("/words"));
    notify({ text: t.rowsSaved(savedCount, withoutMeaningCount), failed: savedCount === 0 });
  }
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <Link to="/library" className="link text-sm">
        {t.title}
      </Link>
      <PageHeading title={material.title}>
        <Origin material={material} />
      </PageHeading>
      <div className="flex flex-wrap gap-2">
        {!passage && (
          <ActionButton className="button-primary" onAct={learnMeanings}>
            {t.learnMeanings}
          </ActionButton>
        )}
        {material.drills.map(({ drill }) => {
          const name = MaterialDrill[drill] as Exclude<keyof typeof MaterialDrill, "UNSPECIFIED">;
          return (
            <Link
              key={drill}
              to={`/library/${material.id}/${name.toLowerCase()}`}
              className={`button ${passage ? "button-primary" : "button-secondary"}`}
            >
              {t[name]}
            </Link>
          );
        })}
        <span className="flex-1" />
        <ConfirmButton label={t.delete} title={t.deleteTitle(material.title)} text={t.deleteText} onConfirm={remove} />
      </div>
      {passage ? (
        <>
          {!hasCaseDrill && <p className="text-sm text-muted">{t.noCases}</p>}
          {speaker.audio}
          <Reader passage={passage} speaker={speaker} />
          <VoiceNote />
        </>
      ) : (
        <div className="card p-5">
          {material.drills.length === 0 && words.length > 0 && <p className="mb-3 text-sm text-muted">{t.noDrills}</p>}
          {words.length > 0 && <WordTable words={words} />}
          <PhraseList phrases={phrases} />
        </div>
      )}
    </div>
  );
}
