import { tmpdir } from 'node:os';
import { anthropic, createAgent, ollama, openai } from '@mcpkit/agent';
import { callText, connect, connectAll, isError, loadConfig, login, logout } from '@mcpkit/client';
import { buildExecutable, createProxy, diagnose, install, scaffold } from '@mcpkit/dev';
import { createServer, prompt, resource, serve, tool } from '@mcpkit/server';
import { fetchHandler, nodeHandler, serveHttp } from '@mcpkit/server/http';
import { redisState } from '@mcpkit/server/redis';
import { createStockServer } from '@mcpkit/stock-server';
import { all, fsRead } from '@mcpkit/tools';
import { expect, onTestFinished, test } from 'vitest';

// Each call must throw before it uses these.
const URL = 'http://127.0.0.1:9/mcp';
const root = tmpdir();

const returnDone = () => 'done';
const createCalc = () => createServer({ name: 'calc', tools: [tool('erase', 'Erase', {}, returnDone)] });
const agentOptions = { connection: {}, provider: {}, confirm: false };
const jwt = { jwks: { keys: [] }, issuer: 'i', audience: 'a' };

async function connectCalc(connectFunction = connect, target = createCalc()) {
  const connection = await connectFunction(target);
  onTestFinished(() => connection.close());
  return connection;
}

test.each([
  ['tool', 'timeoutMs', () => tool('a', 'A', {}, returnDone, { timeout: 5 })],
  ['prompt', 'complete', () => prompt('a', 'A', {}, returnDone, { completes: {} })],
  ['resource', 'mimeType', () => resource('a', 'A', 'a://b', returnDone, { mimetype: 'a/b' })],
  ['createServer', 'middleware', () => createServer({ name: 'a', middlewares: [] })],
  ['handlers', 'handleCallTool', () => createServer({ name: 'a', handlers: { handelCallTool: returnDone } })],
  ['serve with a name', 'scopes', () => serve('a', [], { scope: {} })],
  ['serve with a server', 'auth', () => serve(createCalc(), { Auth: 'secret' })],
  ['serveHttp', 'scopes', () => serveHttp(createCalc(), { scope: {} })],
  ['nodeHandler', 'allowedHosts', () => nodeHandler(createCalc(), { allowHosts: [] })],
  ['fetchHandler', 'auth', () => fetchHandler(createCalc(), { oauth: 'secret' })],
  ['paths', 'health', () => fetchHandler(createCalc(), { paths: { healthz: '/z' } })],
  ['auth', 'audience', () => fetchHandler(createCalc(), { auth: { ...jwt, audiences: [] } })],
  ['a name in scopes', 'erase', () => fetchHandler(createCalc(), { scopes: { erace: ['a'], '*': [] } })],
  ['redisState', 'prefix', () => redisState('redis://127.0.0.1:9', { prefixes: 'a' })],
  ['all', 'readonly', () => all({ root, readOnly: true })],
  ['fsRead', 'deny', () => fsRead({ root, denny: ['a'] })],
  ['createStockServer', 'readonly', () => createStockServer({ root, read_only: true })],
  ['connect', 'timeoutMs', () => connect(createCalc(), { timeout: 5 })],
  ['a command entry', 'excludeTools', () => connect({ command: 'missing', excludeTool: ['a'] })],
  ['a URL entry', 'headers', () => connect({ url: URL, header: {} })],
  ['oauth', 'clientId', () => connect(URL, { oauth: { clientID: 'a' } })],
  [
    'callTool',
    'onProgress',
    async () => (await connectCalc()).callTool('erase', {}, { onprogress: returnDone }),
  ],
  ['callText', 'prefix', async () => callText(await connectCalc(), 'erase', {}, { prefixes: true })],
  ['isError', 'prefix', () => isError({ content: [] }, { prefixed: true })],
  ['connectAll', 'optionsFor', () => connectAll({ a: createCalc() }, { optionFor: returnDone })],
  [
    'a list of several servers',
    'signal',
    async () =>
      (await connectCalc(connectAll, { a: createCalc(), b: createCalc() })).listTools({ singal: 1 }),
  ],
  ['loadConfig', 'path', () => loadConfig({ paths: 'a' })],
  ['login', 'oauth', () => login(URL, { auth: {} })],
  ['logout', 'tokenFile', () => logout(URL, { oauth: { tokensFile: 'a' } })],
  ['createAgent', 'maxSteps', () => createAgent({ ...agentOptions, maxStep: 1 })],
  ['ask', 'signal', () => createAgent(agentOptions).ask('a', { signals: [] })],
  ['ollama', 'baseUrl', () => ollama({ baseURL: URL })],
  ['openai', 'baseUrl', () => openai({ baseURL: URL })],
  ['anthropic', 'apiKey', () => anthropic({ apikey: 'a' })],
  ['buildExecutable', 'target', () => buildExecutable('missing.ts', { targets: 'a' })],
  ['install', 'dryRun', () => install('missing', { name: 'a', command: 'a', args: [], dryrun: true })],
  ['scaffold', 'project', () => scaffold('not a name', { projects: true })],
  ['createProxy', 'only', () => createProxy({ a: createCalc() }, { onyl: [] })],
  ['diagnose', 'headers', () => diagnose(createCalc(), { header: {} })],
])('%s rejects a misspelled option and suggests %s', async (_, expected, call) => {
  await expect(Promise.try(call)).rejects.toThrow(`Did you mean ${expected}?`);
});

test('an option with no similar name is rejected with the list of valid options', () => {
  expect(() => ollama({ colors: 1 })).toThrow(
    'ollama: unknown option "colors". Expected one of: model, baseUrl,',
  );
});

test('a handlers object may have state and helper methods', () => {
  const handlers = { callCount: 0, formatReply: returnDone, handlePing: () => ({}) };
  expect(() => createServer({ name: 'a', handlers })).not.toThrow();
});
