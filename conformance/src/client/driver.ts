import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ConnectOptions, connect } from '@mcpkit/client';
import { getScenario, type ScenarioContext } from './scenarios.ts';

// The suite starts this program once per scenario, with the URL of its mock server as the last argument.
const scenario = getScenario(process.env.MCP_CONFORMANCE_SCENARIO ?? '');
const context: ScenarioContext = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
using directory = mkdtempDisposableSync(join(tmpdir(), 'mcpkit-driver-'));

const oauth: ConnectOptions['oauth'] = {
  // The mock authorization servers redirect without user interaction, so a fetch can replace the browser.
  openUrl: async (url) => (await fetch(url)).text(),
  clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
  clientId: context.client_id,
  clientSecret: context.client_secret,
  grant: scenario.grant,
  tokenFile: join(directory.path, 'tokens.json'),
};

const server = await connect(process.argv.at(-1) ?? '', { ...scenario.options, oauth });
await scenario.run(server, context).finally(() => server.close());
