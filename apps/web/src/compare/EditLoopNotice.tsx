/** What a restart changed, and the offer to run the last call again. */
export function EditLoopNotice() {
  return null;
}
