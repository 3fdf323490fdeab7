import { createHook } from 'node:async_hooks';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectRawClient, ERAS } from '../../test/raw-client.ts';
import { createServer, prompt, resource, tool } from '../index.ts';
import { Session } from './session.ts';

/** Every object that own or inherited properties, getters included, lead to from `root`. */
function collectReachableObjects(root) {
  const objects = new Set([root]);
  for (const object of objects) {
    for (
      let owner = object;
      owner && owner !== Object.prototype && owner !== Function.prototype;
      owner = Object.getPrototypeOf(owner)
    ) {
      for (const key of Reflect.ownKeys(owner)) {
        try {
          if (Object(object[key]) === object[key]) objects.add(object[key]);
        } catch {
          // A getter of a class throws when it is read on the prototype.
        }
      }
    }
  }
  return [...objects];
}

describe.each(ERAS)('on %s', (revision) => {
  test('every kind of handler gets meta, requestId, clientCapabilities and a state of its own request', async () => {
    const contexts = [];
    const record = (_, { meta, requestId, clientCapabilities, state }) => {
      contexts.push({ trace: meta.traceparent, requestId, clientCapabilities, state });
      return 'text';
    };
    const capabilities = { extensions: { 'a/b': { level: 1 } } };
    const options = {
      tools: [tool('t', 'T', {}, record)],
      resources: [resource('r', 'R', 'a://b', record)],
      prompts: [prompt('p', 'P', {}, record)],
      handlers: { handleListTools: (_, params, context) => record(params, context) && context.next() },
      methods: { custom: (params, context) => void record(params, context) },
      middleware: [({ state, method }, next) => Object.assign(state, { [method]: true }) && next()],
    };
    const client = await connectRawClient(options, revision, capabilities);
    const requests = {
      'tools/call': { name: 't' },
      'resources/read': { uri: 'a://b' },
      'prompts/get': { name: 'p' },
      'tools/list': {},
      custom: {},
    };
    for (const [method, params] of Object.entries(requests)) {
      await client.request(method, { ...params, _meta: { traceparent: method } }, `id ${method}`);
      expect(contexts.pop()).toEqual({
        trace: method,
        requestId: `id ${method}`,
        clientCapabilities: capabilities,
        state: { [method]: true },
      });
    }
  });

  test("no property of a tool's context leads to the call, the session or the core", async () => {
    const run = vi.fn();
    const handlers = { handleCallTool: (_id, _params, context) => context.next() };
    const client = await connectRawClient({ tools: [tool('t', 'T', {}, run)], handlers }, revision);
    await client.callTool('t');
    const context = run.mock.calls[0][1];
    const objects = collectReachableObjects(context);
    expect(objects).toContain(context.signal);
    const internalKeys = ['session', 'core', 'exchange', 'handle', 'reply', 'receive', 'definition'];
    expect(objects.flatMap((object) => internalKeys.filter((key) => key in object))).toEqual([]);
    expect(Object.getOwnPropertyNames(context.constructor)).toEqual(['length', 'name', 'prototype']);
  });

  test('_meta of a tool, resource, template and prompt is published unchanged', async () => {
    const _meta = { ui: { resourceUri: 'ui://view' }, 'a/b': [null] };
    const resources = ['a://b', 'a://{id}'].map((uri) => resource('r', 'R', uri, () => '', { _meta }));
    const tools = [tool('t', 'T', {}, () => '', { _meta })];
    const client = await connectRawClient(
      { tools, resources, prompts: [prompt('p', 'P', {}, () => '', { _meta })] },
      revision,
    );
    for (const list of ['tools', 'resources', 'prompts'])
      expect((await client.getResult(`${list}/list`))[list][0]._meta).toEqual(_meta);
    expect((await client.getResult('resources/templates/list')).resourceTemplates[0]._meta).toEqual(_meta);
  });
});

test('a call that awaits nothing creates no promise and no AbortController', () => {
  const tools = [
    tool(
      'add',
      'Add',
      { a: 'number' },
      ({ a }, { meta, state }) => a + Object.keys({ ...meta, ...state }).length,
    ),
  ];
  const session = new Session(createServer({ name: 'test', tools, middleware: [(_, next) => next()] }).core);
  const resourceTypes = [];
  const responses = [];
  vi.stubGlobal('AbortController', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const hook = createHook({ init: (_, type) => resourceTypes.push(type) }).enable();
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'add', arguments: { a: 1 } },
  };
  session.receive(request, { reply: (json) => responses.push(JSON.parse(json).result) });
  hook.disable();
  expect(responses).toEqual([{ content: [{ type: 'text', text: '1' }] }]);
  expect(resourceTypes).toEqual([]);
});
