import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { createTemporaryDirectory } from './files.ts';

export async function getFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.on('error', () => resolve(false)).on('connect', () => resolve(Boolean(socket.destroy())));
  });

/** Starts a program for the length of a test, and waits until it listens. */
export async function startProgram(program, args, port, env = {}) {
  const child = spawn(program, args, { env: { PATH: `${process.env.PATH}:/usr/sbin`, ...env } });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`This test needs ${program}: install it, such as with "apt-get install ${program}"`, {
      cause,
    });
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const closed = once(child, 'close');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    await closed;
  };
  onTestFinished(() => kill());
  while (!(await isListening(port))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${program} ended early:\n${output}`);
    await sleep(20);
  }
  return { child, port, kill, output: () => output };
}

/** An empty Redis that keeps nothing on disk. */
export async function startRedis(requestedPort = undefined, extraArgs = []) {
  const port = requestedPort ?? (await getFreePort());
  const args = [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
    '--dir',
    createTemporaryDirectory(),
    ...extraArgs,
  ];
  return { ...(await startProgram('redis-server', args, port)), url: `redis://127.0.0.1:${port}` };
}

/** nginx with the example's config, in which only the ports are changed. Returns its origin. */
export async function startNginx(replicaPorts) {
  const directory = createTemporaryDirectory();
  const port = await getFreePort();
  const ports = { 8080: port, 3001: replicaPorts[0], 3002: replicaPorts[1], 3003: replicaPorts[2] };
  const example = readFileSync(new URL('../examples/nginx.conf', import.meta.url), 'utf8');
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(directory, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temporaryPaths.join(' ')}
     ${example.replace(/(?<=127\.0\.0\.1:)\d+/g, (name) => ports[name])} }`,
  );
  await startProgram('nginx', ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'], port);
  return `http://127.0.0.1:${port}`;
}
