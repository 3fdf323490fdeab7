import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { prompt, RpcError, resource, serve, tool } from '@mcpkit/server';

const throwValue = (value) => {
  throw value;
};
const throwError = () => throwValue(new Error('boom'));
const waitForever = () => new Promise(() => {});
const cycle = {};
cycle.self = cycle;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
let floodCount = 0;
let sleepingFloodCount = 0;

const runsWithoutTimeout = {
  throws_error: throwError,
  throws_null: () => throwValue(null),
  throws_undefined: () => throwValue(undefined),
  throws_symbol: () => throwValue(Symbol('odd')),
  throws_proxy: () => throwValue(revoked.proxy),
  throws_getter: () =>
    throwValue(Object.defineProperty({}, 'message', { get: throwError, enumerable: true })),
  throws_cycle: () => throwValue(cycle),
  throws_stack: () => throwValue(new Error('boom').stack),
  throws_rpc_stack: () => throwValue(new RpcError(-32603, new Error('boom').stack)),
  // Not a tail call, which Bun would turn into a loop.
  overflows: () => 1 + runsWithoutTimeout.overflows(),
  imports_missing: () => import(new URL('missing.mjs', import.meta.url).href),
  requires_missing: () => createRequire(import.meta.url)('missing-package'),
  rejects: () => sleep(1).then(throwError),
  rejects_proxy: () => Promise.reject(revoked.proxy),
  returns_cycle: () => cycle,
  returns_bigint: () => ({ size: 1n }),
  returns_map: () => ({ found: new Map([[1, 2]]) }),
  returns_structured_map: () => ({ content: [], structuredContent: { found: new Map([[1, 2]]) } }),
  returns_function: () => throwError,
  returns_proxy: () => revoked.proxy,
  returns_bad_block: () => ({ content: [{ type: 'text', text: 5 }] }),
  exits: () => process.exit(3),
  exits_later: () => sleep(1).then(() => process.exit(3)),
  awaits_timer: () => new Promise(() => setTimeout(throwError)),
  awaits_rejection: () => new Promise((resolve) => sleep(1).then(throwError).then(resolve)),
  awaits_missing_file: () => new Promise((resolve) => void readFile('missing').then(resolve)),
  uncaught_timer: () => void setTimeout(throwError),
  uncaught_rejection: () => void sleep(1).then(throwError),
  uncaught_proxy: () => void setTimeout(() => throwValue(revoked.proxy)),
  bad_listener: (_, { signal }) => {
    signal.addEventListener('abort', throwError);
    return waitForever();
  },
  prints: () => {
    console.log('logged');
    process.stdout.write('written');
  },
  slow: () => sleep(300, 'done'),
  waits: (_, { signal }) => {
    signal.addEventListener('abort', () => console.error('aborted'));
    console.error('waiting');
    return waitForever();
  },
  flood: () => {
    console.error(`flood ${++floodCount}`);
    return 'x'.repeat(200_000);
  },
  flood_later: async () => {
    sleepingFloodCount++;
    await sleep(200);
    sleepingFloodCount--;
    return runsWithoutTimeout.flood();
  },
  ignores_signal: async () => {
    console.error('waiting');
    await sleep(800);
    return 'applied';
  },
  large: () => 'x'.repeat(10_000_000),
  asks: async (_, { elicit }) => (await elicit('Name?', { name: 'string' })).content.name,
};
const runsWithTimeout = {
  hangs: waitForever,
  spins: () => {
    for (;;);
  },
};
const createTools = (runs, options) =>
  Object.entries(runs).map(([name, run]) => tool(name, name, {}, run, options));

const { cleanup, ...options } = JSON.parse(process.argv[2] ?? '{}');
async function flush() {
  await sleep(1500);
  console.error('flushed');
}
if (cleanup === 'listener') process.on('SIGTERM', flush);
if (cleanup === 'callback') process.on('SIGTERM', () => setTimeout(() => console.error('flushed'), 1500));

setInterval(() => {}, 1000);
await serve(
  'faulty',
  [
    tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }) => a + b),
    ...createTools(runsWithoutTimeout),
    ...createTools(runsWithTimeout, { timeoutMs: 50 }),
  ],
  {
    resources: [resource('note', 'A note', 'notes://{id}', ({ id }) => `note ${id}`)],
    prompts: [prompt('greet', 'Greet', { who: 'string' }, ({ who }) => `Hello ${who}`)],
    methods: {
      async 'notifications/report_idle'() {
        do await sleep(10);
        while (sleepingFloodCount > 0);
        console.error(`idle after ${floodCount} calls`);
      },
    },
    ...options,
  },
);
if (cleanup === 'after serve') await flush();
