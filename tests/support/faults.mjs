// What the fault tests share: their length, a connector in front of every kind of service, and its use of the machine.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { startDocsSite, siteKey } from '../standins/docs-site.mjs';
import { listen, sendJson, textResult } from '../standins/mcp-http.mjs';
import { readTool } from '../standins/mcp-upstream.mjs';
import { documentFile, jsonBody, object, openApi, startBareApi, string } from '../standins/rest-apis.mjs';
import { aikPath, cpuMsOf, LEGACY, Profile } from './connector.mjs';

export const MiB = 2 ** 20;

/** scripts/soak asks for the full lengths. */
export const lengthOf = (short, full) => (process.env.AIK_SOAK ? full : short);

/** A sanitizer reserves terabytes, keeps what is freed, and is several times slower. */
const isSanitized = readFileSync(aikPath).includes('__asan_init');

/**
 * A profile whose programs die if they ask for more than that much memory. A server gathers addresses that it no longer uses,
 * which count as asked for: it may ask for twice as much, and stopping it fails if it ever used more than the cap.
 */
export class CappedProfile extends Profile {
  constructor(mebibytes, env = { KEY: siteKey }) {
    super(env);
    this.mebibytes = mebibytes;
  }

  commandLine(args) {
    const bytes = this.mebibytes * MiB * (args[0] === 'serve' ? 2 : 1);
    return isSanitized ? super.commandLine(args) : ['prlimit', [`--data=${bytes}`, aikPath, ...args]];
  }

  async serve(args) {
    const server = await super.serve(args);
    const stop = server.stop.bind(server);
    server.stop = async () => {
      try {
        assertPeakBelow(server, this.mebibytes);
      } finally {
        await stop();
      }
    };
    return server;
  }
}

const cpuMsOfEndedCommands = () => readFileSync('/proc/self/stat', 'utf8').split(' ').slice(15, 17).reduce((sum, ticks) => sum + 10 * ticks, 0);

/**
 * Gives the result of `step`, which may take the server and any command a second. A busy machine could not keep that by the clock,
 * so only the full length goes by it, and the short one by processor time.
 */
export async function withinASecond(server, step) {
  const spent = () => lengthOf(cpuMsOf(server.child) + cpuMsOfEndedCommands(), performance.now());
  const before = spent();
  const result = await step();
  const ms = spent() - before;
  assert.ok(ms < (isSanitized ? 5000 : 1000), `took ${Math.round(ms)} ms`);
  return result;
}

export const nested = (depth, open = '[', close = ']') => open.repeat(depth) + close.repeat(depth);

/** Writes `piece` for as long as it is taken. */
export const pour = (response, piece) => Readable.from((function* () { for (;;) yield piece; })()).pipe(response);

export const restDocument = (more) =>
  openApi({ '/{what}': { get: { operationId: 'read' }, post: { operationId: 'write', requestBody: jsonBody(object({ a: string })) } } }, more);

/** A legacy MCP server with the tools of restDocument(), light enough to be called a million times. */
const startBareServer = () =>
  listen((request, response, body) => {
    if (body?.id === undefined) return response.writeHead(body ? 202 : 405).end();
    const result = {
      initialize: { protocolVersion: LEGACY, capabilities: { tools: {} }, serverInfo: { name: 'bare', version: '1' } },
      'tools/list': { tools: [readTool('read'), { name: 'write', inputSchema: { type: 'object' } }] },
      'tools/call': textResult('{}'),
    }[body.method];
    sendJson(response, 200, { jsonrpc: '2.0', id: body.id, ...(result ? { result } : { error: { code: -32601, message: 'Unknown' } }) });
  });

/**
 * The services `rest`, `relay` and `site`, each as {name, upstream, key, read}: its stand-in, an access key with full access, and
 * the parameters of a call that reads. `stop` ends the stand-ins.
 */
export async function remoteServices({ profile = new Profile({ KEY: siteKey }), keyOption = ['--key-env', 'KEY'], input } = {}) {
  const [rest, relay, site] = await Promise.all([startBareApi(), startBareServer(), startDocsSite()]);
  const read = { name: 'read', arguments: { what: 'x' } };
  const add = async (name, upstream, source, read) => {
    await profile.ok(['service', 'add', name, ...source, ...keyOption], { input });
    return { name, upstream, read, key: await profile.createKey(name, name, '--access', 'full') };
  };
  const all = await Promise.all([
    add('rest', rest, ['--openapi', documentFile(restDocument()), '--base-url', rest.origin], read),
    add('relay', relay, ['--mcp', relay.url], read),
    add('site', site, ['--docs-site', site.url], { name: 'listGoals', arguments: {} }),
  ]);
  const stop = () => Promise.all(all.map(({ upstream }) => upstream.stop()));
  return { profile, all, stop, ...Object.fromEntries(all.map((service) => [service.name, service])) };
}

/** Makes the stand-in answer tool calls, and nothing else, with `answer(response, body, request)`. */
export function answerCalls({ name, upstream }, answer) {
  upstream.intercept = (request, response, body) =>
    (name !== 'relay' || body?.method === 'tools/call') && (answer(response, body, request), true);
}

/** Linux only. Memory is left out under a sanitizer. */
export function usageOf({ child: { pid } }) {
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const bytes = (name) => (isSanitized ? 0 : 1024 * read('status').match(`${name}:\\s*(\\d+)`)[1]);
  return { memory: bytes('RssAnon'), peakMemory: bytes('VmHWM'), descriptors: readdirSync(`/proc/${pid}/fd`).length };
}

export const assertPeakBelow = (server, mebibytes) =>
  assert.ok(usageOf(server).peakMemory < mebibytes * MiB, `peak of ${Math.round(usageOf(server).peakMemory / MiB)} MiB`);

/** Runs `work(n)` for n = 0, 1, … on that many lanes at once, until it gives false. */
export async function inLanes(lanes, work) {
  let next = 0;
  await Promise.all(Array.from({ length: lanes }, async () => {
    while ((await work(next++)) !== false);
  }));
}
