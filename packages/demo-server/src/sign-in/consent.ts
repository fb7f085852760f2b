// The authorization endpoint: the page that asks, and the redirect that answers.
import { escapeHtml, htmlPage } from '../page.ts';
import { type Authorization, BROWSE, type Ledger, randomId, SCOPES, takeOnce } from './ledger.ts';

const LIFETIME_MS = 10 * 60_000;

const refusal = (text: string) => htmlPage('Cannot sign in', `<p>${text}</p>`, 400);

function back(
  issuer: string,
  to: Pick<Authorization, 'redirectUri' | 'state'>,
  answer: Record<string, string>,
): Response {
  const url = new URL(to.redirectUri);
  const fields = { ...answer, ...(to.state !== null && { state: to.state }), iss: issuer };
  for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, value);
  return Response.redirect(url, 303);
}

export function askConsent(ledger: Ledger, { origin, searchParams: query }: URL, resource: string): Response {
  const [clientId, redirectUri] = [query.get('client_id') ?? '', query.get('redirect_uri') ?? ''];
  const client = ledger.clients.get(clientId);
  if (!client) return refusal('This client is not registered. The shop forgets its clients when it restarts.');
  if (!client.redirectUris.includes(redirectUri)) return refusal('The client did not register this redirect URI.');
  const to = { redirectUri, state: query.get('state') };
  const challenge = query.get('code_challenge');
  const scopes = (query.get('scope') || BROWSE).split(' ');
  const fail = (error: string, why: string) => back(origin, to, { error, error_description: why });
  if (query.get('response_type') !== 'code') return fail('unsupported_response_type', 'Only code is offered.');
  if (!challenge || query.get('code_challenge_method') !== 'S256')
    return fail('invalid_request', 'PKCE with S256 is required.');
  if ((query.get('resource') ?? resource) !== resource)
    return fail('invalid_target', `The only resource is ${resource}.`);
  if (!scopes.every((scope) => SCOPES.has(scope)))
    return fail('invalid_scope', `The scopes are ${[...SCOPES.keys()].join(', ')}.`);

  const id = randomId();
  ledger.questions.set(id, {
    ...to,
    challenge,
    consent: { clientId, resource, scopes },
    expiresAt: Date.now() + LIFETIME_MS,
  });
  return htmlPage(
    'Sign in to the bookshop',
    `<p><strong>${escapeHtml(client.name)}</strong>, at ${escapeHtml(new URL(redirectUri).host)}, would like to:</p>
<ul>${scopes.map((scope) => `<li>${SCOPES.get(scope)} <small>(<code>${scope}</code>)</small></li>`).join('')}</ul>
<form method="post" action="/authorize">
<input type="hidden" name="question" value="${id}">
<button name="answer" value="allow">Allow</button> <button name="answer" value="deny">Deny</button>
</form>
<p><small>This is a demonstration. There are no accounts, so no password is asked for.</small></p>`,
  );
}

export function takeAnswer(ledger: Ledger, issuer: string, form: URLSearchParams): Response {
  const asked = takeOnce(ledger.questions, form.get('question'));
  if (!asked) return refusal('This question has been answered, or has expired. Start again from your MCP client.');
  if (form.get('answer') !== 'allow')
    return back(issuer, asked, { error: 'access_denied', error_description: 'You chose Deny.' });
  const code = randomId();
  ledger.codes.set(code, asked);
  return back(issuer, asked, { code });
}
