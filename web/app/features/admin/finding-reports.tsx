import { useRevalidator } from "react-router";
import { type FindingReport, WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { client } from "~/shared/api/client";
import { useDate } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { adminTexts } from "./texts";

export function FindingReports({ reports }: { reports: FindingReport[] }) {
  const t = useTexts(adminTexts);
  const formatDate = useDate();
  const { revalidate } = useRevalidator();
  if (reports.length === 0) return <p className="card p-5 text-muted">{t.noFindings}</p>;
  return reports.map(({ id, ruleId, sentence, marked, correction, comment, createTime }) => (
    <Panel as="article" key={id} title={ruleId} lead={formatDate(createTime)}>
      <div lang="de" className="font-serif text-lg whitespace-pre-line">
        <p>{sentence}</p>
        <p className="font-semibold">
          {marked || "∅"} → {correction || "∅"}
        </p>
      </div>
      {comment && <blockquote className="border-l-4 border-line pl-3 whitespace-pre-wrap">{comment}</blockquote>}
      <ActionButton
        className="button-secondary text-sm"
        onAct={() => client(WritingService).closeFindingReport({ id }).then(revalidate)}
      >
        {t.closeFinding}
      </ActionButton>
    </Panel>
  ));
}
