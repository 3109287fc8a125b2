import { useEffect, useState } from "react";
import { tabStore } from "./storage";

/** State that outlasts a reload and a visit to another page, for as long as `owner` stays the same. */
export function useTabState<T>(key: string, owner: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(initial);
  useEffect(() => {
    const kept = JSON.parse(tabStore.read(key) ?? "{}");
    if (kept.owner === owner) setValue(kept.value);
  }, [key, owner]);

  function keep(next: T) {
    setValue(next);
    tabStore.write(key, JSON.stringify({ owner, value: next }));
  }

  return [value, keep];
}
