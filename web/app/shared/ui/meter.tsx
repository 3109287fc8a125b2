interface Props {
  value: number;
  max: number;
  label: string;
}

export function Meter({ value, max, label }: Props) {
  const percent = Math.min(100, (100 * value) / Math.max(1, max));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className="h-2 w-full overflow-hidden rounded-full bg-line"
    >
      <div className="h-full rounded-full bg-primary motion-safe:transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
