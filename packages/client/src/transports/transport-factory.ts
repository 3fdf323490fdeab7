import { getInheritedEnvironment, getMinimalEnvironment } from '@mcpkit/platform/environment';
import type { JsonObject } from '@mcpkit/wire';
import { assertKnownOptions, isObject } from '@mcpkit/wire/internal';
import { parseCommandTarget } from '../command-line.ts';
import { createTargetError } from '../errors.ts';
import { assertUrlEntry, COMMAND_FIELDS, type Settings } from '../options.ts';
import type { InProcessServer, Target, UrlEntry } from '../types.ts';
import { InProcessTransport } from './in-process.ts';
import { type SpawnConfig, StdioTransport } from './stdio.ts';
import type { TransportFactory } from './transport.ts';

/** Validates `target`. Returns a promise only for a URL, so that a child process is spawned in the caller's tick. */
export function createTransportFactory(
  target: Target,
  settings: Settings,
): TransportFactory | Promise<TransportFactory> {
  if (isInProcessServer(target)) return { create: () => new InProcessTransport(target, settings) };
  if (typeof target === 'string' && /^\s*[a-z]+:\/\//i.test(target))
    return createHttpFactory({ url: target }, settings);
  if (isObject(target) && target.url !== undefined) {
    assertUrlEntry(target as object as UrlEntry);
    return createHttpFactory(target, settings);
  }
  const spawnConfig = typeof target === 'string' ? resolveCommandLine(target) : resolveCommandEntry(target);
  return { create: () => new StdioTransport(spawnConfig, settings) };
}

async function createHttpFactory(entry: JsonObject, settings: Settings): Promise<TransportFactory> {
  return (await import('./http/http-transport.ts')).createHttpTransportFactory(entry, settings);
}

function isInProcessServer(target: unknown): target is InProcessServer {
  return isObject(target) && typeof target.connect === 'function';
}

function resolveCommandLine(line: string): SpawnConfig {
  const { command, args, env } = parseCommandTarget(line.trim().replace(/^stdio:/, ''));
  return { command, args, env: { ...getInheritedEnvironment(), ...env }, cwd: process.cwd() };
}

function resolveCommandEntry(entry: unknown): SpawnConfig {
  if (!isObject(entry))
    throw createTargetError(
      'Expected a command line, a URL, { command, args }, { url }, or a server from createServer.',
    );
  assertKnownOptions('The server entry', entry, COMMAND_FIELDS);
  const { command, args = [], env = {}, cwd = process.cwd() } = entry;
  if (!isNulFreeString(command) || command === '')
    throw createTargetError('"command" must name the program that starts the server.');
  if (!Array.isArray(args) || !args.every(isNulFreeString))
    throw createTargetError('"args" must be a list of strings.');
  if (!isNulFreeString(cwd)) throw createTargetError('"cwd" must be the path of a directory.');
  if (!isObject(env)) throw createTargetError('"env" must map names to strings.');
  const variables = getMinimalEnvironment();
  for (const [name, value] of Object.entries(env)) {
    if (!isNulFreeString(value)) throw createTargetError(`"env.${name}" must be a string.`);
    variables[name] = value;
  }
  return { command, args, env: variables, cwd };
}

function isNulFreeString(value: unknown): value is string {
  return typeof value === 'string' && !value.includes('\0');
}
