// A Markdown folder on a real disk: edits, links, odd files and limits.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { eventually, makeFolder, Profile } from '../support/connector.mjs';
import { addDocsService, readResource, toolFailure } from '../support/docs.mjs';

const profile = new Profile();
const server = await profile.serve();
after(() => server.stop());

const mebibyte = 1024 * 1024;
const serve = (folder) => addDocsService(profile, server, ['--folder', folder]);
const listed = async (client) => (await client.callJson('listDocs')).docs.map(({ slug }) => slug);
const finds = (client, query, slugs) =>
  eventually(async () =>
    assert.deepEqual((await client.callJson('searchDocs', { query })).results.map(({ slug }) => slug), slugs));

function watchCount() {
  const folder = `/proc/${server.child.pid}/fdinfo`;
  const linesOf = (name) => fs.readFileSync(join(folder, name), 'utf8').match(/^inotify /gm) ?? [];
  return eventually(() => fs.readdirSync(folder).flatMap(linesOf).length);
}

test('every way of saving shows', async () => {
  const folder = makeFolder({ 'a.md': 'apple', 'b.md': '[[a]] [[c]]' });
  const at = (path) => join(folder, path);
  const client = await serve(folder);
  await finds(client, 'apple', ['a']);

  const { atime, mtime } = fs.statSync(at('a.md'));
  fs.writeFileSync(at('a.md'), 'lemon');
  fs.utimesSync(at('a.md'), atime, mtime);
  await finds(client, 'lemon', ['a']);
  await finds(client, 'apple', []);

  fs.writeFileSync(at('.a.tmp'), 'melon');
  fs.renameSync(at('.a.tmp'), at('a.md'));
  await finds(client, 'melon', ['a']);

  fs.mkdirSync(at('new/deep'), { recursive: true });
  fs.writeFileSync(at('new/deep/c.md'), 'cherry');
  await finds(client, 'cherry', ['new/deep/c']);
  fs.renameSync(at('new'), at('moved'));
  await finds(client, 'cherry', ['moved/deep/c']);
  fs.appendFileSync(at('moved/deep/c.md'), ' plum');
  await finds(client, 'plum', ['moved/deep/c']);

  fs.rmSync(at('a.md'));
  await finds(client, 'melon', []);
  assert.deepEqual((await client.callJson('graphQuery')).edges, [{ from: 'b', to: 'moved/deep/c', relation: 'link' }]);
});

test('a page that is rewritten many times is found once, as it is now', async () => {
  const folder = makeFolder({ 'still.md': 'anchor' });
  const client = await serve(folder);
  for (let round = 0; round < 8; round++) {
    fs.writeFileSync(join(folder, 'log.md'), `round${round} common ${'padding '.repeat(50000)}`);
    await finds(client, `round${round}`, ['log']);
    await finds(client, 'common', ['log']);
  }
  await finds(client, 'round0', []);
  await finds(client, 'anchor', ['still']);
});

test('a folder that vanishes is an error until it returns', async () => {
  const parent = makeFolder({ 'drive/docs/a.md': 'apple' });
  const client = await serve(join(parent, 'drive/docs'));
  await finds(client, 'apple', ['a']);
  fs.renameSync(join(parent, 'drive'), join(parent, 'away'));
  await eventually(async () => assert.equal((await toolFailure(client, 'listDocs')).error, 'folder_missing'));
  assert.equal((await client.toolNames()).length, 12);
  fs.renameSync(join(parent, 'away'), join(parent, 'drive'));
  await finds(client, 'apple', ['a']);

  fs.rmSync(join(parent, 'drive'), { recursive: true });
  fs.mkdirSync(join(parent, 'drive/docs'), { recursive: true });
  fs.writeFileSync(join(parent, 'drive/docs/b.md'), 'apple');
  await finds(client, 'apple', ['b']);
});

test('nothing hidden or outside is read', async () => {
  const parent = makeFolder({
    'outside.md': 'secret',
    'node_modules/docs-old/x.md': 'secret',
    'node_modules/docs/sub/page.md': 'open',
    'node_modules/docs/.obsidian/x.md': 'secret',
    'node_modules/docs/.env': 'secret',
    'node_modules/docs/sub/node_modules/x/README.md': 'secret',
  });
  const folder = join(parent, 'node_modules/docs');
  const links = { 'out.md': '../../outside.md', sibling: '../docs-old', 'env.md': '.env', 'sub/loop': '..',
    'self.md': 'self.md', 'dangling.md': 'none.md', 'same.md': 'sub/page.md' };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(folder, name));
  execFileSync('mkfifo', [join(folder, 'pipe.md')]);
  const client = await serve(folder);

  assert.deepEqual(await listed(client), ['same', 'sub/page']);
  assert.deepEqual((await client.callJson('listDocs')).problems.map(({ path }) => path).sort(),
    ['dangling.md', 'env.md', 'out.md', 'pipe.md', 'self.md', 'sibling']);
  for (const slug of ['../../outside', join(parent, 'outside'), 'out', 'env', 'sibling/x', '.obsidian/x', 'pipe'])
    assert.equal((await toolFailure(client, 'getDoc', { slug })).error, 'page_not_found');
  assert.doesNotMatch((await readResource(client, 'docs://llms-full')).text, /secret/);

  fs.rmSync(join(folder, 'sub/page.md'));
  fs.symlinkSync(join(parent, 'outside.md'), join(folder, 'sub/page.md'));
  assert.doesNotMatch(JSON.stringify(await toolFailure(client, 'getDoc', { slug: 'sub/page' })), /secret/);
});

test('8 MiB is the limit for a page, and a result that is cut says so', async () => {
  const full = `edge${' '.repeat(8 * mebibyte - 4)}`;
  const client = await serve(makeFolder({ 'a.md': full, 'b.md': full, 'over.md': `${full} ` }));
  assert.deepEqual(await listed(client), ['a', 'b']);
  assert.match((await toolFailure(client, 'getDoc', { slug: 'over' })).message, /8 MiB/);
  assert.match((await readResource(client, 'docs://llms-full')).text.slice(-200), /after 1 of 2 pages/);
  const { docs, errors } = await client.callJson('getDocsBatch', { slugs: ['a', 'b'] });
  assert.deepEqual([docs[0].body.length, errors[0].error], [8 * mebibyte, 'batch_too_large']);
});

test('watches are few, and taken only on first use', { skip: process.platform !== 'linux' }, async () => {
  const pagesIn = (folderOf, length) => makeFolder(Object.fromEntries(Array.from({ length }, (_, i) => [`${folderOf(i)}/p${i}.md`, 'text'])));
  const before = await watchCount();
  const few = await serve(pagesIn((i) => i % 4, 200));
  await few.toolNames();
  assert.equal(await watchCount(), before);
  await listed(few);
  assert.ok((await watchCount()) <= before + 5);

  const folder = pagesIn((i) => i, 2100);
  const many = await serve(folder);
  await listed(many);
  assert.ok((await watchCount()) <= before + 5);
  fs.writeFileSync(join(folder, '2099/p2099.md'), 'quince');
  await finds(many, 'quince', ['2099/p2099']);
});
