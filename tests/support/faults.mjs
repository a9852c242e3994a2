// What the fault tests share: their length, a connector in front of every kind of service, and its use of the machine.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { startDocsSite, siteKey } from '../standins/docs-site.mjs';
import { listen, sendJson, textResult } from '../standins/mcp-http.mjs';
import { readTool } from '../standins/mcp-upstream.mjs';
import { documentFile, jsonBody, object, openApi, startBareApi, string } from '../standins/rest-apis.mjs';
import { LEGACY, Profile } from './connector.mjs';

export const MiB = 2 ** 20;

/** scripts/soak asks for the full lengths. */
export const lengthOf = (short, full) => (process.env.AIK_SOAK ? full : short);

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

/** Linux only. Memory is left out under a sanitizer, which keeps what is freed. */
export function usageOf({ child: { pid } }) {
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const isSanitized = /libasan|\b7fff7000-/.test(read('maps'));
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
