/** Runs once the browser has painted what has changed so far. */
export const afterFrame = (work: () => void): void =>
  void requestAnimationFrame(() => setTimeout(work));
