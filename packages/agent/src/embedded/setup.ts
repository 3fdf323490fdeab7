/**
 * A step before the first response. `download`: part of the model has arrived. `wait`: another process is downloading
 * the same model. `install`: npm is installing the runtime. `load`: the model is being read into memory.
 */
export type EmbeddedProgress =
  { stage: 'download'; receivedBytes: number; totalBytes: number } | { stage: 'wait' | 'install' | 'load' };

export interface SetupOptions {
  signal?: AbortSignal;
  onProgress?(progress: EmbeddedProgress): void;
}
