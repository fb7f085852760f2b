/** Who is being tapped, and the frames that are held. */
export function TapBar() {
  return null;
}
