import { useEffect, useEffectEvent } from "react";
import { useLocation, useRevalidator } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { useRootData } from "~/shared/root-data";
import { onSessionChangeElsewhere } from "~/shared/session-events";
import { loadSessionClient } from "./session-client";

const CHECK_INTERVAL_MS = 30_000;

const displayedFields = (profile?: Profile) =>
  profile && [profile.firstName, profile.lastName, profile.email, profile.avatarId];

/** Reloads the page when the person signed in is no longer the one shown, so that the server's guards run again. */
export function useSessionWatch(): void {
  const { profile } = useRootData();
  const { revalidate } = useRevalidator();
  const { pathname } = useLocation();
  const shownId = profile?.id;
  const shownFields = JSON.stringify(displayedFields(profile));
  // Only these pages show the learner's name. Revalidating a round's page would move the round on.
  const onProfileChange = useEffectEvent(() => /\/(home|profile)$/.test(pathname) && revalidate());
  useEffect(() => {
    let watching = true;
    async function checkSession() {
      // An outage signs nobody out.
      const session = await loadSessionClient()
        .then((service) => service.getSession({}))
        .catch(() => undefined);
      if (!watching || !session) return;
      if (session.profile?.id !== shownId) window.location.reload();
      else if (JSON.stringify(displayedFields(session.profile)) !== shownFields) onProfileChange();
    }
    const timer = setInterval(() => shownId && !document.hidden && checkSession(), CHECK_INTERVAL_MS);
    const stopListening = onSessionChangeElsewhere(checkSession);
    return () => {
      watching = false;
      clearInterval(timer);
      stopListening();
    };
  }, [shownId, shownFields]);
}
