import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isLink, makeLink, parseLink } from '../../src/lib/formats/common/link';

const link = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();
const document = JSON.parse(readFileSync('tests/fixtures/definition-v1.json', 'utf8'));

describe('links', () => {
  test('version 1 opens whole', () => {
    expect(parseLink(link)).toEqual(document);
    expect(parseLink(makeLink('https://example.org/life/#old', document))).toEqual(document);
  });

  test.each([
    ['wrapped by mail', `<${link.replace(/.{70}/g, '$&\r\n')}>.`],
    ['wrapped and quoted', `Ann wrote:\n> ${link.replace(/.{70}/g, '$&\n> ')}\n\nIt works`],
    ['in forum tags', `[url=${link}]my search[/url]`],
    ['in a Windows shortcut', `[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`],
    ...['a', 'is', 'was', 'here'].map((word) => [`before "${word}"`, `Look: ${link} ${word}`]),
  ])('one %s still opens', (_, text) => {
    expect(isLink(text)).toBe(true);
    expect(parseLink(text)).toEqual(document);
  });

  test('a file that only mentions one is not taken for it', () => {
    const texts = [`#C ${link}\n3o!`, `Found with ${link}\nx = 3, y = 1\n3o!`, JSON.stringify({ about: link })];
    expect(texts.filter(isLink)).toEqual([]);
  });

  test('one that is cut anywhere is refused', () => {
    for (let length = link.indexOf('#'); length < link.length - 2; length++) {
      expect(() => parseLink(link.slice(0, length))).toThrow('cut short');
    }
  });

  test('a newer one is refused', () => {
    expect(() => parseLink(link.replace('#v1.', '#v2.'))).toThrow('newer Lifesmith');
  });
});
