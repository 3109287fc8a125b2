import { useEffect, useState } from "react";

const TICK_MS = 250;

/** 75 is "1:15". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Whole seconds since `startTime`, which is a reading of `performance.now()`. */
export function useSecondsSince(startTime: number): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor((performance.now() - startTime) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [startTime]);
  return seconds;
}
