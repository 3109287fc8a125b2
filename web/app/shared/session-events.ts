const CHANNEL = "fallweise-session";
/** A tab receives its own messages too, and knows them by this. */
const TAB_ID = Math.random();

/** Tells the other tabs that someone signed in or out. */
export function announceSessionChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(TAB_ID);
  channel.close();
}

/** Returns the function that stops listening. */
export function onSessionChangeElsewhere(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = (event) => event.data !== TAB_ID && listener();
  return () => channel.close();
}
