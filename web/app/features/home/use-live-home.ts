import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from "react";
import type { GetHomeResponse } from "~/gen/fallweise/bff/v1/home_pb";
import { HomeService } from "~/gen/fallweise/bff/v1/home_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { client } from "~/shared/api/client";
import { failureOf } from "~/shared/api/failure";
import type { ChannelState } from "./channel";
import { holdChannel } from "./channel";

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Keeps the home page's data current. Only a visible tab holds a stream, since HTTP/1.1 allows six connections. */
export function useLiveHome(loaded: GetHomeResponse): { home: GetHomeResponse; channel: ChannelState } {
  // An update counts only until the loader runs again.
  const [update, setUpdate] = useState<{ replaces: GetHomeResponse; home: GetHomeResponse }>();
  const [channel, setChannel] = useState<ChannelState>("joining");
  const visible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );
  const showUpdate = useEffectEvent((home: GetHomeResponse) => setUpdate({ replaces: loaded, home }));
  // A stream that is still closing must not overwrite the state of its successor.
  const latestStream = useRef<AbortController>(undefined);

  useEffect(() => {
    if (!visible) return;
    const stop = new AbortController();
    latestStream.current = stop;
    let isRefreshQueued = false;
    let lastRefresh = Promise.resolve();
    // One call at a time, and one more for whatever changed during it.
    function refresh() {
      if (isRefreshQueued) return;
      isRefreshQueued = true;
      lastRefresh = lastRefresh.then(() => {
        isRefreshQueued = false;
        return client(HomeService)
          .getHome({}, { signal: stop.signal })
          .then(showUpdate, () => undefined);
      });
    }
    void holdChannel({
      open: (signal) => client(HomeService).watchHome({}, { signal, timeoutMs: 0 }),
      onState: (state) => latestStream.current === stop && setChannel(state),
      onChange: refresh,
      onError: (error) => failureOf(error).reason === ErrorReason.SESSION_MISSING && window.location.reload(),
      signal: stop.signal,
    });
    return () => stop.abort();
  }, [visible]);

  return { home: update?.replaces === loaded ? update.home : loaded, channel };
}
