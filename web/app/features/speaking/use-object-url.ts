import { useEffect, useState } from "react";

/** An address for an audio element, which lasts as long as the recording is shown. */
export function useObjectUrl(recording?: Blob): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = recording && URL.createObjectURL(recording);
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [recording]);
  return url;
}
