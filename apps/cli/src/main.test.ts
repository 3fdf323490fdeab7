import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { runCli } from '../test/run-cli.ts';
import { COMMANDS } from './arguments/command-table.ts';

test.for([[], ['help'], ['--help']])('%j lists every command', async (args) => {
  const { code, stdout, stderr } = await runCli(args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  for (const { name } of COMMANDS) expect(stdout).toContain(`\n  ${name}`);
});

test.for(COMMANDS.map(({ name }) => name))('%s has help with an example', async (name) => {
  const help = await runCli([name, '--help']);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining(`mcpkit ${name}`) });
  expect(help.stdout).toMatch(/Examples?:.*mcpkit /s);
  expect(await runCli(['help', name])).toEqual(help);
});

test.for(['version', '--version'])('%s prints the version', async (command) => {
  expect(await runCli([command])).toEqual({ code: 0, stdout: `mcpkit ${manifest.version}\n`, stderr: '' });
});

test.for([
  ['cal', 'Did you mean call?'],
  ['-s stock tools', 'Options go after the command'],
  ['tools --sever x', 'Did you mean --server?'],
  ['tools -s', '-s needs a value'],
  ['tools -s --json', '-s needs a value'],
  ['tools -s a -s b', '--server is given twice'],
  ['tools --json=false', '--json takes no value'],
  ['tools -t soon', 'a number of seconds'],
  ['tools -t -1', 'a number of seconds'],
  ['tools a b', 'Unexpected argument "b"'],
  ['tools -s missing.mjs', 'There is no script at'],
  ['call', 'TOOL is missing'],
  ['ask', 'QUESTION is missing'],
  ['ask hi --max-steps 0', 'an integer'],
  ['ask hi -p olama', 'Did you mean ollama?'],
])('"%s" is a usage error', async ([line, message]) => {
  expect(await runCli(line.split(' '))).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
