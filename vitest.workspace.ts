import { readdirSync } from 'node:fs';
import { defaultExclude } from 'vitest/config';

const listDirectories = (parent: string) =>
  readdirSync(new URL(parent, import.meta.url)).map((name) => `${parent}/${name}`);

/** Tests that start other programs, such as Redis, run with `--mode services` and only then. */
const SERVICES = '**/*.services.test.ts';

// Inline projects, because glob entries would not inherit the source condition.
export default (mode: string) =>
  [...listDirectories('packages'), ...listDirectories('apps'), 'examples', 'bench', 'checks', 'eval'].map(
    (directory) => ({
      extends: true as const,
      test: {
        name: directory,
        include: [`${directory}/${mode === 'services' ? SERVICES : '**/*.test.ts'}`],
        exclude: mode === 'services' ? defaultExclude : [...defaultExclude, SERVICES],
      },
    }),
  );
