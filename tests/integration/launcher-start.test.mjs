// The launcher finds or starts this profile's connector from a bare environment. It needs a keyring.
import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listen } from '../standins/mcp-http.mjs';
import { startUpstream } from '../standins/mcp-upstream.mjs';
import { aikPath, makeFolder, Profile } from '../support/connector.mjs';
import { StdioPeer, textOf } from '../support/relay.mjs';

/** A profile at the default place, set to a port that was free a moment ago. */
const profile = new Profile({ AIK_HOME: '' });
const stranger = await listen((request, response) => response.end());
await stranger.stop();
await profile.ok(['config', 'set', 'port', String(stranger.port)]);
const upstream = await startUpstream('legacy');
await profile.ok(['service', 'add', 'remote', '--mcp', upstream.url, '--key-stdin'], { input: upstream.key });
const key = await profile.createKey('app', 'remote');
test.after(() => upstream.stop());
test.afterEach(() => profile.run(['stop']));

/** As an AI app does it: the app has `desktop` in its environment, and the launcher gets next to nothing. */
function launch(desktop = {}, program = aikPath) {
  const script = 'env -i HOME="$HOME" PATH=/usr/bin:/bin AI_CONSUMER_KEY="$KEY" "$0" stdio; exit';
  return new StdioPeer({ ...process.env, KEY: key, ...desktop }, [], ['sh', '-c', script, program]);
}

async function expectToWork(peer) {
  assert.match(textOf((await peer.request('tools/call', { name: 'echo' })).result), /"tool":"echo"/);
}

/** A copy of `aik` beside an `aik-desktop` that runs `script`. */
function installBeside(script) {
  const folder = join(makeFolder({ 'my apps/aik-desktop': `#!/bin/sh\n${script}\n` }), 'my apps');
  chmodSync(join(folder, 'aik-desktop'), 0o755);
  copyFileSync(aikPath, join(folder, 'aik'));
  return folder;
}

test('launchers that start together share one headless connector, which finds the keychain and stays', async () => {
  const peers = [launch(), launch(), launch()];
  await Promise.all(peers.map(async (peer) => (await peer.initialize(), expectToWork(peer))));
  assert.deepEqual(await Promise.all(peers.map((peer) => peer.end())), [0, 0, 0]);
  const status = await profile.json(['status']);
  assert.ok(!readFileSync(`/proc/${status.pid}/environ`).includes(key));
});

test('a stopped connector is started by the next request, and by nothing else', async () => {
  const peer = launch();
  await peer.initialize();
  await profile.ok(['stop']);
  await peer.request('ping');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  assert.notEqual((await profile.run(['status'])).code, 0);
  await expectToWork(peer);
  await peer.end();
});

test('a program that has taken the port never gets the key', async (t) => {
  const peer = launch();
  await peer.initialize();
  await profile.ok(['stop']);
  await stranger.start();
  t.after(() => stranger.stop());
  const { error } = await peer.request('tools/list');
  assert.match(error.message, new RegExp(`could not be started.*${stranger.port}`));
  await peer.end();
  assert.deepEqual(stranger.requests, []);
});

test("with a desktop it starts the desktop app in the background, in the user's session", async () => {
  const folder = installBeside('echo "$* $DISPLAY $OTHER" > "${0%/*}/seen"; exec "${0%/*}/aik" serve');
  const peer = launch({ DISPLAY: ':77', OTHER: 'not for us' }, join(folder, 'aik'));
  await expectToWork(peer);
  await peer.end();
  assert.equal(readFileSync(join(folder, 'seen'), 'utf8').trim(), '--background :77');
});

test('a service key in a variable is taken from the programs above, or the error says why it is missing', async () => {
  await profile.ok(['service', 'add-key', 'remote', 'shell', '--key-env', 'REMOTE_KEY']);
  const KEY = await profile.createKey('from the shell', 'remote', '--service-key', 'shell');
  const without = launch({ KEY });
  assert.match(JSON.stringify(await without.request('tools/call', { name: 'echo' })), /REMOTE_KEY.*an AI app.*aik service rotate/);
  await without.end();
  await profile.ok(['stop']);
  const peer = launch({ KEY, REMOTE_KEY: upstream.key });
  await expectToWork(peer);
  await peer.end();
});

test('a desktop app that cannot open is replaced by a headless connector', async () => {
  const peer = launch({ DISPLAY: ':77' }, join(installBeside('exit 1'), 'aik'));
  await expectToWork(peer);
  await peer.end();
});
