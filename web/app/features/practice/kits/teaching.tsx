import { Cards } from "../cards/cards";
import { LookAgain } from "../cards/look-again";
import type { Extras } from "../prompts/extras";
import { Replay } from "../prompts/replay";
import type { Kit, Scene } from "../round/kit";

function extras({ question: { heardClip, prompt }, speaker }: Scene): Extras {
  if (heardClip === 0) return {};
  const hasText = (prompt.case === "gap" || prompt.case === "choice") && prompt.value.segments.some(Boolean);
  return { isSingleWord: !hasText, lead: <Replay clip={heardClip} speaker={speaker} /> };
}

/** For the course and for saved words. */
export const teachingKit: Kit = { extras, Cards, LookAgain };
