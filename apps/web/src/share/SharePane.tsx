/** What would leave the machine, and the export. */
export function SharePane() {
  return null;
}
