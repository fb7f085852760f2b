/** Sets the paths whose changes restart the server. */
export function WatchButton() {
  return null;
}
