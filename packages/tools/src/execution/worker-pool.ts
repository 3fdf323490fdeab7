import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MAX_TIMER_MS } from '@mcpkit/platform/async';
import { hasFreeDescriptors, OUT_OF_DESCRIPTORS } from '@mcpkit/platform/descriptors';
import type { JailConfig } from '../jail/jail.ts';
import type { Settings } from '../workspace.ts';

export interface WorkerRequest {
  /** The name of the operation. */
  name: string;
  args: { path?: string };
  jailConfig: JailConfig;
  settings: Settings;
}

/** A `Refusal` is sent as its message, since cloning loses its class. */
export type WorkerResponse =
  { result: unknown; stopReason?: string } | { refusalMessage: string } | { error: unknown };

const MAX_WORKERS = 16;
const IDLE_TIMEOUT_MS = 60_000;
// Short operations finish long before another worker could start.
const GROWTH_DELAY_MS = 10;
// An operation this slow may run much longer, and the next one should not wait for a worker to start.
const SPARE_WORKER_DELAY_MS = 100;
// Added to the deadline, which a worker cannot enforce while it is blocked, as on a dead network drive.
const GRACE_MS = 2000;
/** For a thread's event loop, its watchdog, and the files that its operation opens. */
const DESCRIPTORS_PER_WORKER = 12;

const idleWorkers = new Map<Worker, NodeJS.Timeout>();
const waiters: ((worker: Worker | Promise<Worker>) => void)[] = [];
let workerCount = 0;
let busyWorkerCount = 0;
let isSpareStarting = false;
let growthTimer: NodeJS.Timeout | undefined;

async function startWorker(): Promise<Worker> {
  workerCount++;
  try {
    const { default: source } = await import('#worker-source');
    // A small young generation bounds memory use while large files stream through.
    const worker = new Worker(source, {
      eval: true,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    // `sendToWorker` handles a busy worker's error. An idle worker's must not crash the process.
    return worker.on('error', () => idleWorkers.has(worker) && discardWorker(worker));
  } catch (error) {
    workerCount--;
    throw error;
  }
}

function acquireWorker(): Worker | Promise<Worker> {
  for (const [worker, timer] of idleWorkers) {
    clearTimeout(timer);
    idleWorkers.delete(worker);
    worker.ref();
    return worker;
  }
  if (workerCount < 2) return startWorker();
  growthTimer ??= setTimeout(growPool, GROWTH_DELAY_MS);
  return new Promise((resolve) => waiters.push(resolve));
}

function growPool(): void {
  if (workerCount < MAX_WORKERS) waiters.shift()?.(startWorker());
  growthTimer = waiters.length > 0 ? setTimeout(growPool, GROWTH_DELAY_MS) : undefined;
}

async function startSpareWorker(): Promise<void> {
  if (idleWorkers.size > 0 || isSpareStarting || workerCount >= MAX_WORKERS) return;
  isSpareStarting = true;
  await startWorker().then(releaseWorker, () => {});
  isSpareStarting = false;
}

function releaseWorker(worker: Worker): void {
  const next = waiters.shift();
  if (next) {
    growthTimer?.refresh();
    next(worker);
    return;
  }
  worker.unref();
  idleWorkers.set(worker, setTimeout(() => discardWorker(worker), IDLE_TIMEOUT_MS).unref());
}

function discardWorker(worker: Worker): void {
  clearTimeout(idleWorkers.get(worker));
  idleWorkers.delete(worker);
  workerCount--;
  void worker.terminate();
}

/** Runs an operation in a worker thread. Aborting `signal` terminates the thread. */
export async function sendToWorker(request: WorkerRequest, signal?: AbortSignal): Promise<WorkerResponse> {
  // Before the first worker's source is imported, since a failed import is never retried.
  if (workerCount === 0 && !hasFreeDescriptors(DESCRIPTORS_PER_WORKER))
    return { refusalMessage: OUT_OF_DESCRIPTORS };
  const worker = await acquireWorker();
  if (signal?.aborted) {
    releaseWorker(worker);
    throw signal.reason;
  }
  if (!hasFreeDescriptors(DESCRIPTORS_PER_WORKER * (busyWorkerCount + 1))) {
    releaseWorker(worker);
    return { refusalMessage: OUT_OF_DESCRIPTORS };
  }
  busyWorkerCount++;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, Math.min(request.settings.deadlineMs + GRACE_MS, MAX_TIMER_MS));
  const spareTimer = setTimeout(startSpareWorker, SPARE_WORKER_DELAY_MS);
  signal?.addEventListener('abort', abort);
  let response: WorkerResponse | undefined;
  try {
    worker.postMessage(request);
    [response] = await once(worker, 'message', { signal: controller.signal });
    return response as WorkerResponse;
  } catch (error) {
    signal?.throwIfAborted();
    return controller.signal.aborted
      ? { refusalMessage: 'the file system did not respond before the deadline' }
      : { error };
  } finally {
    busyWorkerCount--;
    clearTimeout(timer);
    clearTimeout(spareTimer);
    signal?.removeEventListener('abort', abort);
    // An interrupted operation leaves files open. Terminating its thread closes them.
    if (response && !('stopReason' in response)) releaseWorker(worker);
    else discardWorker(worker);
  }
}
