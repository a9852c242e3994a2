// The causes on this computer, each produced for real. It needs a keyring.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { startUpstream } from '../standins/mcp-upstream.mjs';
import { User } from '../support/aiApps.mjs';
import { aikPath, eventually, makeFolder } from '../support/connector.mjs';
import { assertCause, examine } from '../support/doctor.mjs';

test('the connector is not running, or another program has its port', async (t) => {
  const user = await User.create();
  assertCause(await examine(user), 'port', 'connector_not_running');
  assert.match((await user.run(['doctor'])).stdout, /First broken link: The connector is not running\.\nFix: +Open/);
  await user.connect('claude-desktop');
  assertCause(await examine(user), 'port', 'connector_not_running', 'warning');

  const squatter = createServer(() => assert.fail('The doctor must not talk to a stranger.')).listen(user.port, '127.0.0.1');
  t.after(() => squatter.close());
  await once(squatter, 'listening');
  assertCause(await examine(user), 'port', 'port_in_use');
});

test('each fault of a config has its own code', async (t) => {
  const user = await User.serving(t);
  const app = 'claude-desktop';
  await user.connect(app);
  assertCause(await examine(user), 'access-key', 'app_not_seen', 'warning');
  const [good, key] = [user.read(app), user.keyIn(app)];
  const withEntry = (manual) => ({ mcpServers: { manual } });
  for (const [content, id, code, status] of [
    [good.replace('],', ']'), 'config', 'config_unparsable'],
    ['[]', 'config', 'config_wrong_shape'],
    [`\uFEFF${good}`, 'config', 'config_bom'],
    [`// mine\n${good}`, 'config', 'config_not_strict'],
    ['{"preferences":{}}', 'config', 'entry_missing'],
    [withEntry({ url: user.server.url, headers: { Authorization: `Bearer ${key}` } }), 'config', 'entry_needs_launcher'],
    [good.replace(key, `aik_local_${'0'.repeat(64)}`), 'config', 'entry_key_stale'],
    [good.replace('"command"', '"disabled": true, "command"'), 'config', 'entry_switched_off', 'warning'],
    [good.replace(aikPath, `${aikPath}-gone`), 'launcher', 'launcher_missing'],
    [good.replace(user.folder, makeFolder()), 'launcher', 'launcher_misdirected'],
  ]) {
    user.write(app, content);
    assertCause(await examine(user), id, code, status);
  }
  user.write(app, good);
  await user.server.client(key).toolNames();
  assert.deepEqual((await examine(user)).filter((check) => !['ok', 'skipped'].includes(check.status)), []);

  await user.connect('cursor');
  user.write('cursor', user.read('cursor').replace('/mcp', '/sse'));
  assertCause(await examine(user), 'config', 'entry_address_stale');
});

test('access keys that are revoked, expired, unknown or paused', async (t) => {
  const user = await User.serving(t);
  const elsewhere = await user.createKey('elsewhere');
  await user.ok(['key', 'revoke', 'elsewhere']);
  await user.server.client(elsewhere).send('tools/list');
  assert.match(assertCause(await examine(user), 'access-key', 'key_revoked', 'warning').summary, /“elsewhere”/);

  await user.connect('cursor');
  await user.ok(['key', 'set', 'cursor-manual', '--expires', '1s']);
  await eventually(async () => assertCause(await examine(user), 'access-key', 'key_expired'));
  await user.connect('cursor');
  await user.ok(['key', 'revoke', (await user.link('cursor')).key]);
  assertCause(await examine(user), 'access-key', 'key_revoked');
  user.write('cursor', user.read('cursor').replace(user.keyIn('cursor'), `aik_local_${'0'.repeat(64)}`));
  assertCause(await examine(user), 'access-key', 'key_unknown');
  user.write('cursor', '{}');
  await user.ok(['config', 'set', 'paused', 'true']);
  assertCause(await examine(user), 'access-key', 'paused');
});

test('the audit store is damaged, or the folder is gone', async (t) => {
  const user = await User.serving(t);
  const folder = makeFolder({ 'a.md': '# A' });
  await user.ok(['service', 'add', 'notes', '--folder', folder]);
  rmSync(folder, { recursive: true });
  assertCause(await examine(user), 'tools', 'folder_missing');
  assert.ok((await examine(user, 'manual')).every((check) => check.status !== 'failed'));

  const other = await User.create();
  writeFileSync(join(other.folder, 'audit.db'), 'not a database'.repeat(100));
  assertCause((await examine(other)).filter((check) => check.id !== 'port'), 'audit', 'audit_not_writable');
});

test('the report has versions, checks and errors, and no key or argument', async (t) => {
  const user = await User.serving(t);
  await user.connect('cursor');
  await user.server.client(user.keyIn('cursor')).call('getDoc', { slug: 'my-private-slug' });
  user.write('zed', `{ "x": "${user.keyIn('cursor')}" oops`);
  const report = await user.ok(['doctor', '--report']);
  assert.match(report, /^AIK Connector \d[^]*Qt 6[^]*ok \| port[^]*Recent errors\n.*getDoc/);
  assert.match(report, /~\/\.config\/zed\/settings\.json/);
  assert.doesNotMatch(report, /my-private-slug|aik_local_\w{8}/);
});

// Last, since the keyring stays locked.
test('the keychain is missing or locked, or a key file is gone', async (t) => {
  const upstream = await startUpstream('legacy');
  t.after(() => upstream.stop());
  const user = await User.serving(t);
  const file = join(makeFolder({ key: upstream.key }), 'key');
  await user.ok(['service', 'add', 'filed', '--mcp', upstream.url, '--key-file', file]);
  rmSync(file);
  assertCause(await examine(user, 'filed'), 'keychain', 'key_file_unreadable');

  await user.ok(['service', 'add', 'kept', '--mcp', upstream.url, '--key-stdin'], { input: upstream.key });
  assert.equal((await examine(user, 'kept')).find((check) => check.id === 'keychain').status, 'ok');
  const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(makeFolder(), 'none')}` };
  assertCause(await examine(user, 'kept', noBus), 'keychain', 'keychain_missing');
  execFileSync('gdbus', [
    ...'call --session --dest org.freedesktop.secrets --object-path /org/freedesktop/secrets'.split(' '),
    ...['--method', 'org.freedesktop.Secret.Service.Lock', "['/org/freedesktop/secrets/collection/login']"],
  ]);
  const checks = await examine(user, 'kept');
  assertCause(checks, 'keychain', 'keychain_locked');
  assert.equal(checks.at(-1).code, 'not_reached');
});
