import { type LinkProps, Link as RouterLink } from "react-router";
import { useLocalise } from "./locale";

/** A link that stays in the page's language. */
export function Link({ to, ...props }: Omit<LinkProps, "to"> & { to: string }) {
  const localise = useLocalise();
  return <RouterLink to={localise(to)} {...props} />;
}
