import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { printNotice } from '../terminal/output.ts';
import { readStreamText } from './read-input.ts';

const NOTICE_DELAY_MS = 3000;

/** All of a redirected stdin as text; empty for a terminal. Rejects with the signal's reason. */
export async function readRedirectedStdin(signal: AbortSignal): Promise<string> {
  if (isatty(0)) return '';
  const stdin = addAbortSignal(signal, process.stdin);
  let noticeTimer: NodeJS.Timeout | undefined;
  try {
    // A shell's pipe is a FIFO. A socket is what Node gives a child by default, and its parent often never closes it.
    if (fstatSync(0).isSocket()) {
      const hasTimedOut = await Promise.race([
        once(stdin, 'readable').then(() => false),
        sleep(NOTICE_DELAY_MS, true, { ref: false }),
      ]);
      if (hasTimedOut) {
        printNotice(
          `No input arrived on stdin within ${NOTICE_DELAY_MS / 1000} s, so the question is asked without it.`,
          'yellow',
        );
        stdin.destroy();
        return '';
      }
    }
    noticeTimer = setTimeout(
      printNotice,
      NOTICE_DELAY_MS,
      'Waiting for stdin to end. To ask without it, add < /dev/null.',
      'dim',
    );
    return await readStreamText(stdin, 'stdin');
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(noticeTimer);
  }
}
