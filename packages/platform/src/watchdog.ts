import type { Script } from 'node:vm';
import { MAX_TIMER_MS } from './async.ts';

/** What `runWithWatchdog` returns when it stopped the callback. */
export const TIMED_OUT = Symbol('timed out');

let sandbox: { script: Script; context: { run?: () => void } } | undefined;

/**
 * Calls `callback`, and stops its synchronous part after `timeoutMs`, even in an endless loop or a regular expression,
 * where no timer can fire. Rethrows what `callback` throws. The watchdog needs a few free file descriptors.
 */
export function runWithWatchdog<T>(timeoutMs: number, callback: () => T): T | typeof TIMED_OUT {
  const vm = process.getBuiltinModule('node:vm');
  sandbox ??= { script: new vm.Script('run()'), context: vm.createContext({}) };
  let completion: { value: T } | { error: unknown } | undefined;
  sandbox.context.run = () => {
    try {
      completion = { value: callback() };
    } catch (error) {
      completion = { error };
    }
  };
  try {
    sandbox.script.runInContext(sandbox.context, { timeout: Math.min(Math.ceil(timeoutMs), MAX_TIMER_MS) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    sandbox.context.run = undefined;
  }
  if (!completion) return TIMED_OUT;
  if ('error' in completion) throw completion.error;
  return completion.value;
}
