import { join } from 'node:path';
import { callText, connect, errorMessage, toolNames } from '@mcpkit/client';

const serverPath = join(import.meta.dirname, 'calc-server.mjs');
const calc = await connect({ command: process.execPath, args: [serverPath] });

console.log('tools:', (await toolNames(calc)).join(', '));
console.log('2 + 40 =', await callText(calc, 'add', { a: 2, b: 40 }));
console.log('failed:', errorMessage(await calc.callTool('always_fails')));
console.log('after the failure:', await callText(calc, 'reverse_text', { text: 'stressed' }));
await calc.close();
