import type { Connection, ConnectOptions, OAuthOptions } from '@mcpkit/client';

/** The scenario's parameters, which the suite passes in `MCP_CONFORMANCE_CONTEXT`. */
export interface ScenarioContext {
  client_id?: string;
  client_secret?: string;
  toolCalls?: { name: string; arguments: Record<string, unknown> }[];
}

interface Scenario {
  options?: ConnectOptions;
  grant?: OAuthOptions['grant'];
  run(server: Connection, context: ScenarioContext): Promise<unknown>;
}

const listTools: Scenario['run'] = (server) => server.listTools();

function createListAndCallStep(name: string, args = {}): Scenario['run'] {
  return async (server) => {
    await server.listTools();
    await server.callTool(name, args);
  };
}

const SCENARIOS: Record<string, Scenario> = {
  initialize: { run: listTools },
  'json-schema-ref-no-deref': { run: listTools },
  'request-metadata': {
    options: {
      roots: () => [],
      elicit: () => ({ action: 'decline' }),
      sample: () => ({ role: 'assistant', model: 'none', content: { type: 'text', text: '' } }),
    },
    run: async () => {},
  },
  tools_call: { run: createListAndCallStep('add_numbers', { a: 2, b: 40 }) },
  'elicitation-sep1034-client-defaults': {
    options: { elicit: () => ({ action: 'accept', content: {} }) },
    run: createListAndCallStep('test_client_elicitation_defaults'),
  },
  'sse-retry': { run: createListAndCallStep('test_reconnection') },
  'http-standard-headers': {
    async run(server) {
      const [tool] = await server.listTools();
      const [resource] = await server.listResources();
      const [prompt] = await server.listPrompts();
      if (tool) await server.callTool(tool.name);
      if (resource) await server.readResource(resource.uri);
      if (prompt) await server.getPrompt(prompt.name);
    },
  },
  'http-custom-headers': {
    async run(server, { toolCalls = [] }) {
      await server.listTools();
      for (const call of toolCalls) await server.callTool(call.name, call.arguments);
    },
  },
  'http-invalid-tool-headers': {
    async run(server) {
      for (const { name } of await server.listTools())
        await server.callTool(name, { region: 'north' }).catch(console.error);
    },
  },
  'sep-2322-client-request-state': {
    options: { elicit: () => ({ action: 'accept', content: { confirmed: true } }) },
    async run(server) {
      for (const name of ['test_mrtr_echo_state', 'test_mrtr_no_state', 'test_mrtr_unrelated'])
        await server.callTool(name);
      await server.callTool('test_mrtr_no_result_type').catch(console.error);
    },
  },
  'auth/client-credentials-basic': { grant: 'client_credentials', run: createListAndCallStep('test-tool') },
};

export function getScenario(name: string): Scenario {
  return (
    SCENARIOS[name] ?? { run: name.startsWith('auth/') ? createListAndCallStep('test-tool') : listTools }
  );
}
