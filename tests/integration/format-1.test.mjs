// What users stored in format 1 opens whole, and serves with the keys that they have. This test needs a keyring.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { after, test } from 'node:test';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { siteKey, startDocsSite } from '../standins/docs-site.mjs';
import { startB1 } from '../standins/mcp-presets.mjs';
import { makeFolder, Profile, runProgram } from '../support/connector.mjs';

const churchKey = 'cak_example.0123456789abcdef';
const [directory, site, b1] = await Promise.all([startDirectory(), startDocsSite(), startB1(churchKey)]);
after(() => Promise.all([directory.stop(), site.stop(), b1.stop()]));
const places = {
  FOLDER: makeFolder({ 'pages/tea.md': '# Tea\nSteep it.', key: DIRECTORY_KEYS[1] }),
  DIRECTORY: directory.origin,
  SITE: site.origin,
  B1: b1.origin,
};
const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures/format-1', name), 'utf8').replace(/@([A-Z0-9]+)@/g, (_, place) => places[place]);
const keys = JSON.parse(fixture('access-keys.json'));

const profile = new Profile({ SITE_KEY: siteKey });
mkdirSync(profile.folder);
for (const store of ['settings', 'audit']) {
  const database = new DatabaseSync(join(profile.folder, `${store}.db`));
  database.exec(fixture(`${store}.sql`));
  database.close();
}
// The keychain's entries are part of the format too.
for (const [entry, input] of [['service-key/5c1fa4afbc1bb7da', DIRECTORY_KEYS[0]], ['service-key/9656f985946f965f', churchKey]]) {
  const attributes = ['server', 'AIK Connector 688694e08ac2fc8a', 'user', entry, 'type', 'plaintext'];
  assert.equal((await runProgram('secret-tool', ['store', '--label', entry, ...attributes], { input })).code, 0);
}

test('settings, services, keys and audit rows show as they did', async () => {
  for (const [command, shown] of Object.entries(JSON.parse(fixture('shown.json'))))
    assert.partialDeepStrictEqual(await profile.json(command.split(' ')), shown, command);
});

test('it serves', async (t) => {
  const rowsBefore = await profile.audit();
  const server = await profile.serve();
  t.after(() => server.stop());
  const textOf = async (label, tool, args) => (await server.client(keys[label]).call(tool, args)).content[0].text;

  await t.test('each kind of service, with its service key from the keychain, a variable or a file', async () => {
    for (const [label, tool, args, words, upstream, serviceKey] of [
      ['rotated', 'listDocs', {}, /getting-started/],
      ['shown-once', 'listDocs', {}, /getting-started/],
      ['notes', 'getDoc', { slug: 'tea' }, /Steep/],
      ['cursor', 'getDoc', { slug: 'tea' }, /Steep/],
      ['site', 'listGoals', {}, /on-track/, site, siteKey],
      ['people', 'addPerson', { name: 'Ada' }, /Ada/, directory, DIRECTORY_KEYS[0]],
      ['narrow', 'listPeople', {}, /Ada/, directory, DIRECTORY_KEYS[1]],
      ['desk', 'close_ticket', {}, /^close_ticket$/, directory, DIRECTORY_KEYS[1]],
      ['church', 'api_call', { method: 'GET', path: '/membership/people' }, /"status":200/, b1, churchKey],
    ]) {
      assert.match(await textOf(label, tool, args), words);
      if (upstream) assert.equal(upstream.requests.at(-1).headers.authorization, `Bearer ${serviceKey}`);
    }
  });

  await t.test('and still refuses what it refused', async () => {
    for (const key of [keys.revoked, keys.expired, keys['before rotation'], churchKey]) assert.equal((await server.client(key).send('ping')).status, 401);
    assert.deepEqual(await server.client(keys.narrow).toolNames(), ['listPeople']);
    assert.match(await textOf('people', 'removePerson', { id: '1' }), /switched off/);
    assert.match(await textOf('people', 'getPerson', { id: 'missing' }), /blocked/);
    assert.match(await textOf('explorer', 'api_call', { method: 'GET', path: '/people' }), /paused/);
  });

  await t.test('with new rows after the old ones', async () => {
    const rows = await profile.audit();
    assert.ok(rows.length > rowsBefore.length);
    assert.deepEqual(rows.slice(-rowsBefore.length), rowsBefore);
  });
});
