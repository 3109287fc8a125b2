import { Link } from "~/shared/i18n/link";
import { useRootData } from "~/shared/root-data";
import { LogOutButton } from "./log-out-button";
import { Places } from "./places";
import { LanguageSwitch, ThemeSwitch } from "./preferences";

export function Header() {
  const { profile } = useRootData();
  return (
    <header className="border-b border-line bg-surface in-round:hidden">
      <div className="page flex items-center py-1.5 md:py-2">
        <Link
          to={profile ? "/home" : "/"}
          className="mr-auto flex items-center gap-2 font-serif text-xl font-semibold md:mr-6"
        >
          <img src="/favicon.svg" alt="" width={28} height={28} />
          Fallweise
        </Link>
        <Places />
        <LanguageSwitch />
        <ThemeSwitch />
        {/* On a phone it is on the profile page. */}
        {profile && <LogOutButton className="button-quiet max-md:hidden" />}
      </div>
    </header>
  );
}
