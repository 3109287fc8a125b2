import { useEffect, useEffectEvent } from "react";
import { useLocation, useRevalidator } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { useRootData } from "~/shared/root-data";
import { onSessionChangeElsewhere } from "~/shared/session-events";
import { sessions } from "./sessions";

const CHECK_INTERVAL_MS = 30_000;

const summary = (profile?: Profile) =>
  profile && [profile.firstName, profile.lastName, profile.email, profile.avatarId];

/** Reloads the page once it shows another person than is signed in, so that the server's guards decide anew. */
export function useSessionWatch(): void {
  const { profile } = useRootData();
  const { revalidate } = useRevalidator();
  const { pathname } = useLocation();
  const shownId = profile?.id;
  const shown = JSON.stringify(summary(profile));
  // Only these show the learner's name, and reloading a round's data would move it on.
  const onUpdate = useEffectEvent(() => /\/(home|profile)$/.test(pathname) && revalidate());
  useEffect(() => {
    let watching = true;
    async function check() {
      // An outage signs nobody out.
      const session = await sessions()
        .then((service) => service.getSession({}))
        .catch(() => undefined);
      if (!watching || !session) return;
      if (session.profile?.id !== shownId) window.location.reload();
      else if (JSON.stringify(summary(session.profile)) !== shown) onUpdate();
    }
    const timer = setInterval(() => shownId && !document.hidden && check(), CHECK_INTERVAL_MS);
    const stopListening = onSessionChangeElsewhere(check);
    return () => {
      watching = false;
      clearInterval(timer);
      stopListening();
    };
  }, [shownId, shown]);
}
