export { Unsubscribe as default } from "~/features/profile/unsubscribe";
