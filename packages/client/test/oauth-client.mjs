import { callText, connect } from '../dist/index.js';

const connection = await connect(process.argv[2]);
console.log(await callText(connection, 'look'));
await connection.close();
