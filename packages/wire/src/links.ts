/** The one check for every link that Wirebench shows or opens: absolute http and https URLs only. */
export function webUrl(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

/** Whether the host is this machine's loopback, where plain http never crosses a network. */
export const isLoopback = ({ hostname }: URL): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/.test(hostname);

/** What a person should know before consenting to open a link. */
export function linkWarnings(url: URL): string[] {
  const warnings = [
    /(^|\.)xn--/.test(url.hostname) &&
      'The host is written in Punycode: it has characters outside ASCII, which may imitate another site’s name.',
    url.protocol === 'http:' && 'This is plain http: what you enter there is not encrypted.',
    url.username !== '' && 'What stands before the @ is a user name, not the host.',
  ];
  return warnings.filter((warning) => warning !== false);
}

/** A text with a bare % in it, as generators leave in names, stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
