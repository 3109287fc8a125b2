/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. A UUID may be written without its hyphens. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
