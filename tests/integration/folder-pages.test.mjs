// What a Markdown folder answers, for pages as people really write them.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { makeFolder, Profile } from '../support/connector.mjs';
import { addDocsService, promptName, promptText, readResource, rpcFailure, toolFailure } from '../support/docs.mjs';

const profile = new Profile();
const server = await profile.serve();
after(() => server.stop());

const serve = (files) => addDocsService(profile, server, ['--folder', makeFolder(files)]);
const slugs = (pages) => pages.map((page) => page.slug);
const search = async (client, query) => slugs((await client.callJson('searchDocs', { query })).results);
const linksFrom = async (client, from) =>
  (await client.callJson('graphQuery', { from })).edges.map((edge) => `${edge.relation} ${edge.to}`).sort();

test('slugs, titles and sections come from front matter, headings and paths', async () => {
  const client = await serve({
    'guides/deep/Set up.MD': '# Getting *started* ![badge](b.svg)\ntext',
    'b.mdx': '---\nTitle: 1.10\nslug: /custom/b/\nsection: Extra\n---\n# Other',
    'cafe\u0301.markdown': '```\n# not a title\n```\n## Nor this',
    'rule.md': '---\nJust prose\n---\nmore',
    'image.png': 'x',
  });
  assert.deepEqual(await client.callJson('listDocs'), {
    total: 4,
    docs: [
      { slug: 'café', title: 'cafe\u0301', section: 'General' },
      { slug: 'custom/b', title: '1.10', section: 'Extra' },
      { slug: 'guides/deep/Set up', title: 'Getting started', section: 'guides' },
      { slug: 'rule', title: 'rule', section: 'General' },
    ],
  });
  assert.deepEqual(slugs((await client.callJson('listDocs', { section: 'extra' })).docs), ['custom/b']);
  assert.equal((await client.callJson('getDoc', { slug: 'GUIDES/deep/set up.md' })).slug, 'guides/deep/Set up');
  assert.equal((await client.callJson('getDoc', { slug: 'rule' })).body, '---\nJust prose\n---\nmore');
  assert.equal((await readResource(client, 'docs://guides/deep/Set%20up')).text, '# Getting *started* ![badge](b.svg)\ntext');
});

test('a BOM, CRLF and stray spaces change nothing', async () => {
  const clean = '---\ntitle: Same\ntype: goal\n---\n\nOne\n\nTwo\n';
  const saved = `\uFEFF${clean.replaceAll('---', '--- ').replaceAll('\n', '\r\n')}`;
  const [plain, windows] = await Promise.all([serve({ 'a.md': clean }), serve({ 'a.md': saved })]);
  assert.equal((await plain.callJson('getDoc', { slug: 'a' })).body, 'One\n\nTwo\n');
  assert.deepEqual(await windows.callJson('getDoc', { slug: 'a' }), await plain.callJson('getDoc', { slug: 'a' }));
});

test('bad pages are named and spoil nothing', async () => {
  const broken = '---\ntitle: a: b\n---\n# Kept\nwalrus';
  const client = await serve({
    'broken.md': broken,
    'wide.md': Buffer.from('\uFEFFwalrus', 'utf16le'),
    'latin.md': Buffer.from('walrus caf\xe9', 'latin1'),
    'same.md': 'one',
    'repeats.md': `[a]: ${'x'.repeat(100000)}\n\n${'[a] '.repeat(100000)} walrus`,
    'same.mdx': 'two',
    'claims.md': '---\nslug: same\n---\nthree',
    'llms-full.md': 'four',
  });
  const { docs, problems } = await client.callJson('listDocs');
  assert.deepEqual(slugs(docs), ['broken', 'claims', 'latin', 'llms-full.md', 'repeats', 'same', 'same.mdx']);
  assert.deepEqual(Object.fromEntries(problems.map(({ path, error }) => [path, error])), {
    'broken.md': 'yaml_invalid',
    'wide.md': 'page_not_text',
    'latin.md': 'page_not_text',
    'repeats.md': 'links_unread',
    'same.mdx': 'slug_taken',
    'claims.md': 'slug_taken',
    'llms-full.md': 'slug_taken',
  });
  const page = await client.callJson('getDoc', { slug: 'broken' });
  assert.deepEqual([page.title, page.body], ['Kept', broken]);
  assert.match(page.warning, /line 2, column 9/);
  assert.match((await toolFailure(client, 'getDoc', { slug: 'wide' })).message, /UTF-8/);
  assert.equal((await client.callJson('getDoc', { slug: 'same.mdx' })).body, 'two');
  const found = await client.callJson('searchDocs', { query: 'walrus' });
  assert.deepEqual(slugs(found.results).sort(), ['broken', 'latin', 'repeats']);
  assert.match(found.warning, /may be missing/);
});

