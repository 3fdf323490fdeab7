const serverInfo = { name: 'calc', version: '1.0.0' };

export function createResult({ method, params }) {
  if (method === 'initialize') {
    return { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo };
  }
  if (method === 'server/discover')
    return { supportedVersions: ['2026-07-28'], capabilities: { tools: {} }, resultType: 'complete' };
  if (method === 'tools/list') return { tools: [], resultType: 'complete', ttlMs: 0, cacheScope: 'public' };
  const content = [{ type: 'text', text: String(params.arguments.a + params.arguments.b) }];
  return params._meta ? { content, resultType: 'complete' } : { content };
}

const discoveryFields = { capabilities: { tools: {} }, ttlMs: 0, cacheScope: 'private' };

/** Returns the JSON of the response from a server that supports only `revision`. */
export function serializeResponse(revision, { id, method, params }) {
  const isStateless = revision === '2026-07-28';
  const serialize = (fields) => JSON.stringify({ jsonrpc: '2.0', id, ...fields });
  if (method === 'tools/call' || method === 'initialize')
    return serialize({
      result: createResult({ method, params: isStateless ? params : { ...params, _meta: undefined } }),
    });
  if (method === 'server/discover' && isStateless)
    return serialize({ result: { ...createResult({ method }), ...discoveryFields } });
  return serialize({ error: { code: -32601, message: 'Method not found' } });
}
