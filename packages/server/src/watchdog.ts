import { hasFreeDescriptors, OUT_OF_DESCRIPTORS } from '@mcpkit/platform/descriptors';
import { runWithWatchdog, type TIMED_OUT } from '@mcpkit/platform/watchdog';
import { Refusal } from '@mcpkit/schema';

/** For the watchdog's event loop, with a margin for other threads. */
const WATCHDOG_DESCRIPTOR_COUNT = 8;

/** `runWithWatchdog`, but throws a `Refusal` where a lack of file descriptors would abort the process. */
export function runInterruptibly<T>(timeoutMs: number, callback: () => T): T | typeof TIMED_OUT {
  if (!hasFreeDescriptors(WATCHDOG_DESCRIPTOR_COUNT)) throw new Refusal(OUT_OF_DESCRIPTORS);
  return runWithWatchdog(timeoutMs, callback);
}