test('search ranks, folds and takes any text', async () => {
  const filler = 'Other words fill this page. '.repeat(200);
  const client = await serve({
    'titled.md': `# Turbines\n${filler}`,
    'often.md': '# Notes\nA turbine, a turbine and a third turbine.',
    'late.md': `# Long\n${filler}The **spare** turbine is in the [shed](http://example.com/hiddenword). ${filler}`,
    'fr.md': 'Un résumé de la Straße. Ελλάδα',
    'zh.md': '这是关于连接器配置的文档，支持OAuth登录。',
    'ja.md': '東京でサーバーを設定する方法',
    'code.md': '```\nmax_retry_count = 3\n```\n<!-- remark -->\n\n<p align="center">Inside tags</p>',
    'app.mdx': "import Widget from './widget'\n\n<Tabs>\n    Tabbed prose\n</Tabs>",
  });
  assert.deepEqual(await search(client, 'TURBINE'), ['titled', 'often', 'late']);
  const { results, note } = await client.callJson('searchDocs', { query: 'turbines spare' });
  assert.deepEqual([slugs(results), note], [['late'], undefined]);
  assert.match(results[0].snippet, /^….* The spare turbine is in the shed\. .*…$/);
  assert.match((await client.callJson('searchDocs', { query: 'spare unicorn' })).note, /some of them/);
  const expected = {
    resume: ['fr'], strasse: ['fr'], ΕΛΛΑΔΑ: ['fr'], 配置: ['zh'], 连: ['zh'], 如何配置连接器: ['zh'], oauth: ['zh'],
    サーバー: ['ja'], ｻｰﾊﾞｰ: ['ja'], 東京: ['ja'], 京東: [], max_retry_count: ['code'], inside: ['code'], tabbed: ['app'],
    '"spare turbine"': ['late'], '"turbine spare"': [], 'spa*': ['late'], resu: ['fr'],
    hiddenword: [], remark: [], center: [], widget: [], '*': [], '"': [], 'title:x NEAR(': [], "'; --\u0000": [],
  };
  for (const [query, pages] of Object.entries(expected)) assert.deepEqual(await search(client, query), pages, query);
  assert.equal((await toolFailure(client, 'searchDocs', { query: 'x '.repeat(300) })).error, 'query_too_long');
});

test('links are followed as GitHub and Obsidian do, but not in code', async () => {
  const long = `A ${'very '.repeat(30)}long name`;
  const targets = ['top', 'docs/near', 'docs/sub/index', 'docs/two words', 'far/Note', 'far/__init__', `far/${long}`,
    'far/embedded', 'far/cell', 'far/rooted', 'far/ref', 'far/once', 'unlinked'];
  const client = await serve({
    ...Object.fromEntries(targets.map((slug) => [`${slug}.md`, 'text'])),
    'x/twice.md': '',
    'y/twice.md': '',
    'near.md': 'The one in the same folder wins.',
    'far/other.md': '---\naliases: [Nickname]\n---\n',
    'docs/start.md': `---\nsource: "[[top]]"\n---
[a](../top.md#part) [b](sub/) [c](two%20words.md) [d][ref] [e](/far/rooted) [self](#here) [web](https://x.example/unlinked.md)
[[near]] [[note#Heading|label]] [[__init__]] [[${long}]] ![[embedded]] [[nickname]] [[Missing]] [out](../../unlinked.md)
[f](unlinked) [g](twice.md) [h](once.md)

| a |
|---|
| [[cell\\|label]] |

\`[[unlinked]]\` \\[[unlinked]]

~~~
[x](../unlinked.md) [[unlinked]]
~~~

[ref]: ../far/ref.md
`,
  });
  const linked = [...targets.slice(0, -1), 'far/other'].map((slug) => `link ${slug}`);
  assert.deepEqual(await linksFrom(client, 'docs/start'), [...linked, 'source top'].sort());
});

