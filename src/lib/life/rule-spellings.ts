/** Brings rules that are given by name, in the notations for larger ranges, or with a number of states, to B/S lists. */

/** The names are those in common use, as LifeViewer lists them. */
export const NAMED_RULES: Record<string, string> = {
  Life: 'B3/S23',
  "Conway's Life": 'B3/S23',
  HighLife: 'B36/S23',
  tlife: 'B3/S2-i34q',
  LeapLife: 'B2n3/S23-q',
  'Day & Night': 'B3678/S34678',
  'Day and Night': 'B3678/S34678',
  'Pedestrian Life': 'B38/S23',
  DryLife: 'B37/S23',
  EightLife: 'B3/S238',
  HoneyLife: 'B38/S238',
  AntiLife: 'B0123478/S01234678',
  Seeds: 'B2/S',
  '2x2': 'B36/S125',
  '34 Life': 'B34/S34',
  '3-4 Life': 'B34/S34',
  Morley: 'B368/S245',
  Move: 'B368/S245',
  Maze: 'B3/S12345',
  Mazectric: 'B3/S1234',
  Diamoeba: 'B35678/S5678',
  Amoeba: 'B357/S1358',
  Anneal: 'B4678/S35678',
  Assimilation: 'B345/S4567',
  Coagulations: 'B378/S235678',
  Coral: 'B3/S45678',
  Flock: 'B3/S12',
  Gnarl: 'B1/S1',
  'Long Life': 'B345/S5',
  'Pseudo Life': 'B357/S238',
  Replicator: 'B1357/S1357',
  Fredkin: 'B1357/S02468',
  Serviettes: 'B234/S',
  Stains: 'B3678/S235678',
  'Walled Cities': 'B45678/S2345',
  'Life without Death': 'B3/S012345678',
  'Live Free or Die': 'B2/S0',
  'Just Friends': 'B2-a/S12',
  HexLife: 'B3o/S234-o6H',
  "Brian's Brain": '/2/3',
  'Star Wars': '345/2/4',
};

const keyOf = (name: string): string => name.toLowerCase().replace(/[\s'’]|(?<=&)amp;/g, '');
const BY_KEY = new Map(Object.entries(NAMED_RULES).map(([name, rule]) => [keyOf(name), rule]));

/** The letter that ends a rule, and the number of neighbours, by the letter of a neighbourhood. */
const NEIGHBOURHOODS: Record<string, [suffix: string, size: number]> = { M: ['', 8], N: ['V', 4], H: ['H', 6] };
const SPAN = '\\d(?:(?:-|\\.\\.)\\d)?';
const LIST = `(${SPAN}(?:,${SPAN})*|)`;
/** HROT, and Larger than Life, where M1 counts the cell itself. */
const RANGE_ONE = new RegExp(`^R1,C(\\d{1,9}),(?:M([01]),)?S${LIST},B${LIST}(?:,N([MNH]))?$`, 'i');
/** Each holds the rule of the on cells, and the number of states. */
const WITH_STATES = [
  /^(?<rule>map(?:.{86}|.{22}|.{6})(?:==)?)\/(?<states>\d+)$/i,
  /^g(?<states>\d+)(?<rule>b.*)$/i,
  /^(?!map)(?<rule>.*\/.*)\/[cg]?(?<states>\d+)(?<grid>[hv]?)$/i,
  /^(?<rule>b.*s.*?)(?:\/c|\/?g)(?<states>\d+)(?<grid>[hv]?)$/i,
];

/** `text` has no spaces. What is not understood is given back as it is, with two states. */
export function plainSpelling(text: string): { spelling: string; states: number } {
  const spelling = BY_KEY.get(keyOf(text)) ?? fromRangeOne(text) ?? text;
  const parts = WITH_STATES.map((form) => form.exec(spelling)?.groups).find(Boolean);
  return parts ? { spelling: parts.rule + (parts.grid ?? ''), states: Number(parts.states) } : { spelling, states: 2 };
}

function fromRangeOne(text: string): string | undefined {
  const match = RANGE_ONE.exec(text);
  if (!match) return undefined;
  const [, states, itself = '0', survival, birth, neighbourhood = 'M'] = match;
  const [suffix, size] = NEIGHBOURHOODS[neighbourhood.toUpperCase()];
  const counts = (list: string, less: number): string => {
    const spans = (list.match(/[^,]+/g) ?? []).map((span) => span.match(/\d+/g)!.map(Number));
    const isListed = (count: number): boolean => spans.some(([least, most = least]) => least <= count && count <= most);
    // A count that is too large is kept, to be refused.
    const excess = spans.find(([least]) => least - less > size) ? '9' : '';
    return [...'012345678'.slice(0, size + 1)].filter((count) => isListed(Number(count) + less)).join('') + excess;
  };
  return `B${counts(birth, 0)}/S${counts(survival, Number(itself))}${suffix}/${Math.max(2, Number(states))}`;
}
