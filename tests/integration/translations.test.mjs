// A translation that drops or invents a placeholder would show the wrong thing, and lrelease does not notice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const placeholdersIn = (text) => [...new Set(text.match(/%L?[1-9n]/g))].sort();

for (const language of ['de', 'en', 'es', 'fr'])
  test(`${language} keeps every placeholder`, () => {
    const file = readFileSync(new URL(`../../translations/aik_${language}.ts`, import.meta.url), 'utf8');
    const messages = [...file.matchAll(/<source>([^<]*)<\/source>([^]*?)<\/message>/g)];
    assert.ok(messages.length > 0);
    for (const [, source, rest] of messages) {
      const forms = [...rest.matchAll(/>([^<]+)<\/(?:translation|numerusform)>/g)].map(([, form]) => form).filter((form) => form.trim());
      assert.equal(forms.length, source.includes('%Ln') ? 2 : 1, source);
      for (const form of forms) assert.deepEqual(placeholdersIn(form), placeholdersIn(source), form);
    }
  });
