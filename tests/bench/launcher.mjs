// `aik stdio` beside mcp-remote, each between the same client and the same connector.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { Profile } from '../support/connector.mjs';
import { median, memoryMiBOf } from '../support/measure.mjs';
import { StdioPeer } from '../support/relay.mjs';

const STARTS = 15;
const CALLS = 2000;

const profile = new Profile();
const key = await profile.createKey('bench');
const server = await profile.serve();
const env = { HOME: process.env.HOME, ...profile.env, AI_CONSUMER_KEY: key };
const mcpRemote = [process.execPath, fileURLToPath(import.meta.resolve('mcp-remote/dist/proxy.js'))];
const launchers = {
  'mcp-remote': () =>
    new StdioPeer(env, [server.url, '--transport', 'http-only', '--header', 'Authorization:Bearer ${AI_CONSUMER_KEY}'], mcpRemote),
  'aik stdio': () => new StdioPeer(env),
  'aik stdio --url': () => new StdioPeer(env, ['--url', server.url]),
};

async function startAndList(launch) {
  const start = performance.now();
  const peer = launch();
  await peer.initialize();
  assert.equal((await peer.request('tools/list')).result.tools.length, 12);
  return { peer, elapsed: performance.now() - start };
}

const figures = {};
for (const [name, launch] of Object.entries(launchers)) {
  const starts = [];
  for (let round = 0; round < STARTS; round++) {
    const { peer, elapsed } = await startAndList(launch);
    starts.push(elapsed);
    await peer.end();
  }
  const { peer } = await startAndList(launch);
  const calls = [];
  for (let round = 0; round < CALLS; round++) {
    const start = performance.now();
    const { result } = await peer.request('tools/call', { name: 'listGoals', arguments: {} });
    calls.push(performance.now() - start);
    assert.ok(JSON.parse(result.content[0].text).goals);
  }
  const memory = memoryMiBOf(peer.child, 'VmRSS');
  await peer.end();
  figures[name] = [median(starts), memory, median(calls)];
}
await server.stop();

const row = (name, cells) => console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(26)).join(''));
row('', ['spawn to tools/list, ms', 'resident memory, MiB', 'median call, ms']);
for (const [name, values] of Object.entries(figures))
  row(name, values.map((value, index) => `${value.toFixed(2)} (${(figures['mcp-remote'][index] / value).toFixed(1)}×)`));
row('goal', ['(15×)', '(6×)', '(4×)']);
