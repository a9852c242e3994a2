// A tools/call that fetches 2 KB of JSON from nginx: the connector with default settings, beside a wrapper on
// the official TypeScript SDK and, for scale, nginx as a plain proxy.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpuMsOf, eventually, freePort, LEGACY, makeFolder, Profile, runProgram, WireClient } from '../support/connector.mjs';
import { median, memoryMiBOf } from '../support/measure.mjs';

const rounds = Number(process.argv[2] ?? 9);
const rows = Array.from({ length: 24 }, (_, n) => ({ id: n, name: `Item number ${n}`, tags: ['alpha', 'beta'], price: n * 1.25, active: true }));
const item = JSON.stringify({ rows, last: true });

async function startNginx(location, upstream = '') {
  const port = await freePort();
  const folder = makeFolder({
    'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; keepalive_requests 100000000; default_type application/json; ${upstream}
        ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path .;`).join(' ')}
        server { listen 127.0.0.1:${port}; location / { ${location} } } }`,
  });
  const child = spawn('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  process.on('exit', () => child.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(url));
  return { child, url };
}

/** It reads no JSON and records nothing, so it shows what this machine charges for the two connections alone. */
async function startPlainProxy(origin) {
  const proxy = await startNginx(
    'proxy_pass http://items; proxy_http_version 1.1; proxy_set_header Connection "";',
    `upstream items { server ${new URL(origin).host}; keepalive 64; keepalive_requests 100000000; }`,
  );
  return { ...proxy, header: 'User-Agent: wrk', ending: '"last":true}' };
}

async function startConnector(origin) {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }];
  const paths = { '/items/{id}': { get: { operationId: 'getItem', parameters, responses: { 200: { description: 'The item' } } } } };
  const document = join(makeFolder(), 'api.json');
  writeFileSync(document, JSON.stringify({ openapi: '3.0.3', info: { title: 'Items', version: '1' }, servers: [{ url: origin }], paths }));
  const profile = new Profile({ ITEMS_KEY: 'items-key-0123456789abcdef' });
  await profile.ok(['service', 'add', 'items', '--openapi', document, '--key-env', 'ITEMS_KEY']);
  const key = await profile.createKey('bench', 'items');
  const { child, url } = await profile.serve();
  return { child, url, header: `Authorization: Bearer ${key}`, profile };
}

async function startPeer(origin) {
  const child = spawn(process.execPath, [join(import.meta.dirname, 'peers/sdk-wrapper.mjs'), origin], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => child.kill('SIGKILL'));
  const url = `http://127.0.0.1:${Number(await once(child.stdout, 'data'))}/mcp`;
  await new WireClient(url).result('initialize', { protocolVersion: LEGACY, capabilities: {}, clientInfo: { name: 'wrk', version: '1' } });
  return { child, url, header: 'Mcp-Session-Id: bench' };
}

let firstId = 0;
async function load({ child, url, header, ending = '\\"last\\":true}' }, connections) {
  const cpuUs = () => 1000 * cpuMsOf(child);
  const headers = [header, 'Content-Type: application/json', 'Accept: application/json, text/event-stream', `MCP-Protocol-Version: ${LEGACY}`];
  const before = cpuUs();
  const options = ['-t1', `-c${connections}`, '-d2s', '-s', join(import.meta.dirname, 'peers/call.lua'), ...headers.flatMap((each) => ['-H', each])];
  const run = JSON.parse((await runProgram('wrk', [...options, url, '--', String((firstId += 1e8)), ending])).stdout.match(/^\{.*/m)[0]);
  assert.equal(run.wrong, 0);
  return { ...run, cpuUs: (cpuUs() - before) / run.calls };
}

/**
 * Gives each target's runs. The targets take short turns, so that a change in the machine's speed meets them all alike, and each is
 * stopped between its turns, so that work which it has put off counts against nobody else.
 */
async function inTurns(targets, connections, rounds) {
  const runs = targets.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, target] of targets.entries()) {
      for (const each of targets) each.child.kill(each === target ? 'SIGCONT' : 'SIGSTOP');
      runs[index].push(await load(target, connections));
    }
  }
  for (const { child } of targets) child.kill('SIGCONT');
  return runs;
}

async function measure(targets) {
  const [warmUp, busy, single] = [await inTurns(targets, 32, 3), await inTurns(targets, 32, rounds), await inTurns(targets, 1, rounds)];
  return targets.map(({ child }, index) => ({
    rate: median(busy[index].map((run) => run.calls / run.seconds)),
    cpuUs: median(busy[index].map((run) => run.cpuUs)),
    medianUs: median(single[index].map((run) => run.medianUs)),
    peakMiB: memoryMiBOf(child),
    calls: [warmUp, busy, single].flatMap((runs) => runs[index]).reduce((sum, run) => sum + run.calls, 0),
  }));
}

const upstream = await startNginx(`return 200 '${item}';`);
const connector = await startConnector(upstream.url);
const targets = [await startPlainProxy(upstream.url), connector, await startPeer(upstream.url)];
const [proxy, ours, peer] = await measure(targets);
assert.ok((await connector.profile.json(['key', 'list'])).find((key) => key.label === 'bench').calls >= ours.calls, 'every call is audited');
for (const { child } of [...targets, upstream]) child.kill();

console.log(`${`item of ${item.length} bytes`.padEnd(36)}${['proxy', 'ours', 'peer'].map((name) => name.padStart(9)).join('')}   better by`);
for (const [name, figure, goal] of [
  ['calls a second, 32 connections', 'rate', 5],
  ['CPU per call, µs', 'cpuUs', 6],
  ['median latency, one connection, µs', 'medianUs', 2],
  ['peak memory, MiB', 'peakMiB', 5],
]) {
  const ratio = figure === 'rate' ? ours.rate / peer.rate : peer[figure] / ours[figure];
  console.log(`${name.padEnd(36)}${[proxy, ours, peer].map((each) => each[figure].toFixed(0).padStart(9)).join('')}   ${ratio.toFixed(1)}× (goal ${goal}×)`);
}
