/** Loaded on first use, since a visitor's page never needs it. */
export async function saveToAccount(choice: { locale?: "en" | "de"; dark?: boolean }): Promise<void> {
  const [{ client }, { AccountService, Theme }, { Locale }] = await Promise.all([
    import("~/shared/api/client"),
    import("~/gen/fallweise/identity/v1/account_pb"),
    import("~/gen/fallweise/common/v1/language_pb"),
  ]);
  const locale = choice.locale && { en: Locale.EN, de: Locale.DE }[choice.locale];
  const theme = choice.dark === undefined ? undefined : choice.dark ? Theme.DARK : Theme.LIGHT;
  await client(AccountService).updateProfile({ locale, theme });
}
