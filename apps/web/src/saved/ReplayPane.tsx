/** Replays an open recording against a server. */
export function ReplayPane() {
  return null;
}
