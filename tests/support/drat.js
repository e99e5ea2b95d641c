/** A plain DRAT checker: it goes forward, and propagates through lists of occurrences. It shares nothing with the solver. */
const clauseOf = (line) => [...new Set(line.split(' ').map(Number).slice(0, -1))];
const keyOf = (clause) => String(clause.toSorted((a, b) => a - b));

class Clauses {
  byKey = new Map();
  byLiteral = new Map();
  /** Those with fewer than two literals, from which propagation starts. */
  short = new Set();

  with(literal) {
    if (!this.byLiteral.has(literal)) this.byLiteral.set(literal, new Set());
    return this.byLiteral.get(literal);
  }

  add(clause) {
    this.byKey.set(keyOf(clause), [...(this.byKey.get(keyOf(clause)) ?? []), clause]);
    for (const literal of clause) this.with(literal).add(clause);
    if (clause.length < 2) this.short.add(clause);
  }

  /** False if there is no such clause. */
  delete(literals) {
    const clause = this.byKey.get(keyOf(literals))?.pop();
    for (const literal of clause ?? []) this.with(literal).delete(clause);
    this.short.delete(clause);
    return clause !== undefined;
  }

  /** Whether unit propagation from the opposite of each literal ends in a conflict. */
  imply(literals) {
    const holding = new Set(literals.map((literal) => -literal));
    const isBroken = (clause) => {
      let open;
      for (const literal of clause) {
        if (holding.has(-literal)) continue;
        if (open) return false;
        open = literal;
      }
      if (open) holding.add(open);
      return !open;
    };
    if (literals.some((literal) => holding.has(literal))) return true;
    for (const clause of this.short) if (isBroken(clause)) return true;
    for (const literal of holding) for (const clause of this.with(-literal)) if (isBroken(clause)) return true;
    return false;
  }

  /** The clause is implied, or so are all its resolvents on its first literal. */
  allow(clause) {
    const resolvent = (other) => [...clause, ...other.filter((literal) => literal !== -clause[0])];
    if (this.imply(clause)) return true;
    return clause.length > 0 && [...this.with(-clause[0])].every((other) => this.imply(resolvent(other)));
  }
}

/** What is said of a proof whose every step is valid, but which stops short. */
export const UNFINISHED = 'it does not reach the empty clause';

/** Why the proof does not refute the formula, or undefined if it does. */
export function faultOfProof(cnf, proof) {
  const clauses = new Clauses();
  for (const line of cnf.trimEnd().split('\n')) if (!/^[cp] /.test(line)) clauses.add(clauseOf(line));
  for (const [at, line] of proof.split('\n').slice(0, -1).entries()) {
    const clause = clauseOf(line.replace(/^d /, ''));
    if (line.startsWith('d ')) {
      if (!clauses.delete(clause)) return `line ${at + 1} deletes a clause that is not there`;
    } else if (!clauses.allow(clause)) return `line ${at + 1} does not follow`;
    else if (clause.length === 0) return undefined;
    else clauses.add(clause);
  }
  return UNFINISHED;
}
