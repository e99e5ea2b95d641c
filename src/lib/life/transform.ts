/** The eight symmetries of a square, and the ten groups that they form. x runs right and y runs down. */

export const TRANSFORMS = ['Id', 'R90', 'R180', 'R270', 'F|', 'F-', 'F\\', 'F/'] as const;
export type Transform = (typeof TRANSFORMS)[number];

export const SYMMETRIES = ['C1', 'C2', 'C4', 'D2|', 'D2-', 'D2\\', 'D2/', 'D4+', 'D4X', 'D8'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export type Point = [x: number, y: number];

/** [a, b, c, d] takes the vector (x, y) to (ax + by, cx + dy). */
export const MATRICES: Record<Transform, readonly [number, number, number, number]> = {
  Id: [1, 0, 0, 1],
  R90: [0, 1, -1, 0],
  R180: [-1, 0, 0, -1],
  R270: [0, -1, 1, 0],
  'F|': [-1, 0, 0, 1],
  'F-': [1, 0, 0, -1],
  'F\\': [0, 1, 1, 0],
  'F/': [0, -1, -1, 0],
};

/** Every transform that leaves a pattern of each symmetry unchanged. */
export const SYMMETRY_GROUPS: Record<Symmetry, readonly Transform[]> = {
  C1: ['Id'],
  C2: ['Id', 'R180'],
  C4: ['Id', 'R90', 'R180', 'R270'],
  'D2|': ['Id', 'F|'],
  'D2-': ['Id', 'F-'],
  'D2\\': ['Id', 'F\\'],
  'D2/': ['Id', 'F/'],
  'D4+': ['Id', 'F|', 'F-', 'R180'],
  D4X: ['Id', 'F\\', 'F/', 'R180'],
  D8: TRANSFORMS,
};

export function transformVector(transform: Transform, x: number, y: number): Point {
  const matrix = MATRICES[transform];
  return [(matrix[0] * x + matrix[1] * y) | 0, (matrix[2] * x + matrix[3] * y) | 0];
}

/** Where a cell goes when a width by height box is transformed and its top left corner put back at the origin. */
export function transformCell(transform: Transform, x: number, y: number, width: number, height: number): Point {
  const matrix = MATRICES[transform];
  const right = (matrix[0] < 0 ? width - 1 : 0) + (matrix[1] < 0 ? height - 1 : 0);
  const down = (matrix[2] < 0 ? width - 1 : 0) + (matrix[3] < 0 ? height - 1 : 0);
  return [(matrix[0] * x + matrix[1] * y + right) | 0, (matrix[2] * x + matrix[3] * y + down) | 0];
}

/** Whether rows become columns, so that only a square box is mapped to itself. */
export function swapsAxes(transform: Transform): boolean {
  return MATRICES[transform][0] === 0;
}

export function needsSquare(symmetry: Symmetry): boolean {
  return SYMMETRY_GROUPS[symmetry].some(swapsAxes);
}

export function inverse(transform: Transform): Transform {
  if (transform === 'R90') return 'R270';
  return transform === 'R270' ? 'R90' : transform;
}

/** The transform that does `first` and then `second`. */
export function compose(first: Transform, second: Transform): Transform {
  const [x, y] = transformVector(second, ...transformVector(first, 1, 2));
  return TRANSFORMS.find((each) => {
    const image = transformVector(each, 1, 2);
    return image[0] === x && image[1] === y;
  })!;
}
