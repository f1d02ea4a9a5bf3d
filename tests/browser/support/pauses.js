// After 16 ms of work Yew pauses until a timer fires. On a busy machine the page is then behind its input, for a moment
// that a script can hit. So that no test depends on luck, each says whether Yew pauses never or always.

/** Runs in the page. While `window.pauseMs` is above 0, Yew pauses for that long after each input, and else never. */
export function controlPauses() {
  const YEW_DEADLINE_MS = 16;
  const [now, later] = [Date.now, window.setTimeout];
  let reading = null;
  let isResuming = false;
  window.pauseMs = 0;
  // Within one stretch of work the clock stands still, or else races past the deadline.
  Date.now = () => {
    if (reading === null) {
      reading = now();
      queueMicrotask(() => (reading = null));
    } else if (window.pauseMs > 0 && !isResuming) {
      reading += YEW_DEADLINE_MS;
    }
    return reading;
  };
  window.setTimeout = (callback, ms, ...rest) => {
    if (ms !== 0 || window.pauseMs === 0) return later(callback, ms, ...rest);
    const resume = () => {
      isResuming = true;
      callback(...rest);
      isResuming = false;
    };
    return later(resume, window.pauseMs);
  };
}

/** Has Yew pause while `action` runs, and waits for the last pause to end. */
export async function withPauses(page, pauseMs, action) {
  await page.evaluate((ms) => (window.pauseMs = ms), pauseMs);
  const result = await action();
  await page.evaluate((ms) => ((window.pauseMs = 0), new Promise((resolve) => setTimeout(resolve, ms))), pauseMs);
  return result;
}
