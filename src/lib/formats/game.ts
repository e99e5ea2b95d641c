/** An arcade game as JSON, version 1. */
import * as v from 'valibot';
import { checkGame, checkLimit, ruleLabel } from '../arcade/check';
import {
  ACTION_BUTTONS,
  COMPARISONS,
  ENDINGS,
  LIMITS,
  RULE_DEFAULTS,
  SOUNDS,
  SYMMETRIES,
  type Game,
  type GameRule,
} from '../arcade/game';
import { DIRECTIONS, PLACES } from '../arcade/places';
import { InputError, within } from '../life/errors';
import { checkSchema, parseTypedJson } from './common/json';
import { stamped, StoredFormat } from './common/versions';
import { isLink, parseLink } from './common/link';
import { codeIn, unquoted } from './common/post';
import { readText, refuseOtherFiles } from './common/text-file';

const MAX_FILE_MIB = 4;

const place = v.picklist(PLACES);
const wanted = v.optional(v.union([v.string(), v.array(v.string())]));

const ACTION = v.variant('do', [
  v.strictObject({ do: v.literal('spawn'), at: place, type: v.string() }),
  v.strictObject({ do: v.literal('despawn'), at: place }),
  v.strictObject({ do: v.literal('move'), at: place, direction: v.picklist(DIRECTIONS) }),
  v.strictObject({ do: v.literal('sound'), sound: v.picklist(SOUNDS) }),
  v.strictObject({ do: v.literal('count'), counter: v.string(), by: v.number() }),
  v.strictObject({ do: v.picklist(ENDINGS) }),
]);

const TALLY = v.strictObject({
  if: v.picklist(['counter', 'cells']),
  name: v.string(),
  is: v.picklist(COMPARISONS),
  value: v.number(),
});

const INPUT = v.strictObject({ if: v.literal('input'), input: v.picklist([...DIRECTIONS, ...ACTION_BUTTONS]) });

const RULE = v.strictObject({
  name: v.string(),
  pattern: v.strictObject(v.entriesFromList(PLACES, wanted)),
  actions: v.array(ACTION),
  conditions: v.optional(v.array(v.variant('if', [INPUT, TALLY])), RULE_DEFAULTS.conditions),
  symmetry: v.optional(v.picklist(SYMMETRIES), RULE_DEFAULTS.symmetry),
  every: v.optional(v.number(), RULE_DEFAULTS.every),
  enabled: v.optional(v.boolean(), RULE_DEFAULTS.enabled),
});

const V1 = v.strictObject({
  ...stamped('lifesmith-game', 1),
  name: v.optional(v.string(), 'Untitled game'),
  about: v.optional(v.string(), ''),
  speed: v.optional(v.number(), 8),
  seed: v.optional(v.number(), 1),
  types: v.array(v.strictObject({ name: v.string(), symbol: v.string(), sprite: v.array(v.string()) })),
  counters: v.optional(v.array(v.strictObject({ name: v.string(), start: v.optional(v.number(), 0) })), []),
  goals: v.optional(v.array(v.strictObject({ outcome: v.picklist(ENDINGS), conditions: v.array(TALLY) })), []),
  // Rules are read one by one, so that a refusal can name the rule.
  rules: v.array(v.unknown()),
  level: v.array(v.string()),
});
const FORMAT = StoredFormat.first(V1);

export type GameDocument = v.InferOutput<typeof V1> & { rules: v.InferOutput<typeof RULE>[] };

export function fromGameDocument(document: unknown): Game {
  const { name, about, speed, seed, types, counters, goals, rules, level } = FORMAT.read(document);
  checkLimit(rules.length, LIMITS.rules, 'the game', 'rule');
  const game = { name, about, speed, seed, types, counters, goals, rules: rules.map(readRule), level };
  checkGame(game);
  return game;
}

function readRule(rule: unknown, number: number): GameRule {
  const { name, pattern } = Object(rule);
  return within(ruleLabel(name, number), () => {
    if (Array.isArray(pattern)) throw new InputError('the pattern must be an object, such as { "centre": "empty" }');
    return checkSchema(RULE, rule);
  });
}

export function toGameDocument(game: Game): GameDocument {
  return { ...FORMAT.stamp, ...game };
}

export function makeGame(game: Game): string {
  return `${JSON.stringify(toGameDocument(game), null, 2)}\n`;
}

/** The text of a game file, or a link to a game. */
export function parseGame(text: string): Game {
  refuseOtherFiles(text, 'game');
  return fromGameDocument(isLink(text) ? parseLink(text) : parseTypedJson(codeIn(unquoted(text))));
}

export async function readGameFile(file: Blob): Promise<Game> {
  return parseGame(await readText(file, MAX_FILE_MIB, 'game'));
}
