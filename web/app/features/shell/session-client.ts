/** Loaded on first use, since a visitor's page never needs it. */
export async function loadSessionClient() {
  const [{ client }, { SessionService }] = await Promise.all([
    import("~/shared/api/client"),
    import("~/gen/fallweise/bff/v1/session_pb"),
  ]);
  return client(SessionService);
}
