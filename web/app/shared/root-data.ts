import { useRouteLoaderData } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";

/** Whoever asked for the page. A visitor has no profile. */
export interface Viewer {
  profile?: Profile;
  /** There is a session cookie, but identity could not be asked about it. */
  unknown?: boolean;
}

export interface RootData extends Viewer {
  dark?: boolean;
  /** Whether the learner types answers, or picks them. */
  typing?: boolean;
  origin?: string;
  admin?: boolean;
  /** The version of the server's build of the client. */
  build?: string;
}

/** Empty if the root's loader failed. */
export function useRootData(): RootData {
  return (useRouteLoaderData("root") as RootData | undefined) ?? {};
}
