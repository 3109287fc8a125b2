import { type RefObject, useEffect, useState } from "react";

export interface Arrow {
  /** The `data-start` of the pieces that it joins. */
  from: number;
  to: number;
  colour: string;
  selected: boolean;
}

interface DrawnArrow extends Arrow {
  path: string;
}

/** An arc rises with the distance between its ends, within these limits. */
const MIN_RISE_PX = 12;
const MAX_RISE_PX = 26;
const DISTANCE_PER_RISE = 16;
const ARROWHEAD_PATH = "m-5 -5l5 5l4 -6";

/** Arcs from each governing word to its phrase. One that would cross lines is drawn only while it is selected. */
export function Arrows({ within, arrows }: { within: RefObject<HTMLElement | null>; arrows: Arrow[] }) {
  const [drawn, setDrawn] = useState<DrawnArrow[]>([]);
  useEffect(() => {
    const container = within.current;
    if (!container) return;
    const observer = new ResizeObserver(() => setDrawn(arrows.flatMap((arrow) => draw(container, arrow))));
    // The pieces too, since a font that loads late moves them without changing the container.
    for (const element of [container, ...container.querySelectorAll("button")]) observer.observe(element);
    return () => observer.disconnect();
  }, [within, arrows]);
  return (
    <svg
      aria-hidden
      className="pointer-events-none absolute inset-0 size-full overflow-visible"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
    >
      {drawn.map(({ to, path, colour, selected }) => (
        <path key={to} d={path} className={colour} strokeWidth={selected ? 2.25 : 1.25} opacity={selected ? 1 : 0.6} />
      ))}
    </svg>
  );
}

/** Empty for an arrow that is not drawn. */
function draw(container: HTMLElement, arrow: Arrow): DrawnArrow[] {
  const origin = container.getBoundingClientRect();
  const topCentreOf = (pieceStart: number) => {
    const box = container.querySelector(`[data-start="${pieceStart}"]`)?.getClientRects()[0];
    return box && { x: box.left + box.width / 2 - origin.left, y: box.top - origin.top + 2 };
  };
  const from = topCentreOf(arrow.from);
  const to = topCentreOf(arrow.to);
  if (!from || !to || arrow.from === arrow.to) return [];
  const crossesLines = Math.abs(from.y - to.y) > MAX_RISE_PX;
  if (crossesLines && !arrow.selected) return [];
  const rise = Math.min(MAX_RISE_PX, MIN_RISE_PX + Math.abs(from.x - to.x) / DISTANCE_PER_RISE);
  const curve = `M${from.x} ${from.y}C${from.x} ${from.y - rise} ${to.x} ${to.y - rise} ${to.x} ${to.y}`;
  return [{ ...arrow, path: curve + ARROWHEAD_PATH }];
}
