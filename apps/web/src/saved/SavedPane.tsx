/** The saved calls with their verdicts. */
export function SavedPane() {
  return null;
}
