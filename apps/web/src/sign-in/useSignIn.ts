import { useMutation } from '@tanstack/react-query';
import { type OAuthSettings, webUrl } from '@wirebench/wire';
import { ask, useServerId } from '../source/hooks.ts';

/** Signs in, in a new tab. The tab is opened during the click, before there is a link, or popup blockers would stop it. */
export function useSignIn() {
  const server = useServerId();
  const { mutate, error } = useMutation({
    mutationFn: async ({ tab, settings }: { tab: Window | null; settings?: OAuthSettings }) => {
      let url: URL | undefined;
      try {
        url = webUrl((await ask(server, 'signIn', { settings })) ?? '');
      } finally {
        if (url) tab?.location.replace(url);
        else tab?.close();
      }
    },
  });
  function start(settings?: OAuthSettings) {
    const tab = window.open('', '_blank');
    // The authorization server's page must not be able to steer this one.
    if (tab) tab.opener = null;
    mutate({ tab, settings });
  }
  return { start, error };
}
