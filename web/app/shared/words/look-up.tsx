import { useEffect, useState } from "react";
import { AnalyzerService, type LookUpWordResponse, type Reading } from "~/gen/fallweise/analyzer/v1/analyzer_pb";
import { client } from "../api/client";
import { type Failure, failureOf } from "../api/failure";
import { useFailureText } from "../i18n/failure-texts";
import { useTexts } from "../i18n/texts";
import { Meanings } from "./meanings";
import { Readings } from "./readings";
import { wordTexts } from "./texts";

const MAX_SENTENCE_LENGTH = 1000;

interface Props {
  word: string;
  sentence: string;
  /** From the text's own glossary, which knows which meaning the word has here. */
  glossed?: Reading[];
}

/** Everything that a word can be. Give it a `key`, since it looks its word up once. */
export default function LookUp({ word, sentence, glossed = [] }: Props) {
  const t = useTexts(wordTexts);
  const failureText = useFailureText();
  const [result, setResult] = useState<LookUpWordResponse | Failure>();
  useEffect(() => {
    const lookUp = client(AnalyzerService).lookUpWord({ word, sentence: sentence.slice(0, MAX_SENTENCE_LENGTH) });
    lookUp.catch(failureOf).then(setResult);
  }, [word, sentence]);

  const occurrence = { form: word, sentence };
  const [own] = glossed;
  if (own) {
    const known = result && "readings" in result ? result.readings : [];
    const listed = known.find(({ lemma }) => lemma === own.lemma);
    const readings = listed ? [{ ...own, word: listed.word }] : glossed;
    return <Readings readings={readings} occurrence={occurrence} hasPages={listed !== undefined} />;
  }
  if (!result || "reason" in result) return <p className="text-muted">{result ? failureText(result) : t.loading}</p>;
  if (result.readings.length > 0) return <Readings readings={result.readings} occurrence={occurrence} />;
  return <Meanings word={word} meanings={result.meanings} occurrence={occurrence} />;
}
