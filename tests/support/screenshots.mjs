// Fills a profile with real calls to stand-in services and takes the pictures. scripts/screenshots runs it.
import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { eventually, Profile, WireClient } from './connector.mjs';
import { startDisplay, useFreePort, Window } from './window.mjs';

const directory = await startDirectory();
const profile = new Profile();
const url = await useFreePort(profile);
const window = new Window(profile, await startDisplay());
await window.take();

async function take(name) {
  await sleep(2000);
  await window.picture(join(process.argv[2], `${name}.png`));
}

await take('guide');
await window.press('Escape');

const withKey = { input: DIRECTORY_KEYS[0] };
await profile.ok(['service', 'add', 'people', '--openapi', `${directory.origin}/openapi.json`, '--key-stdin'], withKey);
await profile.ok(['service', 'add', 'tickets', '--mcp', directory.url, '--key-stdin'], { input: DIRECTORY_KEYS[1] });
mkdirSync(join(homedir(), '.cursor'));
await profile.ok(['connect', 'cursor', '--service', 'manual']);
const clientFor = async (...key) => new WireClient(url, await profile.createKey(...key));
const manual = new WireClient(url, readFileSync(join(homedir(), '.cursor/mcp.json'), 'utf8').match(/aik_local_\w+/)[0]);
const people = await clientFor('Claude Desktop', 'people', '--access', 'ask');
const tickets = await clientFor('Zed', 'tickets');

await eventually(() => manual.toolNames());
for (let round = 0; round < 12; ++round) {
  await manual.call('searchDocs', { query: 'rotate a key' });
  if (round % 2) await people.call('listPeople', { team: 'support' });
  if (round % 3 === 2) await tickets.call('find_ticket');
}
await people.call('getPerson', { id: 'missing' });
await tickets.send('tools/call', { name: 'close_ticket', arguments: {} });
await manual.call('getDoc', { slug: 'desktop' });

await window.show('connect');
await take('connect');
await window.show('health');
await take('health');
await profile.ok(['config', 'set', 'theme', 'dark']);
await window.show('activity');
people.call('addPerson', { name: 'A new colleague' }).catch(() => {});
await take('approval');
await window.close();
process.exit();
