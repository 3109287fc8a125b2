import { Lock } from "lucide-react";
import { useRef } from "react";
import { useNavigate } from "react-router";
import type { Material } from "~/gen/fallweise/exercises/v1/library_pb";
import { LibraryService } from "~/gen/fallweise/exercises/v1/library_pb";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { requiredText } from "~/shared/forms/rules";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { newId } from "~/shared/new-id";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";
import { Panel } from "~/shared/ui/panel";
import { ListImport } from "./list-import";
import { Origin } from "./origin";
import { libraryTexts } from "./texts";

const MAX_TITLE_LENGTH = 100;
const MAX_TEXT_LENGTH = 20_000;

export function Library({ materials, locked }: { materials: Material[]; locked: boolean }) {
  const t = useTexts(libraryTexts);
  const navigate = useNavigate();
  const localise = useLocalise();
  const openMaterial = ({ material }: { material?: Material }) => navigate(localise(`/library/${material?.id}`));
  // A retry sends the same id, so that the text is added once.
  const materialId = useRef<string>(undefined);
  function addText(values: { title: string; text: string }) {
    materialId.current ??= newId();
    return client(LibraryService)
      .addText({ id: materialId.current, ...values })
      .then(openMaterial);
  }
  return (
    <div className="space-y-5">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <Panel title={t.yours} lead={materials.length === 0 && t.empty}>
        {materials.length > 0 && (
          <ul className="divide-y divide-line">
            {materials.map((material) => (
              <li key={material.id} className="py-2">
                <Link to={`/library/${material.id}`} className="link font-serif text-lg">
                  {material.title}
                </Link>
                <p className="text-sm text-muted">
                  <Origin material={material} />
                </p>
              </li>
            ))}
          </ul>
        )}
      </Panel>
      {locked ? (
        <Notice icon={Lock} heading="h2" title="Premium" text={t.locked}>
          <Link to="/plans?next=/library" className="button button-primary">
            {t.seePlans}
          </Link>
        </Notice>
      ) : (
        <div className="grid items-start gap-5 md:grid-cols-2">
          <Panel title={t.addText} lead={t.addTextLead}>
            <Form
              rules={{ title: requiredText(MAX_TITLE_LENGTH), text: requiredText(MAX_TEXT_LENGTH) }}
              submitLabel={t.save}
              onSubmit={addText}
            >
              <Field name="title" label={t.name} />
              <Field name="text" label={t.german} hint={t.textHint} rows={8} lang="de" />
            </Form>
          </Panel>
          <ListImport onAdded={openMaterial} />
        </div>
      )}
    </div>
  );
}
