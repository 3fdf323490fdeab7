// A program that connects and never closes. It prints the server's pid, then exits as its first argument selects.
import { callText, connect } from '../dist/index.js';

const [exitMode, ...args] = process.argv.slice(2);
const connection = await connect({ command: process.execPath, args });
if (exitMode === 'handle-sigint') {
  process.on('SIGINT', async () => {
    console.log(await callText(connection, 'pid'));
    process.exit();
  });
}
console.log(await callText(connection, 'pid'));
if (exitMode === 'exit') process.exit();
if (exitMode === 'throw') throw new Error('unhandled');
