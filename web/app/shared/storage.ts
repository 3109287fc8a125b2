/** Web Storage that never throws: in a private window, or when it is full, it just keeps nothing. */
function storeOf(open: () => Storage) {
  return {
    read(key: string): string | undefined {
      try {
        return open().getItem(`fallweise:${key}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Without a value, it removes the key. */
    write(key: string, value?: string): void {
      try {
        if (value === undefined) open().removeItem(`fallweise:${key}`);
        else open().setItem(`fallweise:${key}`, value);
      } catch {}
    },
  };
}

export const tabStore = storeOf(() => sessionStorage);
export const browserStore = storeOf(() => localStorage);
