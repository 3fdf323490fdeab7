import { arch, availableParallelism, freemem, platform, release, totalmem } from 'node:os';

/** Describes the hardware and OS. Omits identifying data: names, addresses and paths. */
export function describeMachine() {
  return {
    platform: platform(),
    // A custom kernel's release can contain the host name after the version.
    release: /^[\d.]*\d/.exec(release())?.[0],
    arch: arch(),
    cpus: availableParallelism(),
    memory_bytes: totalmem(),
    free_memory_bytes: freemem(),
    node: process.versions.node,
  };
}
