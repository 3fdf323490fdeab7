import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

const PACKAGE_DIRECTORY = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|notice|copying)/i;

/** An esbuild plugin that writes the license of each package in a bundle to `dist/licenses`. Requires `metafile`. */
export const licenseNoticesPlugin: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'license-notices',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {}).filter((path) => !path.startsWith('(disabled)'));
      for (const directory of new Set(inputs.flatMap((path) => PACKAGE_DIRECTORY.exec(path) ?? [])))
        writeNotice(directory);
    });
  },
};

function writeNotice(directory: string): void {
  const readPackageFile = (file: string) => readFileSync(join(directory, file), 'utf8');
  const { name, version, license, author, homepage } = JSON.parse(readPackageFile('package.json'));
  const texts = readdirSync(directory)
    .filter((file) => NOTICE_FILE.test(file))
    .map(readPackageFile);
  if (texts.length === 0 && !license) throw new Error(`${name} declares no license, so it cannot be bundled`);
  const heading = [`${name} ${version}`, license, author?.name ?? author, homepage]
    .filter(Boolean)
    .join('\n');
  mkdirSync('dist/licenses', { recursive: true });
  writeFileSync(`dist/licenses/${name.replace('/', '+')}@${version}.txt`, [heading, ...texts].join('\n\n'));
}
