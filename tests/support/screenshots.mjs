// Fills a profile with real calls to stand-in services and takes the pictures. scripts/screenshots runs it.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { eventually, Profile, WireClient } from './connector.mjs';
import { startDisplay, useFreePort, Window } from './window.mjs';

const directory = await startDirectory();
const profile = new Profile();
const url = await useFreePort(profile);
const withKey = { input: DIRECTORY_KEYS[0] };
await profile.ok(['service', 'add', 'people', '--openapi', `${directory.origin}/openapi.json`, '--key-stdin'], withKey);
await profile.ok(['service', 'add', 'tickets', '--mcp', directory.url, '--key-stdin'], { input: DIRECTORY_KEYS[1] });
const clientFor = async (...key) => new WireClient(url, await profile.createKey(...key));
const manual = await clientFor('Cursor', 'manual');
const people = await clientFor('Claude Desktop', 'people', '--access', 'ask');
const tickets = await clientFor('Zed', 'tickets');

const window = new Window(profile, await startDisplay());
await window.take();
await eventually(() => manual.toolNames());
for (let round = 0; round < 12; ++round) {
  await manual.call('searchDocs', { query: 'rotate a key' });
  if (round % 2) await people.call('listPeople', { team: 'support' });
  if (round % 3 === 2) await tickets.call('find_ticket');
}
await people.call('getPerson', { id: 'missing' });
await tickets.send('tools/call', { name: 'close_ticket', arguments: {} });
await manual.call('getDoc', { slug: 'desktop' });

async function take(name, page, ...clicks) {
  await window.show(page);
  for (const [x, y] of clicks) await sleep(1000).then(() => window.click(x, y));
  await sleep(2000);
  await window.picture(join(process.argv[2], `${name}.png`));
}

await take('health', 'health');
await take('keys', 'keys');
await take('tools', 'tools', [400, 215]);
await profile.ok(['config', 'set', 'theme', 'dark']);
await take('activity', 'activity', [400, 240]);
people.call('addPerson', { name: 'A new colleague' }).catch(() => {});
await take('approval', 'services');
await window.close();
process.exit();
