// What `cmake --install` leaves in an awkward prefix, judged by the tools that desktops and shells use.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { eventually, freePort, makeFolder, Profile, runProgram } from '../support/connector.mjs';

async function output(program, args, options) {
  const { code, stdout, stderr } = await runProgram(program, args, options);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' }, `${program}: ${stdout}`);
  return stdout;
}

const prefix = join(makeFolder(), 'my $apps ü');
await output('cmake', ['--install', dirname(process.env.AIK_BIN_DIR), '--prefix', prefix]);
const aik = join(prefix, 'bin/aik');
const entry = join(prefix, 'share/applications/aik-connector.desktop');

const manPage = (name) => output('man', ['--warnings', '-M', join(prefix, 'share/man'), name], { env: { MANWIDTH: '200' } });
const optionsIn = (text) => [...new Set(text.match(/(?<![\w-])--[a-z][a-z-]+/g))];

async function complete(line) {
  const script = 'source "$0"; COMP_LINE=$2 COMP_POINT=${#2}; _aik "$1"; echo "${COMPREPLY[*]}"';
  const words = await output('bash', ['-c', script, join(prefix, 'share/bash-completion/completions/aik'), aik, line]);
  return words.split(/\s/).filter(Boolean);
}

test('the desktop entry is valid, has its icon and starts the program', async (t) => {
  assert.equal(await output('desktop-file-validate', [entry]), '');
  for (const icon of ['48x48/apps/aik-connector.png', 'scalable/apps/aik-connector.svg'])
    assert.ok(existsSync(join(prefix, 'share/icons/hicolor', icon)), icon);

  const profile = new Profile();
  await profile.ok(['config', 'set', 'port', `${await freePort()}`]);
  spawn('gio', ['launch', entry], { env: { ...process.env, ...profile.env }, stdio: 'ignore' });
  t.after(() => profile.run(['stop']));
  await eventually(async () => assert.equal((await profile.json(['status'])).mode, 'desktop'));
});

test('the AppStream data is valid, but for the home page that the project lacks', async () => {
  const folder = join(prefix, 'share/metainfo');
  const { stdout } = await runProgram('appstreamcli', ['validate', '--no-net', join(folder, readdirSync(folder)[0])]);
  assert.match(stdout, /Validation/);
  assert.deepEqual(stdout.split('\n').filter((line) => /^[EW]:/.test(line) && !line.includes('url-homepage-missing')), []);
});

test('the man page and bash know every command and option that --help shows', async () => {
  const sections = (await manPage('aik')).split(/^ {3}(?=aik )/m);
  const seen = [];
  async function check(words) {
    const help = await output(aik, [...words, '--help']);
    const line = ['aik', ...words, ''].join(' ');
    const commands = help.split(/^subcommands:$/im)[1]?.match(/(?<=^ {2})[a-z][a-z-]+/gm) ?? [];
    assert.deepEqual(await complete(line), commands);
    for (const command of commands) await check([...words, command]);
    if (commands.length > 0) return;
    seen.push(line);
    const section = sections.find((each) => each.replace('\n', ' ').startsWith(line));
    const options = optionsIn(help.match(/^ {2,10}(-\w, ?)?--\S+/gm).join(' '));
    assert.deepEqual((await complete(`${line}--`)).sort(), options.sort(), line);
    assert.deepEqual(options.filter((option) => !optionsIn(section).includes(option)), ['--help'], line);
  }
  await check([]);
  assert.ok(seen.includes('aik service add '), seen.join());
});

test('bash offers an option its choices, and leaves free text to the shell', async () => {
  assert.deepEqual(await complete('aik ser'), ['serve', 'service']);
  assert.deepEqual(await complete('aik audit export --format '), ['jsonl', 'csv']);
  assert.deepEqual(await complete('aik audit export --format=c'), ['csv']);
  assert.deepEqual(await complete('aik service add notes --folder '), []);
});

test("aik-desktop's man page names the options of its --help", async () => {
  const help = await output(join(prefix, 'bin/aik-desktop'), ['--help']);
  assert.deepEqual(optionsIn(await manPage('aik-desktop')).sort(), optionsIn(help).sort());
});
