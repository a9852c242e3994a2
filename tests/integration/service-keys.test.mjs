// Service keys in the keychain, a variable or a file. This test needs a keyring.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startAllooviumRest } from '../standins/rest-apis.mjs';
import { makeFolder, Profile, runProgram } from '../support/connector.mjs';

const [first, second, third] = ['first', 'second', 'third'].map((word) => `ak_test_${word}0123456789abcdef`);
const api = await startAllooviumRest({ [first]: '*', [second]: '*', [third]: '*' });
const profile = new Profile();
const add = (name, key, options) => profile.run(['service', 'add', name, '--openapi', api.url, ...key], options);
const whoami = (name, options) => profile.run(['call', name, 'meta_whoami'], options);
const lastKey = () => api.requests.at(-1).headers.authorization.replace('Bearer ', '');
await add('vault', ['--key-stdin'], { input: ` "Bearer ${first}"\r\n` });
const server = await profile.serve();
const client = server.client(await profile.createKey('app', 'vault'));
after(() => Promise.all([server.stop(), api.stop()]));

test('a pasted key is cleaned, sent from the keychain, and kept in no file', async () => {
  await client.callJson('meta_whoami');
  assert.equal(lastKey(), first);
  assert.deepEqual(profile.filesHolding(first), []);
  assert.match(await profile.ok(['service', 'test', 'vault']), /accepts the key/);
});

test('a stored key is a local bearer with read access and an actor of its own', async () => {
  const direct = server.client(first);
  await direct.callJson('meta_whoami');
  assert.equal((await profile.audit())[0].actor, 'ai-consumer:vault/default');
  assert.equal((await direct.call('vault_create_project', { name: 'x' })).isError, true);
});

test('rotation needs no restart, and a key that the service rejects replaces nothing', async () => {
  const rotate = (input) => profile.run(['service', 'rotate', 'vault', '--key-stdin'], { input });
  const refused = await rotate('wrong-key-0123456789');
  assert.equal(refused.code, 1);
  assert.doesNotMatch(refused.stderr, /wrong-key/);
  await client.callJson('meta_whoami');
  assert.equal(lastKey(), first);
  assert.equal((await rotate(second)).code, 0);
  await client.callJson('meta_whoami');
  assert.equal(lastKey(), second);
  assert.equal((await server.client(first).send('tools/list')).status, 401);
});

test('each access key carries its own service key, until that is removed', async () => {
  const file = join(makeFolder({ key: `\uFEFF${third}\r\n` }), 'key');
  await profile.ok(['service', 'add-key', 'vault', 'team', '--key-file', file]);
  const team = server.client(await profile.createKey('team', 'vault', '--service-key', 'team'));
  await team.callJson('meta_whoami');
  assert.equal(lastKey(), third);
  writeFileSync(file, first);
  await team.callJson('meta_whoami');
  assert.equal(lastKey(), first);
  await profile.ok(['service', 'remove-key', 'vault', 'team']);
  const before = api.requests.length;
  assert.ok(!(await team.send('tools/call', { name: 'meta_whoami' })).text.includes('Site office'));
  assert.equal(api.requests.length, before);
});

test('an unset variable is named, and no request goes out without its key', async () => {
  await add('variable', ['--key-env', 'VAULT_KEY']);
  const before = api.requests.length;
  assert.match((await whoami('variable')).stderr, /VAULT_KEY.*not set/);
  assert.equal(api.requests.length, before);
  assert.equal((await whoami('variable', { env: { VAULT_KEY: third } })).code, 0);
});

test('an edited address does not take the key along', async () => {
  const env = { VAULT_KEY: third };
  const moved = await profile.run(['service', 'set', 'variable', '--base-url', `http://localhost:${api.port}/api/v2`]);
  assert.match(moved.stderr, /will not be sent/);
  const before = api.requests.length;
  assert.match((await whoami('variable', { env })).stderr, /enter the key again/);
  assert.equal(api.requests.length, before);
});

test('a missing keychain is named, and nothing is saved', async () => {
  const { code, stderr } = await add('nowhere', ['--key-stdin'], { input: third, env: { DBUS_SESSION_BUS_ADDRESS: 'disabled:' } });
  assert.equal(code, 1);
  assert.match(stderr, /keychain.*--key-file/s);
  assert.ok(!(await profile.json(['service', 'list'])).some(({ name }) => name === 'nowhere'));
  assert.deepEqual(profile.filesHolding(third), []);
});

test('a locked keychain is named, and a rotation that it stops leaves the old key in use', async () => {
  const lock = await runProgram('gdbus', [
    ...'call --session --dest org.freedesktop.secrets --object-path /org/freedesktop/secrets'.split(' '),
    ...['--method', 'org.freedesktop.Secret.Service.Lock', "['/org/freedesktop/secrets/collection/login']"],
  ]);
  assert.equal(lock.code, 0, lock.stderr);
  assert.match((await whoami('vault')).stderr, /locked/);
  assert.match((await profile.run(['service', 'rotate', 'vault', '--key-stdin'], { input: third })).stderr, /locked/);
  await client.callJson('meta_whoami');
  assert.equal(lastKey(), second);
});
