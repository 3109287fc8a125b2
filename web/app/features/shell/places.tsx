// The main navigation: a tab bar on a phone, and part of the header's row on a desktop.

import { withQuery } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress, useNext } from "~/shared/return-paths";
import { useRootData } from "~/shared/root-data";
import { shellTexts } from "./texts";

/** Each place with the sections that belong to it. Its link leads to the first. */
const LEARNER_PLACES = {
  today: ["home"],
  course: ["course", "topics", "placement"],
  practice: ["practice", "grammar", "lessons", "words", "reading", "listening", "speaking", "conversation", "review"],
  write: ["writing", "analyzer"],
  me: ["profile", "library", "plans", "admin"],
} as const;
const VISITOR_PLACES = {
  lessons: ["lessons", "grammar"],
  words: ["words"],
  analyzer: ["analyzer"],
  logIn: ["login"],
  signUp: ["create"],
} as const;
type Place = keyof typeof LEARNER_PLACES | keyof typeof VISITOR_PLACES;

/** Public pages on which a visitor may be in the middle of something. */
const RETURN_AFTER_LOGIN = /^\/(analyzer|plans|contact|words|grammar)\b/;
const DESKTOP_LOOKS: Partial<Record<Place, string>> = {
  logIn: "md:ml-auto",
  signUp: "md:mr-2 md:bg-primary! md:text-on-primary!",
};

/** The path of the page, split at its slashes. */
function usePathParts(): string[] {
  const [path = ""] = useCurrentAddress().toLowerCase().split("?");
  return path.split("/").filter(Boolean);
}

export function Places() {
  const t = useTexts(shellTexts);
  const { profile } = useRootData();
  const here = useCurrentAddress();
  const next = useNext() ?? (RETURN_AFTER_LOGIN.test(here) ? here : undefined);
  const [section = ""] = usePathParts();
  const places = Object.entries(profile ? LEARNER_PLACES : VISITOR_PLACES) as [Place, readonly string[]][];
  return (
    <nav
      aria-label={t.mainNavigation}
      className="z-30 flex border-line bg-surface max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:h-(--tab-bar) max-md:border-t max-md:pb-[env(safe-area-inset-bottom)] md:flex-1 md:gap-1 keyboard:hidden"
    >
      {places.map(([place, sections]) => (
        <Link
          key={place}
          to={withQuery(`/${sections[0]}`, { next: place === "logIn" || place === "signUp" ? next : undefined })}
          aria-current={sections.includes(section) || undefined}
          className={`group flex items-center justify-center font-medium text-muted hover:text-ink aria-[current]:font-semibold aria-[current]:text-primary max-md:min-w-0 max-md:flex-1 max-md:flex-col max-md:text-[0.6875rem] md:min-h-10 md:gap-2 md:rounded-lg md:px-3.5 md:aria-[current]:bg-primary-soft ${DESKTOP_LOOKS[place] ?? ""}`}
        >
          <svg
            aria-hidden
            className={`h-7 w-12 rounded-full fill-none stroke-current stroke-[1.75] py-0.5 [stroke-linecap:round] [stroke-linejoin:round] group-aria-[current]:bg-primary-soft md:w-5 ${profile ? "" : "md:hidden"}`}
          >
            <use href={`/places.svg#${place}`} />
          </svg>
          {t[place]}
        </Link>
      ))}
    </nav>
  );
}

/** The pages of Write and of Me, above each of them. */
export function Sections() {
  const t = useTexts(shellTexts);
  const { profile, admin } = useRootData();
  const path = usePathParts().join("/");
  const groups = [LEARNER_PLACES.write, LEARNER_PLACES.me.filter((name) => admin || name !== "admin")];
  const sections = groups.find((group) => group.some((name) => name === path));
  if (!profile || !sections) return null;
  return (
    <nav aria-label={t.sections} className="mb-6 flex flex-wrap gap-1.5 md:justify-center">
      {sections.map((name) => (
        <Link key={name} to={`/${name}`} aria-current={name === path ? "page" : undefined} className="pill">
          {t[name]}
        </Link>
      ))}
    </nav>
  );
}
