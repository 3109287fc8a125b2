import { useNavigate } from "react-router";
import { Locale } from "~/gen/fallweise/common/v1/language_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { AccountService, Theme } from "~/gen/fallweise/identity/v1/account_pb";
import { client } from "~/shared/api/client";
import { writeCookie } from "~/shared/cookies";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { anything, requiredText } from "~/shared/forms/rules";
import { Select } from "~/shared/forms/select";
import { localise, useLocale } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { announceSessionChange } from "~/shared/session-events";
import { setDark, useDark } from "~/shared/theme";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { AvatarChoice } from "./avatar-choice";
import { changed } from "./changed";
import { profileTexts } from "./texts";

const MAX_NAME_LENGTH = 100;

const wireLocale = (language: string) => (language === "de" ? Locale.DE : Locale.EN);
const wireTheme = (dark: boolean) => (dark ? Theme.DARK : Theme.LIGHT);

/** The panel for avatar, name, language, theme and time zone. */
export function About({ profile, timeZones }: { profile: Profile; timeZones: string[] }) {
  const t = useTexts(profileTexts);
  const navigate = useNavigate();
  const dark = useDark();
  const locale = useLocale();
  const rules = {
    first_name: requiredText(MAX_NAME_LENGTH),
    last_name: requiredText(MAX_NAME_LENGTH),
    language: anything,
    theme: anything,
    time_zone: anything,
  };

  async function save(values: Record<keyof typeof rules, string>) {
    const language = values.language === "de" ? "de" : "en";
    const wantsDark = values.theme === "dark";
    await client(AccountService).updateProfile({
      firstName: changed(values.first_name, profile.firstName),
      lastName: changed(values.last_name, profile.lastName),
      locale: changed(wireLocale(language), wireLocale(locale)),
      theme: changed(wireTheme(wantsDark), wireTheme(dark)),
      timeZone: changed(values.time_zone, profile.timeZone),
    });
    writeCookie("locale", language);
    setDark(wantsDark);
    announceSessionChange();
    await navigate(localise("/profile", language), { replace: true, preventScrollReset: true });
    notify({ text: profileTexts[language].saved });
  }

  const zones = [...new Set([profile.timeZone, "UTC", ...timeZones])].sort();
  return (
    <Panel title={t.about}>
      <AvatarChoice profile={profile} />
      <Form rules={rules} submitLabel={t.save} look="secondary" onSubmit={save}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            key={`first ${profile.firstName}`}
            name="first_name"
            label={t.firstName}
            autoComplete="given-name"
            defaultValue={profile.firstName}
          />
          <Field
            key={`last ${profile.lastName}`}
            name="last_name"
            label={t.lastName}
            autoComplete="family-name"
            defaultValue={profile.lastName}
          />
          <Select
            key={locale}
            name="language"
            label={t.language}
            defaultValue={locale}
            choices={[
              ["en", "English"],
              ["de", "Deutsch"],
            ]}
          />
          <Select
            key={String(dark)}
            name="theme"
            label={t.theme}
            defaultValue={dark ? "dark" : "light"}
            choices={[
              ["light", t.light],
              ["dark", t.dark],
            ]}
          />
        </div>
        <Select
          key={profile.timeZone}
          name="time_zone"
          label={t.timeZone}
          defaultValue={profile.timeZone}
          choices={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
        />
      </Form>
    </Panel>
  );
}
