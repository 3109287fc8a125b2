import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Material } from "~/gen/fallweise/exercises/v1/library_pb";
import { Encoding, LibraryService, SkipReason } from "~/gen/fallweise/exercises/v1/library_pb";
import { client } from "~/shared/api/client";
import { FailureNote } from "~/shared/forms/failure-note";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { requiredText } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { newId } from "~/shared/new-id";
import { Alert } from "~/shared/ui/alert";
import { FileButton } from "~/shared/ui/file-button";
import { Panel } from "~/shared/ui/panel";
import { ListLayout } from "./list-layout";
import { Disagreements, SkippedRows } from "./list-notes";
import { libraryTexts } from "./texts";
import { LIST_TIMEOUT, type ListSource, useListPreview } from "./use-list-preview";
import { PhraseList, WordTable } from "./word-table";

const TYPING_PAUSE_MS = 400;
const MAX_TITLE_LENGTH = 100;
const MAX_PASTED_LENGTH = 1_000_000;

export function ListImport({ onAdded }: { onAdded(reply: { material?: Material }): unknown }) {
  const t = useTexts(libraryTexts);
  const { source, preview, pending, failure, open, paste, choose } = useListPreview(t.list);
  const [typedLines, setTypedLines] = useState<string>();
  // A retry sends the same id, so that the list is added once.
  const materialId = useRef<string>(undefined);

  // Edited lines are previewed after a pause. Saving sends them as they are now, even before that preview.
  const isEdited = source?.lines !== undefined && typedLines !== undefined && typedLines !== source.lines;
  const onTypingPause = useEffectEvent(paste);
  useEffect(() => {
    const timer = isEdited ? setTimeout(() => onTypingPause(typedLines), TYPING_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isEdited, typedLines]);

  function save({ file, choices }: ListSource, title: string) {
    materialId.current ??= newId();
    const content = isEdited ? new TextEncoder().encode(typedLines) : file;
    const list = { id: materialId.current, title, file: content, choices };
    return client(LibraryService).addWordList(list, LIST_TIMEOUT).then(onAdded);
  }

  const hasLostLetters = preview?.skipped.some((row) => row.reason === SkipReason.ENCODING);
  const isFile = source?.lines === undefined;
  const phrases = preview?.skipped.flatMap(({ phrase }) => phrase ?? []) ?? [];
  const rowCount = (preview?.words.length ?? 0) + phrases.length;
  const mayBeFromExcel = hasLostLetters && isFile && !source?.choices.encoding;
  return (
    <>
      <Panel title={t.addList} lead={t.addListLead}>
        <div>
          <FileButton label={t.chooseFile} accept=".csv,.tsv,.txt,.md,.xlsx" onFile={open} />
          <p className="mt-1 text-sm text-muted">{t.fileHint}</p>
        </div>
        <Form
          rules={{ lines: requiredText(MAX_PASTED_LENGTH) }}
          submitLabel={t.preview}
          look="secondary"
          onSubmit={({ lines }) => paste(lines)}
        >
          <Field
            name="lines"
            label={t.paste}
            hint={t.pasteHint}
            rows={4}
            lang="de"
            onInput={(event) => setTypedLines(event.currentTarget.value)}
          />
        </Form>
        {failure && <FailureNote failure={failure} />}
        <p role="status" className="font-medium empty:hidden">
          {pending ? t.reading : preview && !failure && t.understood(rowCount)}
        </p>
      </Panel>
      {source && preview && (
        <div aria-busy={pending} className="min-w-0 md:col-span-2">
          <Panel title={t.howRead} lead={t.howReadLead}>
            {mayBeFromExcel && (
              <Alert>
                {t.lostLetters}{" "}
                <button
                  type="button"
                  className="font-medium underline"
                  onClick={() => choose({ ...source.choices, encoding: Encoding.WINDOWS_1252 })}
                >
                  {t.readAsExcel}
                </button>
              </Alert>
            )}
            <ListLayout
              sheets={preview.sheets}
              separator={preview.separator}
              choices={source.choices}
              isFile={isFile}
              onChoose={choose}
            />
            {!failure && (
              <>
                <Disagreements words={preview.words} />
                <SkippedRows rows={preview.skipped.filter(({ phrase }) => !phrase)} sheets={preview.sheets} />
              </>
            )}
            {!failure && rowCount > 0 && (
              <>
                {preview.words.length > 0 && <WordTable words={preview.words} />}
                <PhraseList phrases={phrases} />
                <Form
                  rules={{ title: requiredText(MAX_TITLE_LENGTH) }}
                  submitLabel={t.save}
                  onSubmit={({ title }) => save(source, title)}
                >
                  <Field name="title" label={t.name} defaultValue={source.name} />
                </Form>
              </>
            )}
          </Panel>
        </div>
      )}
    </>
  );
}
