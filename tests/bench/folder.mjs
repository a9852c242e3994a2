// Indexes and searches a folder of 10,000 pages whose words are spread like those of real text.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf, eventually, makeFolder, Profile } from '../support/connector.mjs';

const pageCount = Number(process.argv[2] ?? 10000);
const vocabulary = 30000;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const syllables = ['ka', 'lo', 'mir', 'ten', 'su', 'vo', 'rad', 'pe', 'nu', 'bor', 'ti', 'gam'];
/** The word of that rank; the first is in every page dozens of times. */
const word = (rank) => [...rank.toString(12)].map((digit) => syllables[parseInt(digit, 12)]).join('');
const words = (length) => Array.from({ length }, () => word(Math.floor(vocabulary ** random()))).join(' ');
const pathOf = (index) => `part${index % 100}/page${index}.md`;
const pageText = (index) => `---\ntitle: ${words(4)}\n---\n\nmarker${index} [[page${(index + 1) % pageCount}]]\n\n`
  + Array.from({ length: 5 }, () => `## ${words(3)}\n\n${words(100)}.\n\n`).join('');

const files = Object.fromEntries(Array.from({ length: pageCount }, (_, index) => [pathOf(index), pageText(index)]));
const folder = makeFolder(files);
const profile = new Profile();
await profile.ok(['service', 'add', 'big', '--folder', folder]);
const keys = [await profile.createKey('big', 'big'), await profile.createKey('manual')];
const server = await profile.serve();
const [client, manual] = keys.map((key) => server.client(key));

const report = (name, value, unit) => console.log(`${name.padEnd(48)}${value.toFixed(1).padStart(9)} ${unit}`);
const processFile = (name) => readFileSync(`/proc/${server.child.pid}/${name}`, 'utf8');
const cpuMs = () => cpuMsOf(server.child);
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const findsOnly = async (query, index) =>
  assert.deepEqual((await client.callJson('searchDocs', { query })).results.map(({ slug }) => `${slug}.md`), [pathOf(index)]);

report(`${pageCount} pages`, Object.values(files).reduce((sum, text) => sum + text.length, 0) / 2 ** 20, 'MiB');
await manual.callJson('listGoals');
let isIndexed = false;
const indexing = timed(() => findsOnly(`marker${pageCount - 1}`, pageCount - 1)).finally(() => (isIndexed = true));
let slowest = 0;
for (; !isIndexed; await sleep(20))
  slowest = Math.max(slowest, await timed(() => Promise.all([client.toolNames(), manual.callJson('listGoals')])));
report('first search, with indexing (goal: 5000)', await indexing, 'ms');
report('slowest other request meanwhile', slowest, 'ms');

const queries = {
  'a word in one page': (round) => `marker${round}`,
  'an ordinary word': (round) => word(200 + round),
  'the commonest word': () => word(1),
  'three words that are in every page': () => [1, 2, 3].map(word).join(' '),
  'a question of seven words': (round) => [1, 2, 4, 9, 30, 100, 300 + round].map(word).join(' '),
  'a phrase of the commonest words': () => `"${word(1)} ${word(2)}"`,
};
for (const [name, queryOf] of Object.entries(queries)) {
  const times = [];
  for (let round = 0; round < 100; round++)
    times.push(await timed(async () => assert.ok((await client.callJson('searchDocs', { query: queryOf(round) })).results[0].snippet)));
  report(`search, ${name}`, median(times), 'ms at the median (goal: 10)');
}

report('first graph call', await timed(async () =>
  assert.equal((await client.callJson('graphQuery', { limit: 1 })).totalEdges, pageCount)), 'ms');
const edits = [];
for (let index = 0; index < 9; index++) {
  writeFileSync(join(folder, pathOf(index)), `edited${index}`);
  edits.push(await timed(() => eventually(() => findsOnly(`edited${index}`, index))));
}
report('from an edit to finding it', median(edits), 'ms at the median');

if (process.platform === 'linux') {
  const before = cpuMs();
  await sleep(3000);
  report('processor time in 3 idle seconds', cpuMs() - before, 'ms');
  report('peak memory', processFile('status').match(/VmHWM:\s*(\d+)/)[1] / 1024, 'MiB');
}
await server.stop();
rmSync(folder, { recursive: true });
