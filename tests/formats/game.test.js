import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../src/lib/arcade/games';
import { RIGHT } from '../../src/lib/arcade/input';
import { fromGameDocument, makeGame, parseGame, readGameFile, toGameDocument } from '../../src/lib/formats/game';
import { makeLink } from '../../src/lib/formats/common/link';
import { play } from '../support/games';

const text = readFileSync('tests/fixtures/game-v1.json', 'utf8');

function changed(change) {
  const document = JSON.parse(text);
  change(document, document.rules[1]);
  return document;
}

describe('game files', () => {
  test('version 1 opens and plays', () => {
    expect(play(parseGame(text), [RIGHT, RIGHT, RIGHT])).toMatchObject({
      level: ['...@'],
      counters: [2],
      ending: 'win',
    });
  });

  test.each(EXAMPLES)('$name comes back from a file and from a link', (game) => {
    expect(parseGame(makeGame(game))).toEqual(game);
    expect(parseGame(makeLink('https://example.org/arcade/', toGameDocument(game)))).toEqual(game);
  });

  test('one saved by Notepad opens', async () => {
    const saved = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await readGameFile(new Blob([saved]))).toEqual(parseGame(text));
  });

  test.each([
    [(_, rule) => (rule.pattern.right = 'Gold'), 'rule "Collect": unknown cell type "Gold"'],
    [(_, rule) => (rule.pattern.right = ['Coin', 'constructor']), 'rule "Collect": unknown cell type "constructor"'],
    [(_, rule) => (rule.pattern.right = []), /rule "Collect": the set .* is empty/],
    [(_, rule) => (rule.pattern.center = 'Coin'), /rule "Collect": unknown key "pattern.center"/],
    [(_, rule) => (rule.pattern = []), /rule "Collect": the pattern must be an object/],
    [(_, rule) => (rule.actions[0].do = 'explode'), /rule "Collect": .*"explode"/],
    [(_, rule) => (rule.actions[1].at = 'right'), /rule "Collect": .*out of the 3 by 3/],
    [(_, rule) => rule.actions.push({ do: 'despawn', at: 'centre' }), /rule "Collect": two actions take/],
    [(_, rule) => rule.actions.push({ do: 'spawn', at: 'right', type: 'Coin' }), /rule "Collect": two actions put/],
    [(_, rule) => rule.actions.push({ do: 'spawn', at: 'up', type: 'Gold' }), /rule "Collect": unknown cell type/],
    [(_, rule) => (rule.actions[2].counter = 'Lives'), 'rule "Collect": unknown counter "Lives"'],
    [(_, rule) => (rule.every = 0), /rule "Collect": "every" is 0/],
    [(_, rule) => delete rule.name, 'rule 2: the key "name" is missing'],
    [(game, rule) => (game.rules = Array(101).fill(rule)), '101 rules, past the limit of 100'],
    [(game) => (game.level = ['.'.repeat(257)]), '257 cells, past the limit of 256'],
    [(game) => (game.level = Array(257).fill('.')), '257 rows, past the limit of 256'],
    [(game) => game.level.push('..'), 'row 2 of the level has 2 cells, but the first has 4'],
    [(game) => (game.level = ['@x']), 'no cell type has the symbol "x"'],
    [(game) => (game.types[1].symbol = '@'), 'already that of "Player"'],
    [(game) => (game.types[1].sprite[0] = 'url(a.b)'), /"u" in its sprite/],
    [(game) => (game.goals[0].conditions[0].name = 'Gold'), 'goal 1: unknown cell type "Gold"'],
    [(game) => (game.version = 2), 'newer Lifesmith'],
    [(game) => (game.format = 'lifesmith-search'), 'not "lifesmith-game"'],
  ])('%s is refused', (change, cause) => {
    expect(() => fromGameDocument(changed(change))).toThrow(cause);
  });

  test('a huge file is refused unread', async () => {
    await expect(readGameFile({ size: 2 ** 30 })).rejects.toThrow('limit of 4 MiB');
  });
});
