// Each tool on a folder of 1,000 and of 10,000 pages, whose words are spread like those of real text.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf, eventually, makeFolder, Profile } from '../support/connector.mjs';
import { medianOf, memoryMiBOf, printGrowth, timed, timeRequest, times } from '../support/measure.mjs';

const vocabulary = 30000;
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const syllables = ['ka', 'lo', 'mir', 'ten', 'su', 'vo', 'rad', 'pe', 'nu', 'bor', 'ti', 'gam'];
/** The word of that rank; the first is in every page dozens of times. */
const word = (rank) => [...rank.toString(12)].map((digit) => syllables[parseInt(digit, 12)]).join('');
const words = (length) => times(length, () => word(Math.floor(vocabulary ** random()))).join(' ');
const slugOf = (index) => `part${index % 100}/page${index}`;

/** Of each hundred pages, one is a goal, one a team and one a project of both. */
const planOf = (index) =>
  ['type: goal\nstatus: active\n', 'type: team\ncapacity: 40\nallocated: 30\n', `type: project\ngoal: page${index - 2}\nteam: page${index - 1}\n`][index % 100] ?? '';
const pageText = (index, count) => `---\ntitle: ${words(4)}\n${planOf(index)}---\n\nmarker${index} [[page${(index + 1) % count}]]\n\n`
  + times(5, () => `## ${words(3)}\n\n${words(100)}.\n\n`).join('');

const search = (queryOf) => ['searchDocs', (round) => ({ query: queryOf(round) }), ({ results }) => results[0].snippet];
const calls = {
  'search, a word in one page': search((round) => `marker${round}`),
  'search, an ordinary word': search((round) => word(200 + round)),
  'search, the commonest word': search(() => word(1)),
  'search, three words of every page': search(() => [1, 2, 3].map(word).join(' ')),
  'search, seven words': search((round) => [1, 2, 4, 9, 30, 100, 300 + round].map(word).join(' ')),
  'search, a phrase of the commonest': search(() => `"${word(1)} ${word(2)}"`),
  getDoc: ['getDoc', (round) => ({ slug: slugOf(round) }), ({ body }) => body],
  'getDocsBatch of 10': ['getDocsBatch', (round) => ({ slugs: times(10, (n) => slugOf(round + n)) }), ({ docs }) => docs.length === 10],
  listDocs: ['listDocs', (round) => ({ offset: round }), ({ docs }) => docs.length],
  'listDocs of a section': ['listDocs', (round) => ({ section: `part${round}` }), ({ docs }) => docs.length],
  graphNeighbors: ['graphNeighbors', (round) => ({ slug: slugOf(round), depth: 2 }), ({ neighbors }) => neighbors.length],
  graphQuery: ['graphQuery', () => ({ relation: 'goal' }), ({ edges }) => edges.length],
  listGoals: ['listGoals', () => ({}), ({ goals }) => goals.length],
  getGoalStatus: ['getGoalStatus', () => ({ goalId: 'page500' }), ({ linkedProjects }) => linkedProjects.length],
  listProjects: ['listProjects', () => ({}), ({ projects }) => projects.length],
  getProjectStatus: ['getProjectStatus', () => ({ projectId: 'page502' }), ({ linkedGoals }) => linkedGoals.length],
  getTeamCapacity: ['getTeamCapacity', () => ({}), ({ teams }) => teams[0].available === 10],
  listAuditEvents: ['listAuditEvents', () => ({}), ({ events }) => events.length],
};

await printGrowth('pages of 3.7 KiB', 1000, async (count) => {
  const folder = makeFolder(Object.fromEntries(times(count, (index) => [`${slugOf(index)}.md`, pageText(index, count)])));
  const profile = new Profile();
  await profile.ok(['service', 'add', 'big', '--folder', folder]);
  const keys = [await profile.createKey('big', 'big'), await profile.createKey('manual')];
  const server = await profile.serve();
  const [client, manual] = keys.map((key) => server.client(key));
  const findsOnly = async (query, index) =>
    assert.deepEqual((await client.callJson('searchDocs', { query })).results.map(({ slug }) => slug), [slugOf(index)]);

  await manual.callJson('listGoals');
  let isIndexed = false;
  const indexing = timed(() => findsOnly(`marker${count - 1}`, count - 1)).finally(() => (isIndexed = true));
  let slowest = 0;
  for (; !isIndexed; await sleep(20))
    slowest = Math.max(slowest, await timed(() => Promise.all([client.toolNames(), manual.callJson('listGoals')])));
  const figures = { 'first search, with indexing, ms': await indexing, 'slowest other request meanwhile, ms': slowest };
  figures['first graph call, ms'] = await timed(async () => assert.ok((await client.callJson('graphQuery', { limit: 1 })).totalEdges >= count));

  for (const [label, [name, argumentsOf, holds]] of Object.entries(calls)) {
    const check = ({ content }) => assert.ok(holds(JSON.parse(content[0].text)), label);
    figures[`${label}, ms`] = await medianOf(100, (round) => timeRequest(client, 'tools/call', { name, arguments: argumentsOf(round) }, check));
  }
  figures['from an edit to finding it, ms'] = await medianOf(9, (index) => {
    writeFileSync(join(folder, `${slugOf(index)}.md`), `edited${index}`);
    return timed(() => eventually(() => findsOnly(`edited${index}`, index)));
  });
  const cpuBefore = cpuMsOf(server.child);
  await sleep(2000);
  assert.ok(cpuMsOf(server.child) - cpuBefore < 200, 'it rests when nothing happens');
  figures['peak memory, MiB'] = memoryMiBOf(server.child);
  await server.stop();
  rmSync(folder, { recursive: true });
  return figures;
});
