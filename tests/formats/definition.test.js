import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fromDocument, makeDefinition, sameSearch, toDocument } from '../../src/lib/formats/search/definition';
import { readSearchFile } from '../../src/lib/formats/search/file';
import { parseSearchText } from '../../src/lib/formats/search/text';

const fixture = readFileSync('tests/fixtures/definition-v1.json', 'utf8');
const base = { format: 'lifesmith-search', version: 1, width: 3, height: 2, generations: 2 };
const read = (changes) => fromDocument(JSON.parse(JSON.stringify({ ...base, ...changes })));

describe('the search definition', () => {
  test('version 1 opens whole', async () => {
    const { definition, notices } = await parseSearchText(fixture);
    expect(toDocument(definition)).toEqual(JSON.parse(fixture));
    expect((await parseSearchText(makeDefinition(definition))).definition).toEqual(definition);
    expect(notices).toEqual([]);
  });

  test.each([
    ['a byte order mark and CRLF', Buffer.from(`\ufeff${fixture.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${fixture}`, 'utf16le')],
    ['gzip', gzipSync(fixture)],
    ['a code fence', `Try this:\n\`\`\`json\n${fixture}\`\`\`\nAny luck?`],
    ['prose round it', `Try this:\n${fixture}\nAny luck?`],
    ['quote marks', fixture.replace(/^/gm, '> ')],
    ['no-break spaces', fixture.replace(/^ +/gm, '\u00a0 ')],
  ])('reads the same with %s', async (_, bytes) => {
    expect(toDocument((await readSearchFile(new Blob([bytes]))).definition)).toEqual(JSON.parse(fixture));
  });

  test('"*" stands for each generation not listed', () => {
    const { definition } = read({ cells: { '*': ['ooo', '...'], 1: ['???', 'xxf'] } });
    expect([...definition.cells]).toEqual([1, 1, 1, 0, 0, 0, 2, 2, 2, 3, 3, 4]);
  });

  test('an unknown option is kept, with a notice, and leaves the search the same', () => {
    const { definition, notices } = read({ options: { colour: 'red' } });
    expect(definition.options).toEqual({ colour: 'red' });
    expect(notices).toEqual([expect.stringContaining('colour')]);
    expect(sameSearch(definition, read({}).definition)).toBe(true);
    expect(sameSearch(definition, read({ subperiods: true }).definition)).toBe(false);
  });

  test.each([
    [{ widht: 3 }, 'unknown key "widht"'],
    [{ limits: { maxcells: 3 } }, 'unknown key "limits.maxcells"'],
    [{ height: undefined }, '"height" is missing'],
    [{ width: '3' }, 'width is "3", but must be a number'],
    [{ motion: null }, 'motion is null, but must be an object'],
    [{ cells: { 0: ['???', '??'] } }, 'row 1: 2 characters, but width is 3'],
    [{ cells: { 0: ['???', '?O?'] } }, '"O" is not one of'],
    [{ cells: { 2: ['???', '???'] } }, 'generations are 0 to 1'],
    [{ symmetry: 'D8' }, 'needs a square field'],
    [{ width: 1e9 }, 'limit of 2048'],
    [{ width: 500, height: 500 }, 'past the limit'],
    [{ rule: 'B03/S23' }, 'B0'],
    [{ version: 3 }, 'newer Lifesmith'],
  ])('refuses %j', (changes, cause) => {
    expect(() => read(changes)).toThrow(cause);
  });

  test.each([
    [fixture.replace('"width": 5,', '"width": 5,\n"width": 6,'), 'line 6: the key "width" is given twice'],
    [`{"options":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested too deeply'],
    ['<!DOCTYPE html>\n<title>Not found</title>', 'this is a web page, not a search'],
  ])('refusal %#', (text, cause) => expect(parseSearchText(text)).rejects.toThrow(cause));

  test('a typing slip is named with its line', () => {
    return expect(parseSearchText(fixture.replace('"width": 5,', '"width": 5'))).rejects.toThrow(/line 6.*comma/);
  });
});
