import { SiteService } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "../api/client";

/** A solved ALTCHA, which the browser works out by itself. Empty where the site asks for none. */
export async function solveCaptcha(): Promise<string> {
  const { challenge: challengeJson } = await client(SiteService).getCaptcha({});
  if (!challengeJson) return "";
  const { solveChallenge, pbkdf2 } = await import("altcha/lib");
  const challenge = JSON.parse(challengeJson);
  const solution = await solveChallenge({ challenge, deriveKey: pbkdf2.deriveKey });
  return btoa(JSON.stringify({ challenge, solution }));
}
