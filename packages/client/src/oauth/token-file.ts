import { hash } from 'node:crypto';
import { chmod, mkdir, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getUserFilePath, lockFile, writeFileAtomically } from '@mcpkit/platform/user-files';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { parseJson } from '../json.ts';
import { createUnauthorizedError } from './errors.ts';
import type { Login } from './types.ts';

const VERSION = 1;

/** Logins by issuer, then by the server's URL. */
type Issuers = Record<string, Record<string, Omit<Login, 'issuer'>>>;

/** One server's login in the token file, which other processes share. */
export class TokenFile {
  readonly #path: string;
  readonly #usesDefaultDirectory: boolean;
  readonly #serverKey: string;

  constructor(url: string | URL, path?: string) {
    const { origin, pathname, search } = new URL(url);
    this.#serverKey = origin + pathname + search;
    this.#path = path ? resolve(path) : getUserFilePath('tokens.json');
    this.#usesDefaultDirectory = !path;
  }

  async read(): Promise<Login | undefined> {
    for (const [issuer, logins] of Object.entries((await this.#load()).issuers)) {
      const login = logins[this.#serverKey];
      if (login) return { ...login, issuer };
    }
    return undefined;
  }

  /**
   * Stores what `change` returns; `undefined` removes the login. Only one change to a server's login runs at a
   * time, across processes, since a refresh token may be single-use. Other servers do not wait for it.
   */
  update<Next extends Login | undefined>(
    change: (storedLogin?: Login) => Next | Promise<Next>,
  ): Promise<Next> {
    const serverHash = hash('sha256', this.#serverKey).slice(0, 16);
    return this.#runWithLock(`${this.#path}.${serverHash}`, async () => {
      const storedLogin = await this.read();
      const nextLogin = await change(storedLogin);
      if (nextLogin !== storedLogin) await this.#runWithLock(this.#path, () => this.#write(nextLogin));
      return nextLogin;
    });
  }

  async #load(): Promise<{ version: number; issuers: Issuers }> {
    const bytes = await readFile(this.#path).catch((error) => {
      if (error.code !== 'ENOENT') throw this.#createAccessError(error);
    });
    if (!bytes) return { version: VERSION, issuers: {} };
    const document = parseJson(new TextDecoder().decode(bytes));
    if (isObject(document) && typeof document.version === 'number' && document.version > VERSION) {
      throw createUnauthorizedError(
        `The token file ${this.#path} has version ${document.version}, from a newer mcpkit. Upgrade mcpkit.`,
      );
    }
    if (isObject(document) && document.version === VERSION && isIssuers(document.issuers))
      return { ...document, version: VERSION, issuers: document.issuers };
    throw createUnauthorizedError(
      `The token file ${this.#path} is damaged. Repair it, or delete it and log in again.`,
    );
  }

  async #write(login: Login | undefined): Promise<void> {
    const document = await this.#load();
    const { issuers } = document;
    for (const [issuer, logins] of Object.entries(issuers)) {
      delete logins[this.#serverKey];
      if (Object.keys(logins).length === 0) delete issuers[issuer];
    }
    if (login) {
      const { issuer, ...storedFields } = login;
      issuers[issuer] = { ...issuers[issuer], [this.#serverKey]: storedFields };
    }
    await writeFileAtomically(this.#path, `${JSON.stringify(document, null, 2)}\n`).catch((error) => {
      throw this.#createAccessError(error);
    });
  }

  async #runWithLock<T>(path: string, task: () => Promise<T>): Promise<T> {
    using _lock = await this.#lock(path).catch((error) => {
      throw this.#createAccessError(error);
    });
    return await task();
  }

  async #lock(path: string): Promise<Disposable> {
    if (this.#usesDefaultDirectory) {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await chmod(dirname(path), 0o700);
    }
    return lockFile(path);
  }

  #createAccessError(error: unknown): Error {
    return createUnauthorizedError(`Cannot use the token file ${this.#path}: ${getErrorMessage(error)}`);
  }
}

function isIssuers(value: unknown): value is Issuers {
  return (
    isObject(value) &&
    Object.values(value).every((logins) => isObject(logins) && Object.values(logins).every(isLogin))
  );
}

function isLogin(value: unknown): boolean {
  return (
    isObject(value) &&
    typeof value.accessToken === 'string' &&
    isObject(value.client) &&
    typeof value.client.id === 'string'
  );
}
