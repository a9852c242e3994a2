// Filters and exports an audit of 1,000,000 rows through the command line, start-up included.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { aikPath, makeFolder, Profile, runProgram } from '../support/connector.mjs';
import { fillAudit } from '../support/largeAudit.mjs';

const rowCount = Number(process.argv[2] ?? 1000000);
const report = (name, value, unit) => console.log(`${name.padEnd(56)}${value.toFixed(0).padStart(9)} ${unit}`);
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const profile = new Profile();
report(`filling and indexing ${rowCount} rows`, await timed(() => fillAudit(profile, rowCount)), 'ms');

const daysAgo = (days) => new Date(Date.now() - days * 86400000).toISOString();
for (const [filter, found] of [
  [[], 50],
  [['--key', 'key7'], 50],
  [['--key', 'nobody'], 0],
  [['--key', 'key7', '--tool', 'tool3', '--outcome', 'error'], 50],
  [['--service', 'service1', '--key', 'key2'], 0],
  [['--action-prefix', 'admin.'], 50],
  [['--action-prefix', 'ai.', '--outcome', 'cancelled'], 0],
  [['--since', daysAgo(5.1), '--before', daysAgo(5)], 50],
  [['--search', 'order100001x'], 1],
  [['--search', 'zebra'], 0],
  [['--search', 'customer zebra'], 0],
  [['--search', 'customer', '--before', daysAgo(5)], 50],
]) {
  const times = [];
  for (let round = 0; round < 5; ++round)
    times.push(await timed(async () => assert.equal((await profile.json(['audit', 'list', ...filter])).length, found, filter.join(' '))));
  report(`list ${filter.join(' ').replace(/T\S+/g, '')}`, times.sort((a, b) => a - b)[2], 'ms');
}

const summary = async () => assert.equal((await profile.json(['audit', 'summary', '--period', 'week'])).total.calls, rowCount - Math.floor(rowCount / 5003));
report("the week's chart figures", await timed(summary), 'ms');

for (const format of ['jsonl', 'csv']) {
  const file = join(makeFolder(), 'export');
  let run;
  const ms = await timed(async () => {
    run = await runProgram('/usr/bin/time', ['-f', '%M', aikPath, 'audit', 'export', '--format', format, '--output', file], { env: profile.env });
  });
  assert.match(run.stderr, new RegExp(`: ${rowCount}\n`));
  report(`export ${format}`, (rowCount / ms) * 1000, 'rows a second');
  report(`export ${format}, peak memory`, run.stderr.trim().split('\n').at(-1) / 1024, 'MiB');
}
