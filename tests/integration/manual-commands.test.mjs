// Runs the `aik` commands that the manual shows, in a shell, and follows its links. It needs a keyring.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { startDocsSite } from '../standins/docs-site.mjs';
import { startB1 } from '../standins/mcp-presets.mjs';
import { freePort, makeFolder, Profile, runProgram } from '../support/connector.mjs';

const root = join(process.env.AIK_TESTS_DIR, '..');
const pages = ['README.md', ...readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(root, page), 'utf8');

const [key] = DIRECTORY_KEYS;
const [directory, site, b1] = [await startDirectory(), await startDocsSite(), await startB1(key)];
site.keys.set(key, 'reader');
after(() => Promise.all([directory.stop(), site.stop(), b1.stop()]));

/** What a reader would put in place of the manual's examples and placeholders. */
const fillings = [
  ['https://api.example.com', directory.origin],
  ['https://docs.example.com', site.origin],
  ['https://mcp.example.com/mcp', directory.url],
  ['--preset b1', `--preset b1 --base-url ${b1.origin}`],
  ['24600', await freePort()],
  ['config set NAME VALUE', 'config set theme dark'],
  ['set LABEL', 'set reader'],
  ['--port N', '--port 0'],
  ['POST /people/search', 'POST /people'],
  ['FILE_OR_URL', `${directory.origin}/openapi.json`],
  [/\b(NAME|SERVICE)\b/g, 'crm'],
  ['APP', 'zed'],
  ['LABEL', 'spare'],
  ['TOOL', 'listPeople'],
  ['JSON', '{}'],
  ['URL', directory.url],
  [/[[\]]/g, ''],
];

/** Lines of code blocks and code spans, in order. A span without arguments only names its command. */
function commandsIn(text) {
  return [...text.matchAll(/^ {4}(aik [a-z][^─\n]*?)(?: {2,}.*)?$|`(aik [a-z][^`]*)`/gm)].map(([, line, span]) => {
    const command = fillings.reduce((filled, [example, value]) => filled.replaceAll(example, value), line ?? span.replaceAll('\n', ' '));
    const isNamed = span && /^aik (\S+|(service|key|audit|config) [a-z-]+|\w+ set \w+)$/.test(command);
    return isNamed ? `${command} --help` : command;
  });
}

for (const page of pages.filter((each) => commandsIn(textOf(each)).length > 0))
  test(`the commands of ${page} work`, async () => {
    const commands = commandsIn(textOf(page));
    const home = makeFolder({ 'notes/a.md': '# A' });
    mkdirSync(join(home, '.cursor'));
    const github = { url: directory.url, headers: { Authorization: `Bearer ${key}` } };
    writeFileSync(join(home, '.cursor/mcp.json'), JSON.stringify({ mcpServers: { github } }));
    const profile = new Profile({ HOME: home, PATH: `${process.env.AIK_BIN_DIR}:${process.env.PATH}` });
    const mentions = (words) => commands.some((command) => command.includes(words));
    if (mentions('crm') && !mentions('add crm')) {
      await profile.ok(['service', 'add', 'crm', '--openapi', `${directory.origin}/openapi.json`, '--key-stdin'], { input: key });
      await profile.createKey('reader', 'crm');
    }
    if (mentions('add manual')) await profile.ok(['service', 'remove', 'manual']);
    const server = mentions('aik doctor crm') ? await profile.serve() : undefined;

    for (const command of commands) {
      assert.doesNotMatch(command, /https:|--preset (?!.*--base-url)/, 'A test must not leave this computer.');
      const runsOn = /^aik (serve|audit follow)\b(?!.*--help)/.test(command);
      const shell = ['-c', runsOn ? `timeout 1 ${command}` : command];
      const { code, stdout, stderr } = await runProgram('bash', shell, { env: profile.env, cwd: home, input: command.includes('stdio') ? '' : key });
      const isExpected = runsOn ? code === 124 || stderr.includes('already_running') : code === 0;
      assert.ok(isExpected && !stderr.includes('does not work just now'), `${command}: ${code} ${stderr}${stdout}`);
    }
    await server?.stop();
  });

test('every link leads to a page and a heading, and the README lists every page', () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));
  for (const page of pages) {
    for (const [link, file, anchor] of textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
    assert.ok(page === 'README.md' || textOf('README.md').includes(`(${page})`), page);
  }
});
