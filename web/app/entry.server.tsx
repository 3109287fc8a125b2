import { renderToReadableStream } from "react-dom/server";
import { type EntryContext, type HandleErrorFunction, isRouteErrorResponse, ServerRouter } from "react-router";
import { Nonce } from "~/shared/nonce";

const MODULE_PRELOAD = '<link rel="modulepreload"';

export default async function handleRequest(request: Request, status: number, headers: Headers, context: EntryContext) {
  const nonce = request.headers.get("x-fallweise-nonce") ?? undefined;
  const page = await renderToReadableStream(
    <Nonce value={nonce}>
      <ServerRouter context={context} url={request.url} nonce={nonce} />
    </Nonce>,
    { nonce },
  );
  await page.allReady;
  headers.set("Content-Type", "text/html; charset=utf-8");
  const rendered = await new Response(page).text();
  // The page is readable without its scripts, so they must not hold up its styles. React Router has no option for this.
  const html = rendered.replaceAll(MODULE_PRELOAD, `${MODULE_PRELOAD} fetchpriority="low"`);
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  const cause = error instanceof Error ? error.stack : String(error);
  const path = new URL(request.url).pathname;
  console.error(JSON.stringify({ timestamp: new Date(), level: "ERROR", message: "a page failed", path, cause }));
};
