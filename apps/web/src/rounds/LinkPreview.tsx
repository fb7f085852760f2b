import { linkWarnings, webUrl } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';

/** The URL is text, not a link, so that nothing fetches it before the person consents. */
export function LinkPreview({ given }: { given: string }) {
  const url = webUrl(given);
  const tail = url ? url.href.indexOf('/', url.protocol.length + 2) : 0;
  return (
    <>
      <p className="notice mono muted" aria-label="URL to open" role="note">
        {url ? (
          <>
            {url.href.slice(0, tail - url.host.length)}
            <strong className="round-host">{url.host}</strong>
            {url.href.slice(tail)}
          </>
        ) : (
          <Visible text={given.slice(0, 2000)} />
        )}
      </p>
      {(url ? linkWarnings(url) : ['This is not an http or https URL, so Wirebench will not open it.']).map(
        (warning) => (
          <p key={warning} className="notice warn small">
            {warning}
          </p>
        ),
      )}
    </>
  );
}
