/** The banner over the workspace while a sign-in is needed, under way or failed. */
export function SignInNotice() {
  return null;
}
