import { tool } from '@mcpkit/schema';
import { expectTypeOf } from 'vitest';
import { type Connection, callText, connect, toolNames } from './index.ts';

const tools = [
  tool('add', 'Add', { a: 'number', b: { type: 'number', default: 0 } }, ({ a, b }) => a + b),
  tool('now', 'Now', {}, () => Date.now()),
];

const calc = await connect<typeof tools>('calc');
await calc.callTool('add', { a: 1 });
await calc.callTool('now');
await callText(calc, 'add', { a: 1, b: 2 }, { timeoutMs: 5 });
await toolNames(calc);
expectTypeOf(calc).toExtend<Pick<Connection, 'listTools' | 'callTool'>>();
// @ts-expect-error: no such tool
await calc.callTool('sub', { a: 1 });
// @ts-expect-error: a wrong type
await calc.callTool('add', { a: '1' });
// @ts-expect-error: the arguments are required
await calc.callTool('add');
// @ts-expect-error: it takes no arguments
await calc.callTool('now', { zone: 'UTC' });
// @ts-expect-error: no such tool
await callText(calc, 'sub');
// @ts-expect-error: no such argument
await callText(calc, 'add', { a: 1, c: 2 });

const generated = await connect<{ stat: { input: { path: string }; output: { size: number } } }>('files');
expectTypeOf((await generated.callTool('stat', { path: '.' })).structuredContent).toEqualTypeOf<
  { size: number } | undefined
>();

await callText(await connect('any'), 'anything', { at: 'all' });
