// A connector that relays to a stand-in, and the launcher and event streams as an AI app sees them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { aikPath, eventually, LEGACY, makeFolder, Profile } from './connector.mjs';

export const introduction = { protocolVersion: LEGACY, capabilities: {}, clientInfo: { name: 'test', version: '1' } };
export const textOf = (result) => result.content[0].text;

/** A profile with the service `remote`, added with `source`, and a read and a full key for it. */
export async function relayProfile(source, serviceKey) {
  const profile = new Profile();
  const keyFile = join(makeFolder({ key: serviceKey }), 'key');
  const { stderr: added } = await profile.run(['service', 'add', 'remote', ...source, '--key-file', keyFile]);
  const full = await profile.createKey('full', 'remote', '--access', 'full');
  return { profile, keyFile, added, full, read: await profile.createKey('read', 'remote') };
}

/** The same with a running connector. It and the stand-in stop when the test `t` ends. */
export async function startRelay(t, upstream, source = ['--mcp', upstream.url], serviceKey = upstream.key) {
  t.after(() => upstream.stop());
  const relay = await relayProfile(source, serviceKey);
  relay.server = await relay.profile.serve();
  t.after(() => relay.server.stop());
  return relay;
}

/** What the window and `aik key list` say of the service's key: `accepted`, or the code of its last failure. */
export async function verdictOn(profile, service = 'remote') {
  return (await profile.json(['key', 'list'])).find((key) => key.label === `${service}/default`).providerVerdict;
}

/** Gives a legacy WireClient a session; its later requests carry the id. Gives the `initialize` result. */
export async function openSession(client) {
  const { headers, body } = await client.send('initialize', introduction);
  client.sessionId = headers.get('mcp-session-id');
  const post = client.post.bind(client);
  client.post = (message, more, signal) => post(message, { 'mcp-session-id': client.sessionId, ...more }, signal);
  return body.result;
}

/** A GET or DELETE as that WireClient. The response has `text`, which grows, and `ended`, a promise. */
export async function sessionRequest(client, method = 'GET') {
  const headers = { authorization: `Bearer ${client.key}`, ...(client.sessionId && { 'mcp-session-id': client.sessionId }) };
  const response = await fetch(client.url, { method, headers });
  const stream = { status: response.status, headers: response.headers, text: '' };
  stream.ended = (async () => {
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) stream.text += piece;
  })().catch(() => {});
  return stream;
}

/** A program that speaks MCP on stdio: by default `aik stdio`, with exactly the environment `env`. */
export class StdioPeer {
  messages = [];
  stderr = '';
  #lastId = 0;
  #waiting = new Map();

  constructor(env, args = [], command = [aikPath, 'stdio']) {
    this.child = spawn(command[0], [...command.slice(1), ...args], { env });
    this.closed = once(this.child, 'close');
    this.child.stdin.on('error', () => {});
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      const message = JSON.parse(line);
      if (!message.method && this.#waiting.has(message.id)) this.#waiting.get(message.id)(message);
      else this.messages.push(message);
    });
  }

  write(message) {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  /** Gives the whole response. */
  request(method, params = {}, id = ++this.#lastId) {
    this.write({ id, method, params });
    return new Promise((resolve) => this.#waiting.set(id, resolve)).finally(() => this.#waiting.delete(id));
  }

  async initialize() {
    const response = await this.request('initialize', introduction);
    this.write({ method: 'notifications/initialized' });
    return response;
  }

  /** The first message that no request waited for and that passes `test`. */
  heard(test) {
    return eventually(() => this.messages.find(test) ?? Promise.reject(new Error(JSON.stringify(this.messages))));
  }

  /** Closes stdin and gives the exit code, once all of its streams have closed. */
  async end() {
    this.child.stdin.end();
    return (await this.closed)[0];
  }
}