test('neighbours are found by direction and depth', async () => {
  const client = await serve({ 'a.md': '[[b]]', 'b.md': '[[a]] [[c]]', 'c.md': '[[d]]', 'd.md': '', 'e.md': '[[a]]' });
  const around = async (args) =>
    (await client.callJson('graphNeighbors', { slug: 'a', ...args })).neighbors.map((n) => `${n.slug} ${n.depth} ${n.direction}`);
  assert.deepEqual(await around({}), ['b 1 both', 'e 1 in']);
  assert.deepEqual(await around({ direction: 'out', depth: 2 }), ['b 1 out', 'c 2 out']);
  assert.deepEqual(await around({ direction: 'in', depth: null }), ['b 1 in', 'e 1 in']);
  const cut = await client.callJson('graphQuery', { limit: 2 });
  assert.deepEqual([cut.edges.length, cut.totalEdges, cut.truncated], [2, 5, true]);
  assert.equal((await readResource(client, 'docs://d')).text, 'This page has no text.');
});

test('goals, projects and capacity come from front matter', async () => {
  const client = await serve({
    'Overview.md': '# Welcome',
    'plans/grow.md': '---\ntype: Goal\nid: G-1\nstatus: On track\nowner: Ops\n---\n# Grow',
    'plans/save.md': '---\ntype: goal\nstatus: at-risk\n---\n',
    'plans/site.md': '---\ntype: project\nstatus: active\ngoal: G-1\nteams: ["[[core]]"]\n---\n',
    'core.md': 'Not the team.',
    'teams/core.md': '---\ntype: team\ncapacity: 0.30\nallocated: 0.1\n---\n',
  });
  const grow = { id: 'G-1', slug: 'plans/grow', title: 'Grow', status: 'On track', owner: 'Ops', type: 'Goal' };
  assert.deepEqual(await client.callJson('listGoals', { status: 'on-track' }), { goals: [grow] });
  assert.deepEqual(slugs((await client.callJson('getGoalStatus', { goalId: 'g-1' })).linkedProjects), ['plans/site']);
  const site = await client.callJson('getProjectStatus', { projectId: 'site' });
  assert.deepEqual([slugs(site.linkedGoals), slugs(site.linkedTeams)], [['plans/grow'], ['teams/core']]);
  assert.equal((await client.callJson('getTeamCapacity', { team: 'core' })).teams[0].available, 0.2);
  assert.equal((await toolFailure(client, 'getGoalStatus', { goalId: 'site' })).error, 'goal_not_found');
  assert.deepEqual(slugs((await client.callJson('graphQuery', { type: 'goal' })).nodes), ['plans/grow', 'plans/save']);

  const prompt = await promptText(client, { goalId: 'G-1' });
  assert.match(prompt, /source of truth[^]*searchDocs[^]*Overview \(slug "Overview"\)[^]*On track/);
  assert.doesNotMatch(prompt, /Capability Layers/);
  assert.equal((await rpcFailure(client, 'prompts/get', { name: promptName, arguments: { goalId: 'x' } })).code, -32602);
});

