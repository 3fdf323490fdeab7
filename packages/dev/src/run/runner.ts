// The entry point of the child process that `fileTarget` describes.
import { loadServerFile, RUNNER_OPTIONS_VARIABLE } from './run-file.ts';

const options = JSON.parse(process.env[RUNNER_OPTIONS_VARIABLE] ?? '{}');
delete process.env[RUNNER_OPTIONS_VARIABLE];

await loadServerFile(process.argv[2] ?? '', options);
