/** What `work` gives, or undefined if it throws. For files and processes that may be gone at any moment. */
export function unlessGone<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
