/** A tap’s breakpoints and faults. */
export function BreakpointsPane() {
  return null;
}
