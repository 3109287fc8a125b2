import { Menu, X } from "lucide-react";
import { useState } from "react";
import { NavLink, useLocation } from "react-router";
import { withQuery } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress, useNext } from "~/shared/return-paths";
import { useRootData } from "~/shared/root-data";
import { Avatar } from "~/shared/ui/avatar";
import { LogOutButton } from "./log-out-button";
import { LanguageSwitch, ThemeSwitch } from "./preferences";
import { shellTexts } from "./texts";

const LEARNER_PAGES = [
  "home",
  "topics",
  "grammar",
  "reading",
  "listening",
  "conversation",
  "writing",
  "review",
  "library",
  "analyzer",
  "plans",
] as const;
const LINK_CLASS =
  "button button-quiet justify-start px-3 text-base aria-[current]:bg-primary-soft aria-[current]:text-primary md:text-sm";
/** Public pages on which a visitor may be in the middle of something. */
const RETURN_AFTER_LOGIN = /^\/(analyzer|plans|contact)\b/;
const VISITOR_PAGES = ["analyzer", "plans", "about"] as const;

export function Header() {
  const t = useTexts(shellTexts);
  const localise = useLocalise();
  const { profile, admin } = useRootData();
  // The phone's menu is open for one page only, so that following a link closes it.
  const { key: locationKey } = useLocation();
  const [menuOpenedAt, setMenuOpenedAt] = useState<string>();
  const isMenuOpen = menuOpenedAt === locationKey;
  const here = useCurrentAddress();
  const nextInAddress = useNext();
  const next = nextInAddress ?? (RETURN_AFTER_LOGIN.test(here) ? here : undefined);
  return (
    <header className="border-b border-line bg-surface">
      <div className="page flex flex-wrap items-center gap-x-1 py-2">
        <Link
          to={profile ? "/home" : "/"}
          className="mr-auto flex items-center gap-2 font-serif text-xl font-semibold md:mr-6"
        >
          <img src="/favicon.svg" alt="" width={28} height={28} />
          Fallweise
        </Link>
        <div className="flex items-center md:order-last">
          <LanguageSwitch />
          <ThemeSwitch />
          <button
            type="button"
            className="button button-quiet md:hidden"
            aria-label={t.menu}
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpenedAt(isMenuOpen ? undefined : locationKey)}
          >
            {isMenuOpen ? <X aria-hidden size={22} /> : <Menu aria-hidden size={22} />}
          </button>
        </div>
        <nav
          aria-label={t.mainNavigation}
          className={`${isMenuOpen ? "flex" : "hidden"} w-full flex-col gap-1 py-2 md:contents`}
        >
          <div className={`grid grid-cols-2 gap-1 md:flex ${profile ? "md:order-[10000] md:-ml-3 md:w-full" : ""}`}>
            {(profile ? LEARNER_PAGES : VISITOR_PAGES).map((name) => (
              <NavLink key={name} to={localise(`/${name}`)} className={LINK_CLASS}>
                {t[name]}
              </NavLink>
            ))}
          </div>
          <span className="my-1 border-t border-line md:flex-1 md:border-0" />
          {profile ? (
            <>
              {admin && (
                <NavLink to={localise("/admin")} className={LINK_CLASS}>
                  {t.admin}
                </NavLink>
              )}
              <NavLink to={localise("/profile")} className={LINK_CLASS}>
                <Avatar profile={profile} size={24} />
                {t.profile}
              </NavLink>
              <LogOutButton />
            </>
          ) : (
            <>
              <Link
                to={withQuery("/login", { next })}
                className="button button-quiet justify-start px-3 text-base md:text-sm"
              >
                {t.logIn}
              </Link>
              <Link
                to={withQuery("/create", { next })}
                className="button button-primary md:mr-2 md:min-h-9 md:py-1 md:text-sm"
              >
                {t.signUp}
              </Link>
            </>
          )}
        </nav>
      </div>
    </header>
  );
}
