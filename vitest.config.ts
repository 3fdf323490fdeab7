import { defineConfig } from 'vitest/config';
import projectsFor from './vitest.workspace.ts';

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['@mcpkit/source'] } },
  test: {
    projects: projectsFor(mode),
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
  },
}));
