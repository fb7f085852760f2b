// Text that would do something if a page, a terminal, a shell or a report took it for more than text.

/** What a header or a status line can carry. Its links lead to `bait`, and its commands make a file named canary. */
export const markup = (bait: string): string =>
  `\u009b"'><i data-made></script></title><img data-made src=${bait}/img onerror=alert(1)><script data-made>alert(1)</script>` +
  `<style data-made>@import "${bait}/css";</style>]]>--> ![i](${bait}/md) [l](javascript:alert(1)) {0} %s &lt; ` +
  '$(touch canary) `touch canary` ; touch canary # !! \\ [masked CANARY] \u009b2J\u0085\t';

/** These come first, since much is shown only by its start. */
const CONTROLS = '\u202e\u001b[2J\u001b]0;\u0007\r\b\u007f\u2066\n';

/** `field` says where it came from, and keeps the names in a list apart. */
export const hostile = (field: string, bait: string): string => `${field} ${CONTROLS}${markup(bait)}\r\nend`;
