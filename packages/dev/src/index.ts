export { type BuildOptions, type Built, buildExecutable } from './build/build-executable.ts';
export { UsageError } from './errors.ts';
export { type Installed, type InstallOptions, install } from './install/install.ts';
export { scaffold } from './new/scaffold.ts';
export { createProxy, type ProxyOptions, type ProxyServer } from './proxy/create-proxy.ts';
export { describeLoadError } from './run/load-error.ts';
export { fileTarget, runFile } from './run/run-file.ts';
export { type WatchOptions, watchServer } from './run/watch-server.ts';
export { toolTypes } from './types/tool-types.ts';
