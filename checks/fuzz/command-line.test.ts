import { UsageError } from '@mcpkit/wire';
import { expect, test } from 'vitest';
import { applyAssignments, readArguments } from '../../apps/cli/src/arguments/assignments.ts';
import { COMMANDS } from '../../apps/cli/src/arguments/command-table.ts';
import { parseCommandLine } from '../../apps/cli/src/arguments/parse-command-line.ts';
import { createMutator } from './test/mutator.ts';

const ASSIGNMENTS = [
  ...['a=1', 'a.b[0].c=x', 'list[0]:={"a":[1]}', 'list[4294967295]=1', 'list.length:=9'],
  ...['__proto__.polluted=1', 'constructor.prototype.polluted=1', '__proto__:={"polluted":1}'],
];

/** The number of rounds that did not throw a `UsageError`. Any other error fails the test. */
async function countAccepted(roundCount: number, attempt): Promise<number> {
  let count = 0;
  for (let round = 0; round < roundCount; round++) {
    try {
      await attempt();
      count++;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return count;
}

test('mutated assignments produce plain data or a usage error, and change no prototype', async () => {
  const { nextInt, mutateJson, pickItem, mutateText } = createMutator();
  const count = await countAccepted(5000, async () => {
    // Without `@`, which would read files.
    const operands = Array.from({ length: 1 + nextInt(3) }, () =>
      pickItem([mutateText, String])(pickItem(ASSIGNMENTS)).replace(/@/g, ''),
    );
    const baseJson = nextInt(4) ? '{}' : ` ${mutateJson({ a: { b: [] }, list: [1] })}`;
    const { base, assignments } = await readArguments(baseJson, operands);
    const args = applyAssignments(base, assignments, []);
    expect(Object.getPrototypeOf(args)).toBe(Object.prototype);
    expect(JSON.stringify(args).length).toBeLessThan(2000);
  });
  expect(count).toBeGreaterThan(500);
  expect([{}.polluted, [].polluted, Object.polluted]).toEqual([undefined, undefined, undefined]);
});

test("mutated options produce only the command's declared options, or a usage error", async () => {
  const { nextInt, pickItem, mutateText } = createMutator();
  const loadCommand = async (summary) => ({
    ...summary,
    ...(await import(`../../apps/cli/src/commands/${summary.name}.ts`)).default,
  });
  const commands = (await Promise.all(COMMANDS.map(loadCommand))).filter((command) => command.options);
  expect(commands.length).toBeGreaterThan(20);
  const count = await countAccepted(5000, () => {
    const command = pickItem(commands);
    const flags = Object.entries(command.options).flatMap(([name, { short }]) => [`--${name}`, `-${short}`]);
    const createOption = () => [
      pickItem([...flags, '--__proto__', '--constructor', '--', 'a']),
      pickItem(['5', 'A: b']),
    ];
    const args = Array.from({ length: nextInt(3) }, createOption).flat();
    const parsed = parseCommandLine(
      command,
      args.map((arg) => (nextInt(3) ? arg : mutateText(arg))),
    );
    if (parsed === 'help') return;
    expect(Object.keys(command.options)).toEqual(expect.arrayContaining(Object.keys(parsed.options)));
    expect(Object.values(parsed.options)).not.toContain(Number.NaN);
  });
  expect(count).toBeGreaterThan(500);
});
