import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI_PATH, execFileAsync, timeNodeProgram } from '../processes.ts';
import { sampleInterleaved } from '../sampling.ts';
import type { Role, Suite } from '../suite.ts';
import { createTemporaryDirectory } from '../temporary-directory.ts';

// Installed outside the workspace's dependencies, because two of them declare a newer Node version than the workspace
// runs on.
const PEER_PACKAGES = ['@modelcontextprotocol/inspector@2.19.0', 'mcporter@0.12.3', '@wong2/mcp-cli@2.0.0'];
const PEERS_DIRECTORY = fileURLToPath(new URL('../../node_modules/.cache/cli-peers', import.meta.url));
const SERVER_PATH = fileURLToPath(new URL('../../servers/stdio/mcpkit.mjs', import.meta.url));
const CALL_ROUNDS = { warmUp: 1, rounds: 11 };
const HELP_ROUNDS = { warmUp: 3, rounds: 41 };

const getPeerPath = (bin: string) => join(PEERS_DIRECTORY, 'node_modules', '.bin', bin);

export const suite: Suite = {
  method: [
    'Complete commands, spawn to exit, on the same Node. `call` is `add` on one stdio server, named in a config file:',
    `the median of ${CALL_ROUNDS.rounds} runs. \`--help\` is the median of ${HELP_ROUNDS.rounds}.`,
  ].join('\n'),

  async run() {
    await mkdir(PEERS_DIRECTORY, { recursive: true });
    const npmFlags = ['--ignore-scripts', '--no-audit', '--engine-strict=false'];
    await execFileAsync('npm', ['install', '--prefix', PEERS_DIRECTORY, ...npmFlags, ...PEER_PACKAGES]);
    using home = createTemporaryDirectory();
    const createSubject = (
      name: string,
      role: Role,
      expectedOutput: RegExp,
      program: string,
      args: string,
    ) => ({
      name,
      role,
      takeSample: () => timeNodeProgram([program, ...args.split(' ')], expectedOutput, home.path),
    });
    const mcpServers = { calc: { command: process.execPath, args: [SERVER_PATH, '1'] } };
    await writeFile(join(home.path, 'c.json'), JSON.stringify({ mcpServers }));
    const callSubjects = [
      createSubject('mcpkit', 'candidate', /^42$/, CLI_PATH, 'call add a=2 b=40 -c c.json -s calc'),
      createSubject(
        'Inspector',
        'peer',
        /"42"/,
        getPeerPath('mcp-inspector'),
        '--cli --config c.json --server calc --method tools/call --tool-name add --tool-arg a=2 b=40',
      ),
      createSubject(
        'mcporter',
        'peer',
        /^42\n$/,
        getPeerPath('mcporter'),
        '--config c.json call calc.add a=2 b=40',
      ),
      createSubject(
        'mcp-cli',
        'peer',
        /"42"/,
        getPeerPath('mcp-cli'),
        '-c c.json call-tool calc:add --args {"a":2,"b":40}',
      ),
    ];
    const helpSubjects = [
      createSubject('mcpkit', 'candidate', /Usage/, CLI_PATH, '--help'),
      createSubject('node -e 0', 'reference', /^$/, '-e', '0'),
    ];
    return [
      {
        label: 'A complete call',
        unit: 'ms',
        figures: await sampleInterleaved(callSubjects, CALL_ROUNDS),
        target: { kind: 'ratio', limit: 1 / 2 },
      },
      {
        label: '--help',
        unit: 'ms',
        figures: await sampleInterleaved(helpSubjects, HELP_ROUNDS),
        baseline: 'node -e 0',
        target: { kind: 'ratio', limit: 1.3 },
      },
    ];
  },
};
