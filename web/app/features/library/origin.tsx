import type { Material } from "~/gen/fallweise/exercises/v1/library_pb";
import { MaterialKind } from "~/gen/fallweise/exercises/v1/library_pb";
import { useDate } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { libraryTexts } from "./texts";

/** What a material is, and who added it when. Only its creator ever sees it. */
export function Origin({ material }: { material: Material }) {
  const t = useTexts(libraryTexts);
  const date = useDate();
  const { profile } = useRootData();
  const name = `${profile?.firstName ?? ""} ${profile?.lastName ?? ""}`.trim() || t.you;
  const kind = material.kind === MaterialKind.TEXT ? t.text : t.list;
  return `${kind} · ${t.createdBy(name, date(material.createTime))}`;
}
