import { Client } from '@modelcontextprotocol/client';
import { Client as V1Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { STATELESS_REVISION } from './raw-client.ts';

export const IMPLEMENTATION = { name: 'peer', version: '1' };

/** Connects an SDK client (`v1`, `v2` or `modern`) that accepts every form with the name "notes". */
export async function connectSdkClient(kind, transport) {
  const capabilities = { elicitation: { form: {} } };
  const versionNegotiation = { mode: kind === 'modern' ? { pin: STATELESS_REVISION } : 'legacy' };
  const client = new (kind === 'v1' ? V1Client : Client)(IMPLEMENTATION, {
    capabilities,
    versionNegotiation,
  });
  const accept = () => ({ action: 'accept', content: { name: 'notes' } });
  client.setRequestHandler(kind === 'v1' ? ElicitRequestSchema : 'elicitation/create', accept);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const callText = async (name, args = {}) =>
    (await client.callTool({ name, arguments: args })).content[0].text;
  return { client, callText };
}
