export const MCPKIT_SCOPE = /^@mcpkit\//;

/**
 * The path of the CLI's bundled copy of `@mcpkit/NAME`, relative to the CLI's files, for a project that has not
 * installed it. When this package is used as a library that path does not exist, and its dependencies are used.
 */
export function getBundledLibraryPath(specifier: string): string {
  return `./libraries/${specifier.replace(MCPKIT_SCOPE, '').replaceAll('/', '.')}.js`;
}
