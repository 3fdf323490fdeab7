/** `src/worker.ts` and its imports, bundled as one script by the build. */
declare const source: string;
export default source;
