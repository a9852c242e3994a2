// The desktop app: its start, its cost at rest, and its longest stall at 2,000 calls a second and
// while a long list is filtered. A path as argument gets a picture of that list.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDirectory } from '../standins/directory.mjs';
import { cpuMsOf, Profile } from '../support/connector.mjs';
import { startDisplay, useFreePort, Window } from '../support/window.mjs';

const profile = new Profile();
const url = await useFreePort(profile);
const key = await profile.createKey('bench');
const display = await startDisplay();
const report = (name, value, unit) => console.log(`${name.padEnd(48)}${value.toFixed(1).padStart(9)} ${unit}`);

/** The window's own thread answers on this socket, so the time that it takes is the time it was busy. */
async function askWindow() {
  const start = performance.now();
  const socket = connect(join(profile.folder, 'window.socket'));
  socket.write('status\n');
  await once(socket, 'data');
  socket.destroy();
  return performance.now() - start;
}

const agent = new Agent({ keepAlive: true, maxSockets: 32 });
const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'listGoals', arguments: {} } });
async function call() {
  const [response] = await once(request(url, { method: 'POST', agent, headers }).end(body), 'response');
  const { result } = JSON.parse(await text(response));
  assert.ok(result && !result.isError);
}

async function untilItWorks(step) {
  for (const deadline = Date.now() + 20000; await step().then(() => false, () => true); await sleep(2))
    assert.ok(Date.now() < deadline, 'The app did not start.');
}

const launched = performance.now();
const window = new Window(profile, display);
await Promise.all([untilItWorks(askWindow), untilItWorks(call), window.take()]);
await askWindow();
report('Window shown and first call answered', performance.now() - launched, 'ms');

const processFile = (name) => readFileSync(`/proc/${window.child.pid}/${name}`, 'utf8');
const cpuMs = () => cpuMsOf(window.child);
await sleep(3000);
const cpuBefore = cpuMs();
await sleep(10000);
report('CPU at rest', (cpuMs() - cpuBefore) / 100, '%');
report('Memory at rest', processFile('status').match(/VmRSS:\s+(\d+)/)[1] / 1024, 'MiB');

for (const page of ['health', 'activity', 'keys']) {
  await window.show(page);
  await sleep(500);
  const start = performance.now();
  const elapsed = () => performance.now() - start;
  let calls = 0;
  let longest = 0;
  const callers = Array.from({ length: 16 }, async () => {
    while (elapsed() < 5000) await (calls < 2 * elapsed() ? (++calls, call()) : sleep(1));
  });
  for (; elapsed() < 5000; await sleep(3)) longest = Math.max(longest, await askWindow());
  await Promise.all(callers);
  report(`Longest stall on ${page}, ${Math.round(calls / 5)} calls/s`, longest, 'ms');
}

const directory = await startDirectory();
await profile.ok(['service', 'add', 'api', '--openapi', `${directory.origin}/openapi.json?extra=996`, '--mode', 'tools']);
await profile.ok(['service', 'remove', 'manual']);
await window.show('tools');
await sleep(2000);
await window.click(400, 125);
let isTyping = true;
let longest = 0;
const typing = (async () => {
  for (const key of [...'report12', ...Array(8).fill('BackSpace'), '9', '9', '5']) await window.press(key).then(() => sleep(100));
  isTyping = false;
})();
for (; isTyping; await sleep(1)) longest = Math.max(longest, await askWindow());
await typing;
report('Longest stall while filtering 1,000 tools', longest, 'ms');
if (process.argv[2]) await window.picture(process.argv[2]);
await window.close();
process.exit();
