/**
 * The part of a proof that says "without loss of generality".
 *
 * A search looks only for solutions that cannot slide toward the front and that beat their mirror images and phases
 * (symmetry/reduction.ts), which on a long box saves a factor of hundreds. The exact formula has no such clauses, and
 * they do not follow from it. So the proof builds that representative from whatever solution there might be, and shows
 * that it meets the formula and those clauses too. The solver then refutes the representative.
 *
 * It is built in moves: slide by 2^k steps if that fits, for falling k, and then take the greatest image. Each move
 * defines a fresh copy of all variables, case by case, from the copy before. In each case every clause of the new copy
 * follows by unit propagation from those of the old.
 */
import { supportFor, supports } from '../features';
import type { ProofLog } from '../learning/clauses';
import { requireOrder } from '../learning/encoding';
import { literalOf, not, TRUE, type Literal } from '../learning/formula';
import { plansFor } from '../planning/plans';
import { repeatsAreComplete } from '../problem/conditions';
import { FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import { reductionFor } from '../symmetry/admission';
import { comparingOrder, imageMaps, NO_REDUCTION, slideMap, type Reduction } from '../symmetry/reduction';
import type { ExactFormula } from './exact';
import { Extension } from './extension';
import { GreatestImage, type Image } from './greatest-image';
import { keyOf, LaterPhases, type Differences } from './later-phases';

/** With these the only helper variables are differences, which move with their cells. A counter's do not. */
const MOVABLE = supportFor(
  'anisotropicRule',
  'shift',
  'transform',
  'parents',
  'symmetry',
  'subperiods',
  'offCells',
  'onCells',
);

/** Of all images together. */
const MAX_COMPARED = 4096;
/** Each image is a case for every clause, so with more only the mirror is used. */
const MAX_IMAGES = 24;

/** For each variable of a cell, the one that it goes to, or 0 if it leaves the field. */
type Slide = Int32Array;

interface Move {
  /** What is added to a literal of the formula to give that of the move's copy. */
  offset: number;
  /** Just one of them holds. */
  cases: Literal[];
  /** Beside the rule's. */
  clauses: ArrayLike<Literal>[];
  /** What must be shown before those, once the formula holds of the copy before. */
  lemmas: Iterable<void>[];
}

export class Representative {
  /** By …, 4, 2 and 1 steps, from the furthest that some cell can go. */
  private readonly slides: Slide[];
  /** The first is the pattern itself. */
  private readonly images: Image[];
  private readonly order: number[];
  private extension!: Extension;
  /** That of the last copy that is defined. */
  private offset = 0;

  constructor(private readonly exact: ExactFormula) {
    const { problem } = exact;
    const { definition, cellOf, variableOf } = problem;
    const reduction = reductionIn(exact);
    this.slides = reduction.front ? doublings(slideOf(problem, reduction.front)) : [];
    const imageOf = (map: Int32Array): Image => cellOf.map((cell, variable) => variableOf[map[cell]] ?? variable);
    this.images = [cellOf.map((_, variable) => variable), ...imageMaps(definition, reduction).map(imageOf)];
    const compared = new Set(Array.from(comparingOrder(definition, reduction), (cell) => variableOf[cell]));
    this.order = [...compared]
      .filter((each) => each >= FIRST_FREE_VARIABLE)
      .slice(0, MAX_COMPARED / this.images.length);
  }

  /** About how many clauses it derives. With none, there is nothing to gain. */
  get length(): number {
    const { formula, rules } = this.exact;
    const cases = 2 * this.slides.length + (this.images.length > 1 ? this.images.length : 0);
    return (formula.clauseCount + rules.count) * cases;
  }

  /** Adds the representative's own clauses to the formula, and leaves the log at its copy. It yields now and then. */
  *derive(log: ProofLog): Generator<void> {
    const { formula } = this.exact;
    const given = [...formula.clauses()];
    this.extension = new Extension(log, formula.variables);
    const moves: Move[] = [];
    for (const slide of this.slides) yield void moves.push(this.slide(slide, given));
    if (this.slides.length > 0) formula.addClause(blockers(this.slides.at(-1)!));
    if (this.images.length > 1) moves.push(this.takeGreatestImage());
    for (const move of moves) {
      log.offset = 0;
      for (const lemmas of move.lemmas) yield* lemmas;
      yield* deriveAll(log, move, this.exact.rules);
      yield* deriveAll(log, move, move.clauses);
    }
  }

  /** Afterwards the pattern cannot make this slide again, as before it could not make one twice as far. */
  private slide(slide: Slide, given: Int32Array[]): Move {
    const old = this.lastCopy();
    const blocking = blockers(slide);
    const fits = this.extension.every(blocking.map((literal) => not(old(literal))));
    const slid = new Int32Array(slide.length);
    slide.forEach((target, variable) => target !== 0 && (slid[target] = variable));
    const cases = [fits, not(fits)];
    this.defineCopy(cases, [slid, this.images[0]], this.lastDifferences());
    return { offset: this.offset, cases, clauses: [...given, blocking], lemmas: [] };
  }

  private takeGreatestImage(): Move {
    const { extension, images, order } = this;
    const { formula, problem } = this.exact;
    const differences = this.lastDifferences();
    const isShown = ({ low, high }: { low: number; high: number }): boolean =>
      images.every((image) => differences.has(keyOf([image[low], image[high]])));
    const phases = this.exact.differences.every(isShown)
      ? undefined
      : new LaterPhases(extension, problem, differences, this.lastCopy());
    const greatest = new GreatestImage(extension, images, order, this.lastCopy());
    const ties = images.map((image, at) => {
      const chain = at === 0 ? [] : order.flatMap((variable) => [variable, image[variable]]);
      return requireOrder(formula, Int32Array.from(chain));
    });
    this.defineCopy(greatest.winners, images, differences);
    const own = this.lastCopy();
    ties.forEach((chain, image) =>
      chain.forEach((tie, at) => {
        const [first, second] = [order[at], images[image][order[at]]].map((variable) => own(literalOf(variable)));
        extension.still(own(chain[at - 1] ?? TRUE), not(first), second, own(tie));
      }),
    );
    const lemmas = [phases?.explain() ?? [], greatest.explainTies(ties.map((chain) => chain.map(own)))];
    return { offset: this.offset, cases: greatest.winners, clauses: [...formula.clauses()], lemmas };
  }

  /** In each case the new copy is that image of the last. A variable that shows variable 0 is off. */
  private defineCopy(cases: Literal[], images: Image[], differences: Differences): void {
    const { extension, exact } = this;
    const old = this.lastCopy();
    const offset = extension.reserve(exact.formula.variables);
    for (let variable = FIRST_FREE_VARIABLE; variable < exact.problem.variables; variable++) {
      extension.choice(
        cases,
        images.map((image) => old(literalOf(image[variable]))),
        literalOf(variable) + offset,
      );
    }
    for (const { literal, low, high } of exact.differences) {
      const options = images.map(({ [low]: one, [high]: other }) =>
        one === 0 || other === 0 ? old(literalOf(one + other)) : differences.get(keyOf([one, other]))!,
      );
      extension.choice(cases, options, literal + offset);
    }
    this.offset = offset;
  }

  /** Gives the literals of the last copy that is defined by now. A constant stays one. */
  private lastCopy(): (literal: Literal) => Literal {
    const { offset } = this;
    return (literal) => (literal <= TRUE ? literal : literal + offset);
  }

  private lastDifferences(): Differences {
    return new Map(this.exact.differences.map(({ literal, low, high }) => [keyOf([low, high]), literal + this.offset]));
  }
}

/** Only of a pattern that stays in place can it be shown that a later phase has no shorter period either. */
function reductionIn({ problem: { definition }, differences }: ExactFormula): Reduction {
  if (!supports(MOVABLE, definition) || !repeatsAreComplete(definition)) return NO_REDUCTION;
  const [{ sweep }] = plansFor(definition, 'list', { engine: 'learning' });
  const whole = reductionFor(definition, sweep);
  const staysInPlace = whole.phases && definition.motion.transform === 'Id';
  const isAffordable = !whole.phases || definition.generations * (whole.mirror ? 2 : 1) <= MAX_IMAGES;
  return isAffordable && (staysInPlace || differences.length === 0) ? whole : reductionFor(definition, sweep, true);
}

function slideOf({ definition, variableOf, variables }: Problem, front: NonNullable<Reduction['front']>): Slide {
  const slide = new Int32Array(variables);
  slideMap(definition, front).forEach((target, cell) => (slide[variableOf[cell]] = variableOf[target] ?? 0));
  return slide.fill(0, 0, FIRST_FREE_VARIABLE);
}

function doublings(slide: Slide): Slide[] {
  return slide.some((target) => target !== 0) ? [...doublings(slide.map((target) => slide[target])), slide] : [];
}

/** The cells of which an on one keeps a solution from sliding. */
function blockers(slide: Slide): Literal[] {
  const leaving = [...slide.keys()].filter((variable) => variable >= FIRST_FREE_VARIABLE && slide[variable] === 0);
  return leaving.map((variable) => literalOf(variable));
}

/** The last case needs no step of its own, since it is what the others leave. */
function* deriveAll(log: ProofLog, { offset, cases }: Move, clauses: Iterable<ArrayLike<Literal>>): Generator<void> {
  const unless = cases.slice(0, -1).map((each) => not(each) - offset);
  let count = 0;
  log.offset = offset;
  for (const clause of clauses) {
    for (const other of unless) log.add(clause, other);
    log.add(clause);
    for (const other of unless) log.delete(clause, other);
    if (++count % 256 === 0) yield;
  }
}
