import { createServer, RpcError, serve, tool } from '@mcpkit/server';

export const JOBS_EXTENSION_ID = 'com.example/jobs';

/** A server with custom methods, a fallback, and an extension that turns tool calls into jobs. */
export function createExtendedServer() {
  const notifications = [];
  const jobs = new Map();
  const jobsExtension = {
    id: JOBS_EXTENSION_ID,
    settings: { maxJobs: 5 },
    methods: { 'jobs/get': async ({ jobId }) => ({ result: await jobs.get(jobId) }) },
    middleware: [
      ({ method, clientCapabilities }, next) => {
        if (method !== 'tools/call' || !clientCapabilities.extensions?.[JOBS_EXTENSION_ID]) return next();
        jobs.set('job-1', next());
        return { resultType: 'job', jobId: 'job-1', _meta: { 'com.example/queue': 'default' } };
      },
    ],
  };
  return createServer({
    name: 'extended',
    tools: [tool('get_tenant', 'Get the tenant', {}, (_, { state }) => state.tenant)],
    extensions: [jobsExtension],
    middleware: [
      ({ state, meta }, next) => {
        state.tenant = meta['com.example/tenant'];
        return next();
      },
    ],
    methods: {
      'acme/search': ({ query }, { state, notify }) => {
        notify('notifications/acme/searching', { query });
        return { hits: [query], tenant: state.tenant, _meta: { 'com.example/cost': 1 } };
      },
      'acme/notifications': () => ({ notifications }),
      'notifications/acme/seen': (params) => void notifications.push(params.page),
      '*': (_, { method, requestId }) => {
        if (method.startsWith('other/')) return { forwarded: method };
        if (requestId !== undefined) throw new RpcError(-32601, `No method ${method}`);
      },
    },
  });
}

if (import.meta.main) await serve(createExtendedServer());
