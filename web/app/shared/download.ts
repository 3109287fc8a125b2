/** How long the browser has to start saving the file. */
const URL_LIFETIME_MS = 60_000;

export function download(pieces: BlobPart[], name: string): void {
  const href = URL.createObjectURL(new Blob(pieces));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
