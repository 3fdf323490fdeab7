import { type ToolContext, tool } from '@mcpkit/server';

const elicitName = ({ elicit }: ToolContext, key = 'user_name') =>
  elicit('What is your name?', { name: 'string' }, { key });
const elicitConfirmation = ({ elicit }: ToolContext) =>
  elicit('Please confirm', { ok: 'boolean' }, { key: 'confirm' });
const createTitledOptions = (...titles: string[]) =>
  titles.map((title, index) => ({ const: `value${index + 1}`, title }));
const OPTIONS = ['option1', 'option2', 'option3'];

const createInputRequestTool = (name: string, run: (context: ToolContext) => unknown) =>
  tool(name, 'Sends an input request, and returns the response', {}, (_, context) => run(context));

export const inputRequestTools = [
  tool('test_sampling', 'Requests sampling', { prompt: 'string' }, async ({ prompt }, { sample }) => {
    return `LLM response: ${JSON.stringify((await sample(prompt)).content)}`;
  }),
  tool('test_elicitation', 'Requests elicitation', { message: 'string' }, async ({ message }, { elicit }) => {
    return `User response: ${JSON.stringify(await elicit(message, { username: 'string', email: 'string' }))}`;
  }),
  createInputRequestTool('test_elicitation_sep1034_defaults', ({ elicit }) =>
    elicit('Check these details', {
      name: { type: 'string', default: 'John Doe' },
      age: { type: 'integer', default: 30 },
      score: { type: 'number', default: 95.5 },
      status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
      verified: { type: 'boolean', default: true },
    }),
  ),
  createInputRequestTool('test_elicitation_sep1330_enums', ({ elicit }) =>
    elicit('Choose', {
      untitledSingle: { type: 'string', enum: OPTIONS },
      titledSingle: {
        type: 'string',
        oneOf: createTitledOptions('First Option', 'Second Option', 'Third Option'),
      },
      legacyEnum: {
        type: 'string',
        enum: ['opt1', 'opt2', 'opt3'],
        enumNames: ['Option One', 'Option Two', 'Option Three'],
      },
      untitledMulti: { type: 'array', items: { type: 'string', enum: OPTIONS } },
      titledMulti: {
        type: 'array',
        items: { anyOf: createTitledOptions('First Choice', 'Second Choice', 'Third Choice') },
      },
    }),
  ),
  createInputRequestTool('test_missing_capability', ({ sample }) => sample('Say hello')),
  createInputRequestTool('test_input_required_result_elicitation', async (context) => {
    return `Hello, ${(await elicitName(context)).content?.name}!`;
  }),
  createInputRequestTool('test_input_required_result_sampling', async ({ sample }) => ({
    content: [(await sample('What is the capital of France?', { key: 'capital_question' })).content].flat(),
  })),
  createInputRequestTool('test_input_required_result_list_roots', ({ roots }) =>
    roots({ key: 'client_roots' }),
  ),
  // The dispatcher has verified `requestState` before the elicitation resolves.
  createInputRequestTool('test_input_required_result_request_state', async (context) => {
    return `state-ok: ${(await elicitConfirmation(context)).action}`;
  }),
  createInputRequestTool('test_input_required_result_tampered_state', elicitConfirmation),
  createInputRequestTool('test_input_required_result_multiple_inputs', (context) =>
    Promise.all([
      elicitName(context),
      context.sample('Generate a greeting', { key: 'greeting' }),
      context.roots({ key: 'client_roots' }),
    ]),
  ),
  createInputRequestTool('test_input_required_result_multi_round', async (context) => [
    await elicitName(context, 'step1'),
    await context.elicit('What is your favorite color?', { color: 'string' }, { key: 'step2' }),
  ]),
  // An input request that needs a capability that the client lacks is rejected without being sent.
  createInputRequestTool('test_input_required_result_capabilities', (context) =>
    Promise.any([elicitName(context), context.sample('Generate a greeting')]),
  ),
];
