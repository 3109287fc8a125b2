import { useLocation, useSearchParams } from "react-router";
import { Link } from "../i18n/link";

export type Choice = [value: string, label: string];

interface Props {
  /** The name of the query parameter. */
  name: string;
  label: string;
  choices: Choice[];
  /** What is chosen while the address does not say. */
  fallback?: string;
}

/** Links, so that a filtered list has an address and works before any script has loaded. */
export function ChoiceLinks({ name, label, choices, fallback = "" }: Props) {
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const chosen = query.get(name)?.toLowerCase() ?? fallback;
  function addressWith(value: string) {
    const changed = new URLSearchParams(query);
    if (value) changed.set(name, value);
    else changed.delete(name);
    return changed.size ? `${pathname}?${changed}` : pathname;
  }
  return (
    <nav aria-label={label} className="items-baseline sm:flex">
      <span className="eyebrow w-20 shrink-0 max-sm:sr-only">{label}</span>
      <div className="flex flex-wrap gap-1.5">
        {choices.map(([value, text]) => (
          <Link
            key={value}
            to={addressWith(value)}
            preventScrollReset
            aria-current={chosen === value || undefined}
            className="pill"
          >
            {text}
          </Link>
        ))}
      </div>
    </nav>
  );
}
