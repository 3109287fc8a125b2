import { useSearchParams } from "react-router";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { ownPath } from "~/shared/addresses";
import { useTexts } from "~/shared/i18n/texts";
import { useProviderVisit } from "~/shared/provider-sign-in";
import { ActionButton } from "~/shared/ui/action-button";
import { authTexts } from "./texts";

export function Providers({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const visitProvider = useProviderVisit();
  const [query] = useSearchParams();
  return site.providers.map(({ id, name }) => (
    <ActionButton
      key={id}
      className="button-secondary mt-3 w-full"
      onAct={() => visitProvider({ providerId: id, next: ownPath(query.get("next")) })}
    >
      {t.continueWith(name)}
    </ActionButton>
  ));
}
