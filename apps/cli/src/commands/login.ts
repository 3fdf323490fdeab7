import { login, maskUrl } from '@mcpkit/client';
import { createNumberParser, defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { getConnectOptions, withUrlEntry } from '../connection/connect.ts';
import { openInBrowser } from '../terminal/browser.ts';
import { printNotice, writeJson } from '../terminal/output.ts';

export default defineCommand({
  options: {
    'client-id': { valueName: 'ID', summary: 'The id of a pre-registered client' },
    scope: { valueName: 'SCOPES', summary: 'The scopes to request, separated by spaces' },
    'client-credentials': { summary: 'Log in as the client itself, with no browser' },
    'callback-port': {
      valueName: 'PORT',
      summary: 'The port of the OAuth redirect (any free port)',
      parse: createNumberParser(/^[1-9]\d{0,4}$/, 'a port number', 65_535),
    },
    ...SERVER_OPTIONS,
  },
  details: "A client's secret comes from the config, or from MCPKIT_CLIENT_SECRET.",
  examples: ['login -s https://example.com/mcp'],
  run: ({ options }) =>
    withUrlEntry(options, async (entry, { input, signal }) => {
      const configuredOAuth = entry.oauth || {};
      const clientId = options['client-id'] ?? configuredOAuth.clientId;
      const configuredSecret =
        clientId === configuredOAuth.clientId ? configuredOAuth.clientSecret : undefined;
      const loggedIn = await login(
        entry.oauth ? { ...entry, oauth: { ...configuredOAuth, clientSecret: undefined } } : entry,
        {
          ...getConnectOptions(options, input),
          signal,
          oauth: {
            clientId,
            clientSecret: configuredSecret ?? ((clientId && process.env.MCPKIT_CLIENT_SECRET) || undefined),
            scope: options.scope,
            grant: options['client-credentials'] ? 'client_credentials' : undefined,
            callbackPort: options['callback-port'],
            async openUrl(url) {
              printNotice(`To log in, open this page:\n${url}`);
              if (input.canPrompt) await openInBrowser(String(url));
            },
          },
        },
      );
      const url = maskUrl(entry.url);
      if (options.json) writeJson({ url, loggedIn });
      else printNotice(loggedIn ? `Logged in to ${url}` : `${url} needs no login.`);
    }),
});
