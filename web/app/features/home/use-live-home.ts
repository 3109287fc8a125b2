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

/** Only a visible tab holds a stream, since HTTP/1.1 allows six connections. */
export function useLiveHome(loaded: GetHomeResponse): { home: GetHomeResponse; channel: ChannelState } {
  const [later, setLater] = useState<{ after: GetHomeResponse; home: GetHomeResponse }>();
  const [channel, setChannel] = useState<ChannelState>("joining");
  const visible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );
  const show = useEffectEvent((home: GetHomeResponse) => setLater({ after: loaded, home }));
  const latest = useRef<AbortController>(undefined);

  useEffect(() => {
    if (!visible) return;
    const stop = new AbortController();
    latest.current = stop;
    let queued = false;
    let fetching = Promise.resolve();
    // One call at a time, and one more for whatever changed during it.
    function refresh() {
      if (queued) return;
      queued = true;
      fetching = fetching.then(() => {
        queued = false;
        return client(HomeService)
          .getHome({}, { signal: stop.signal })
          .then(show, () => undefined);
      });
    }
    void holdChannel({
      open: (signal) => client(HomeService).watchHome({}, { signal, timeoutMs: 0 }),
      onState: (state) => latest.current === stop && setChannel(state),
      onChange: refresh,
      onError: (error) => failureOf(error).reason === ErrorReason.SESSION_MISSING && window.location.reload(),
      signal: stop.signal,
    });
    return () => stop.abort();
  }, [visible]);

  return { home: later?.after === loaded ? later.home : loaded, channel };
}
