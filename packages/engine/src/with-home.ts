/** A path with a leading ~ written out, as a shell would. */
export const withHome = (path: string, home: string): string => path.replace(/^~(?=$|[/\\])/, () => home);
