/** Reads what `convert --to cnf` writes. `statesOf` gives the cells of a model, from whether each number is true. */
export function readDimacs(text) {
  const lines = text.trimEnd().split('\n');
  const numbers = (words) => words.split(' ').map(Number).slice(0, -1);
  const [variables, count] = /^p cnf (\d+) (\d+)$/m.exec(text).slice(1).map(Number);
  const names = lines
    .filter((line) => line.startsWith('c generation '))
    .flatMap((line) => line.split(': ')[1].split(' '));
  const stateOf = (cell, isTrue) => ('.o'.includes(cell) ? '.o'.indexOf(cell) : Number(isTrue(Number(cell))));
  return {
    variables,
    count,
    cells: numbers(/^c ind (.*)$/m.exec(text)[1]),
    clauses: lines.filter((line) => !/^[cp] /.test(line)).map(numbers),
    statesOf: (isTrue) => names.map((cell) => stateOf(cell, isTrue)),
  };
}
