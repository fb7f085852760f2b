const STYLE = `:root { color-scheme: light dark; font: 16px/1.5 system-ui }
main { max-width: 28rem; margin: 15vh auto; padding: 1rem; overflow-wrap: anywhere }
button { padding: .5rem 1.25rem; border: 0; border-radius: 6px; background: #3b55d9; color: #fff; font: inherit }
button + button { background: #5f6470 }`;
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
};

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** One of the shop's web pages. Both `title` and `body` are HTML. */
export const htmlPage = (title: string, body: string, status = 200): Response =>
  new Response(
    `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Bookshop: ${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
${body}
</main>
</html>`,
    { status, headers: HEADERS },
  );
