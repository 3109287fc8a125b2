/** The preferences that the server needs for a correct first paint. The BFF's page cache is keyed on them. */
type Preference = "locale" | "theme" | "mode";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export function readCookie(request: Request, name: Preference): string | undefined {
  const pairs = request.headers.get("cookie")?.split(";") ?? [];
  const cookies = pairs.map((pair) => pair.trim().split("="));
  return cookies.find(([cookieName]) => cookieName === name)?.[1];
}

export function preferenceCookie(name: Preference, value: string): string {
  return `${name}=${value}; Path=/; Max-Age=${YEAR_IN_SECONDS}; SameSite=Lax`;
}

export function writeCookie(name: Preference, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from older Safari and on plain HTTP.
  document.cookie = preferenceCookie(name, value);
}
