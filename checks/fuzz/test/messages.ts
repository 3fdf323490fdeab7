import { META } from '@mcpkit/wire';

export const STATELESS_META = {
  [META.protocolVersion]: '2026-07-28',
  [META.clientCapabilities]: { elicitation: { form: {} } },
  [META.clientInfo]: { name: 'fuzz', version: '1' },
  [META.logLevel]: 'info',
};
export const INITIALIZE_PARAMS = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'fuzz' },
};

const SEED_REQUESTS = [
  ['initialize', INITIALIZE_PARAMS],
  ['ping', {}],
  ['server/discover', {}],
  ['logging/setLevel', { level: 'debug' }],
  ['tools/list', {}],
  ['prompts/list', { cursor: 'MA' }],
  ['resources/list', {}],
  ['resources/templates/list', {}],
  ['tools/call', { name: 'echo', arguments: { region: 'west', count: '2' } }],
  ['tools/call', { name: 'count', arguments: { items: [1, 2] } }],
  ['tools/call', { name: 'zod', arguments: { items: [1, 2] } }],
  ['tools/call', { name: 'fails' }],
  ['tools/call', { name: 'elicit', inputResponses: { key: { action: 'accept' } } }],
  ['tools/call', { name: 'elicit', requestState: 'e30.AAAA' }],
  ['prompts/get', { name: 'greet', arguments: { name: 'a' } }],
  ['resources/read', { uri: 'n://notes/7?q=a' }],
  ['resources/subscribe', { uri: 'n://notes/7' }],
  ['resources/unsubscribe', { uri: 'n://notes/7' }],
  ['subscriptions/listen', { notifications: { toolsListChanged: true, resourceSubscriptions: ['n://a'] } }],
  [
    'completion/complete',
    {
      ref: { type: 'ref/prompt', name: 'greet' },
      argument: { name: 'name', value: '' },
      context: { arguments: {} },
    },
  ],
];

export const createRequest = (method, params, isStateless = false) => ({
  jsonrpc: '2.0',
  id: 1,
  method,
  params: { ...params, _meta: isStateless ? STATELESS_META : { progressToken: 1 } },
});

/** Returns one message of every kind that a client sends. */
export const createSeedMessages = (isStateless: boolean) => [
  ...SEED_REQUESTS.map(([method, params]) => createRequest(method, params, isStateless)),
  { jsonrpc: '2.0', method: 'notifications/initialized' },
  { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } },
  { jsonrpc: '2.0', id: 1, result: {} },
];