test('lists are paged, and a batch survives a miss', async () => {
  const client = await serve(Object.fromEntries(Array.from({ length: 1200 }, (_, i) => [`p${i}.md`, `text ${i}`])));
  const first = await client.result('resources/list');
  const second = await client.result('resources/list', { cursor: first.nextCursor });
  assert.equal(new Set([...first.resources, ...second.resources].map(({ uri }) => uri)).size, 1201);
  const { nextOffset, total } = await client.callJson('listDocs');
  assert.deepEqual([total, (await client.callJson('listDocs', { offset: nextOffset })).docs.length], [1200, 200]);
  assert.equal((await readResource(client, 'docs://llms-full')).text.match(/^text \d+$/gm).length, 1200);

  const { docs, errors } = await client.callJson('getDocsBatch', { slugs: ['p1', 'nope', 'p2'] });
  assert.deepEqual([docs.map(({ body }) => body), slugs(errors)], [['text 1', 'text 2'], ['nope']]);
  assert.ok((await client.call('getDocsBatch', { slugs: Array(21).fill('p1') })).isError);
  assert.equal((await rpcFailure(client, 'resources/read', { uri: 'docs://nope' })).code, -32002);
});

test('switching a tool off closes the resources and the prompt behind it', async () => {
  const client = await serve({ 'overview.md': 'text', 'g.md': '---\ntype: goal\n---\n' });
  const refusal = async (method, params) => (await rpcFailure(client, method, params)).code;
  await profile.ok(['service', 'set', client.service, '--off', 'listDocs', '--off', 'getGoalStatus']);
  assert.equal(await refusal('resources/list'), -31001);
  assert.equal(await refusal('resources/read', { uri: 'docs://llms%2Dfull' }), -31001);
  assert.equal(await refusal('prompts/get', { name: promptName, arguments: { goalId: 'g' } }), -31001);
  assert.doesNotMatch(await promptText(client), /listDocs|getGoalStatus|overview/);
  assert.equal((await readResource(client, 'docs://overview')).text, 'text');
  await profile.ok(['service', 'set', client.service, '--off', 'getDoc']);
  assert.equal(await refusal('resources/read', { uri: 'docs://overview' }), -31001);
});

test('with getDoc off, for a key or the service, no tool gives the text of a page', async () => {
  const open = await serve({ 'a.md': 'The zebra crossing' });
  const shut = server.client(await profile.createKey('no pages', open.service, '--off', 'getDoc'));
  const leaks = async (client) => {
    const calls = [['getDoc', { slug: 'a' }], ['getDocsBatch', { slugs: ['a'] }], ['searchDocs', { query: 'crossing' }], ['listDocs'], ['graphNeighbors', { slug: 'a' }]];
    return (await Promise.all(calls.map((call) => client.call(...call)))).filter((result) => result.content[0].text.includes('zebra')).length;
  };
  assert.deepEqual([await leaks(open), await leaks(shut), (await shut.toolNames()).length], [3, 0, 9]);
  assert.match((await shut.call('searchDocs', { query: 'a' })).content[0].text, /same data as getDoc/);
  assert.match((await profile.run(['service', 'set', open.service, '--off', 'getDoc'])).stderr, /searchDocs, getDocsBatch/);
  assert.equal(await leaks(open), 0);
  assert.equal((await profile.json(['tools', open.service])).filter((tool) => !tool.enabled).length, 3);
  await profile.ok(['service', 'set', open.service, '--on', 'getDoc']);
  assert.equal(await leaks(open), 3);
});

test('listAuditEvents shows a key its own rows only', async () => {
  const mine = await serve({ 'a.md': 'text' });
  const theirs = server.client(await profile.createKey('theirs', mine.service));
  await theirs.callJson('searchDocs', { query: 'private' });
  await mine.callJson('listDocs');
  await readResource(mine, 'docs://a');
  const actions = async (args) => (await mine.callJson('listAuditEvents', args)).events.map(({ action }) => action);
  assert.deepEqual(await actions({}), ['ai.docs.get', 'ai.docs.list']);
  assert.deepEqual(await actions({ actionPrefix: 'ai.docs.', offset: 1, limit: 1 }), ['ai.docs.list']);
  assert.deepEqual(await actions({ action: 'ai.docs.search' }), []);
});
