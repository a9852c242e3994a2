// Drives the built `aik` as a user would: commands in a profile of their own, and MCP over real sockets.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

assert.ok(process.env.AIK_TESTS_DIR, 'Run this through tests/support/sandbox, as ctest does.');

export const aikPath = join(process.env.AIK_BIN_DIR, 'aik');
export const MODERN = '2026-07-28';
export const LEGACY = '2025-11-25';

/** A new folder that holds `files`, given as {relative path: content}. */
export function makeFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'aik-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Repeats `check` until it stops throwing, and gives its value. */
export async function eventually(check, timeoutMs = 15000) {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The processor time that a running child has used, in user and kernel mode. */
export const cpuMsOf = (child) =>
  readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15).reduce((sum, ticks) => sum + 10 * ticks, 0);

/** Runs a program to its end and gives {code, stdout, stderr}. */
export async function runProgram(program, args, { input = '', env = {}, cwd } = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd });
  const result = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (result[stream] += text));
  child.stdin.on('error', () => {}).end(input);
  [result.code] = await once(child, 'close');
  return result;
}

export class Profile {
  /** `env` is added to the environment of every command. */
  constructor(env = {}) {
    this.folder = join(makeFolder(), 'profile');
    this.env = { AIK_HOME: this.folder, ...env };
  }

  /** The program and its arguments. */
  commandLine(args) {
    return [aikPath, args];
  }

  run(args, options = {}) {
    return runProgram(...this.commandLine(args), { ...options, env: { ...this.env, ...options.env } });
  }

  /** The stdout of a command that must succeed. */
  async ok(args, options) {
    const { code, stdout, stderr } = await this.run(args, options);
    assert.equal(code, 0, `aik ${args.join(' ')}: ${stderr}${stdout}`);
    return stdout;
  }

  async json(args, options) {
    return JSON.parse(await this.ok([...args, '--json'], options));
  }

  async createKey(label, service = 'manual', ...options) {
    return (await this.ok(['key', 'create', label, '--service', service, ...options])).trim();
  }

  /** Newest first. */
  audit(...filters) {
    return this.json(['audit', 'list', '--limit', '10000', ...filters]);
  }

  /** The names of the profile's files that hold `text`. */
  filesHolding(text) {
    return readdirSync(this.folder, { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(text))
      .map((file) => file.name);
  }

  /** Starts `aik serve`, by default on a free port. Stop it in an `after` hook. */
  async serve(args = ['--port', '0']) {
    const child = spawn(...this.commandLine(['serve', ...args]), { env: { ...process.env, ...this.env } });
    const server = new Server(child);
    for await (const line of createInterface({ input: child.stdout })) {
      server.url = line.match(/^listening on (http:\S+)$/)?.[1];
      if (server.url) return server;
    }
    await server.exited;
    assert.fail(`aik serve did not start: ${server.stderr}`);
  }
}

class Server {
  stderr = '';

  constructor(child) {
    this.child = child;
    this.exited = once(child, 'exit');
    child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    process.on('exit', () => child.kill('SIGKILL'));
  }

  get port() {
    return Number(new URL(this.url).port);
  }

  client(key, version = LEGACY) {
    return new WireClient(this.url, key, version);
  }

  /** Fails if the server had crashed or does not end cleanly. */
  async stop() {
    this.child.kill('SIGTERM');
    assert.deepEqual(await this.exited, [0, null], this.stderr);
  }
}

/** A minimal MCP client without sessions, for tests that look at the wire. */
export class WireClient {
  #lastId = 0;

  constructor(url, key, version = LEGACY) {
    Object.assign(this, { url, key, version });
  }

  /** Posts a message, or raw text. A header set to null is left out. Gives {status, headers, text, body}. */
  async post(message, headers = {}, signal = undefined) {
    const all = {
      authorization: `Bearer ${this.key}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': this.version,
      ...headers,
    };
    const response = await fetch(this.url, {
      method: 'POST',
      headers: Object.entries(all).filter(([, value]) => value !== null),
      body: typeof message === 'string' ? message : JSON.stringify(message),
      signal,
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** Like post, for a well-formed request of this client's revision. */
  send(method, params = {}, headers = {}, signal = undefined) {
    if (this.version === MODERN) {
      const _meta = {
        'io.modelcontextprotocol/protocolVersion': MODERN,
        'io.modelcontextprotocol/clientCapabilities': {},
        'io.modelcontextprotocol/clientInfo': { name: 'wire-client', version: '1.0' },
        ...params._meta,
      };
      params = { ...params, _meta };
      headers = { 'mcp-method': method, 'mcp-name': params.name ?? params.uri ?? null, ...headers };
    }
    return this.post({ jsonrpc: '2.0', id: ++this.#lastId, method, params }, headers, signal);
  }

  /** The result of a request that must not be a JSON-RPC error. */
  async result(method, params) {
    const { body, text } = await this.send(method, params);
    assert.ok(body?.result, text);
    return body.result;
  }

  call(name, args = {}) {
    return this.result('tools/call', { name, arguments: args });
  }

  /** The parsed text of a tool call that must succeed. */
  async callJson(name, args) {
    const result = await this.call(name, args);
    assert.ok(!result.isError, JSON.stringify(result));
    return JSON.parse(result.content[0].text);
  }

  async toolNames() {
    return (await this.result('tools/list')).tools.map((tool) => tool.name);
  }
}
