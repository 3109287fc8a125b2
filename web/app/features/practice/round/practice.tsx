import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router";
import { PracticeService } from "~/gen/fallweise/exercises/v1/practice_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import type { Failure } from "~/shared/api/failure";
import { useLocalise } from "~/shared/i18n/locale";
import { useCurrentAddress, useFrom, useNext } from "~/shared/return-paths";
import { waitingTurns } from "~/shared/turns/waiting";
import { PageMeta } from "~/shared/ui/page-meta";
import { usualWayBack } from "./addresses";
import type { Kit } from "./kit";
import { Obstacle } from "./obstacle";
import { useRoundTitle } from "./origin";
import { Player } from "./player";
import type { Start } from "./start.server";

/** A page that plays one round, and then leads to its summary. */
export function Practice({ start, kit = {} }: { start: Start; kit?: Kit }) {
  const { origin, round } = start;
  const name = useRoundTitle(origin);
  const navigate = useNavigate();
  const localise = useLocalise();
  const here = useCurrentAddress();
  const from = useFrom();
  const next = useNext();
  // An obstacle that arises during play counts only until the loader runs again.
  const [interruption, setInterruption] = useState<{ after: Start; obstacle: Failure }>();
  const obstacle = interruption?.after === start ? interruption.obstacle : start.obstacle;
  const back = from ?? next ?? usualWayBack(origin.source, origin.exercise);

  /** From now on, this entry of the history leads to the summary, and not to a new round. */
  function markFinished() {
    const options = { replace: true, preventScrollReset: true, defaultShouldRevalidate: false };
    void navigate(localise(withQuery(here, { finished: round?.id })), options);
  }
  const showSummary = (id?: string) =>
    void navigate(localise(withQuery(`/rounds/${id}`, { from, next })), { replace: true });

  /** If the reply to a round's last turn was lost, a reload starts a new round. This leads to the old one's summary. */
  const showSummaryOfEndedRound = useEffectEvent(async () => {
    const leftTurn = waitingTurns().find(({ page, roundId }) => page === here && roundId !== round?.id);
    const id = leftTurn?.roundId;
    if (!id) return;
    const earlier = await client(PracticeService)
      .getRound({ id })
      .catch(() => undefined);
    if (earlier?.round?.result) showSummary(id);
  });
  useEffect(() => void showSummaryOfEndedRound(), []);

  return (
    <>
      <PageMeta title={name} />
      {obstacle && (
        <Obstacle
          obstacle={obstacle}
          isReview={origin.source.case === "review" || origin.source.case === "savedWords"}
          back={back}
        />
      )}
      {round && !obstacle && (
        <Player
          key={round.id}
          initial={round}
          name={name}
          back={back}
          kit={kit}
          onObstacle={(found) => setInterruption({ after: start, obstacle: found })}
          onLastVerdict={markFinished}
          onEnd={() => showSummary(round.id)}
        />
      )}
    </>
  );
}
