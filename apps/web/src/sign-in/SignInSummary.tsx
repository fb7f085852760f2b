/** The Overview's account of the sign-in. */
export function SignInSummary() {
  return null;
}
