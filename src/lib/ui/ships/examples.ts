import { SHIP_SEARCH_FORMAT, type ShipDocument } from '../../formats/ships/settings';

export interface Example {
  name: string;
  detail: string;
  document: ShipDocument;
}

function example(name: string, detail: string, settings: Omit<ShipDocument, 'format' | 'version'>): Example {
  return { name, detail, document: { format: SHIP_SEARCH_FORMAT, version: 1, ...settings } };
}

export const EXAMPLES = [
  example('c/4 from nothing', 'Widens by itself until ships appear', { velocity: 'c/4' }),
  example('Finish a c/3 front', 'A partial that is wider than the search', {
    velocity: 'c/3',
    maxWidth: 7,
    partials: [
      { rle: '7bo$5b4o$b2ob2o3bo$b2o2bo3bo$o2bo7bo$11bo$6b2obo$6b2o$6bobo$8b2o3bo$8b2ob4o$9bobo3bo$11bo2bo$10bo!' },
    ],
  }),
  example('Rule out a width', 'No even 2c/5 ship is 16 cells wide or less', {
    velocity: '2c/5',
    symmetry: 'even',
    maxWidth: 16,
  }),
  example('The copperhead', 'A c/10 ship, only 8 cells wide', { velocity: 'c/10', symmetry: 'even', maxWidth: 10 }),
  example('Diagonal ships', 'From the glider on, with rows that drift', { velocity: 'c/4d' }),
  example('Meet in the middle', 'Heads and tails of 2c/4 ships, joined', {
    velocity: '2c/4',
    grow: 'both',
    maxWidth: 8,
  }),
  example('Knightship partials', 'Watch (2,1)c/6 fronts grow; a whole ship is out of reach', { velocity: '(2,1)c/6' }),
  example('Another rule', 'c/5 ships in tlife', { velocity: 'c/5', rule: 'B3/S2-i34q' }),
];
