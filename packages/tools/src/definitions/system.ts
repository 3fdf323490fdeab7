import { statSync } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import { appendNotes, sliceStart } from '../output.ts';
import { planLaunch } from '../shell/launch.ts';
import { describeTime } from '../system/clock.ts';
import { readVariable } from '../system/environment.ts';
import { describeMachine } from '../system/machine.ts';
import { DESTRUCTIVE, defineReadOnlyTool, defineTool } from './define-tool.ts';

// Less than most hosts' request timeout, so that partial output still reaches the model.
const DEFAULT_TIMEOUT_SECONDS = 25;

/** Creates `sh_exec`, which runs a command that `allowExec` permits. The jail confines only its `cwd`. */
export const shExec = defineTool(
  'sh_exec',
  'Run a command and get its output.',
  {
    command: 'string',
    cwd: 'string?',
    timeout_seconds: {
      type: 'number',
      exclusiveMinimum: 0,
      maximum: 86_400,
      default: DEFAULT_TIMEOUT_SECONDS,
    },
  },
  { ...DESTRUCTIVE, openWorldHint: true },
  async (args, call) => {
    const launch = await planLaunch(args.command, call);
    const cwd = call.jail.resolve(args.cwd);
    if (!statSync(cwd).isDirectory()) throw new Refusal(`${args.cwd} is a file; cwd must be a directory`);
    const { runCommand } = await import('../shell/run-command.ts');
    return runCommand(launch, cwd, args.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS, call);
  },
);

/** Creates `env_get`, which returns a system variable such as `PATH`, or one that `allowEnv` names. */
export const envGet = defineReadOnlyTool(
  'env_get',
  'Read an environment variable.',
  { name: 'string' },
  ({ name }, { allowEnv, maxOutput }) => {
    const value = readVariable(name, allowEnv);
    if (value.length <= maxOutput) return value;
    const notes = [
      `truncated: the value has ${value.length} characters; --max-output (maxOutput) allows more`,
    ];
    return appendNotes(sliceStart(value, maxOutput - appendNotes('', notes).length - 1), notes);
  },
);

/** Creates `time_now`, which returns the time in ISO 8601, in `timezone` or the system's zone. */
export const timeNow = defineReadOnlyTool(
  'time_now',
  'Get the date and time.',
  { timezone: { type: 'string', description: 'An IANA name. Default: local', optional: true } },
  ({ timezone }) => describeTime(new Date(), timezone || undefined),
);

/** Creates `sys_info`, which returns the OS, CPU count and memory, and nothing that identifies the machine. */
export const sysInfo = defineReadOnlyTool(
  'sys_info',
  'Get the OS, CPU count and memory.',
  {},
  describeMachine,
);
