import type { ReactNode } from "react";

interface Props {
  /** From 0 to 1. */
  share: number;
  /** Sets its size, and as the text colour that of the filled part. */
  className: string;
  children?: ReactNode;
}

/** A share as a ring. It is decoration, so the figure must also stand in or beside it. */
export function Ring({ share, className, children }: Props) {
  return (
    <span className={`relative grid shrink-0 place-items-center ${className}`}>
      <svg aria-hidden viewBox="0 0 36 36" className="absolute inset-0 -rotate-90 fill-none stroke-[3]">
        <circle cx={18} cy={18} r={16} className="stroke-line" />
        {share > 0 && (
          <circle
            cx={18}
            cy={18}
            r={16}
            pathLength={1}
            strokeDasharray={`${share} 1`}
            strokeLinecap="round"
            className="stroke-current"
          />
        )}
      </svg>
      {children}
    </span>
  );
}
