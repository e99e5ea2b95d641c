import { unzipped } from '../../lib/formats/common/text-file';
import type { IdentifyLine } from '../../lib/formats/lines';
import { Census } from '../../lib/formats/objects/census';
import type { Names } from '../../lib/formats/objects/names';
import { noteLines } from '../../lib/formats/objects/report';
import { compactText, exportPattern } from '../../lib/formats/patterns/export';
import { readPatternText } from '../../lib/formats/patterns/file';
import { makeRle } from '../../lib/formats/patterns/rle-writer';
import { isPrintedJson } from '../../lib/formats/patterns/several';
import { findingLine, identifySummary } from '../../lib/formats/patterns/summaries';
import { reportLines, type Finding } from '../../lib/hashlife/finding';
import { flashes, LIFE, parseRule } from '../../lib/life/rule';
import { counted } from '../../lib/life/wording';
import { periodicOf } from '../../lib/objects/periodic';
import type { Command, Shell } from '../command';
import { naming, readInput, type Input } from '../files/input';
import { distinctionOf, JSON_FLAG, OBJECT_FLAGS, TEXT, wholeNumber } from '../flags';
import { Examiner, subjectsIn, type Subject } from '../identify';
import { namesOf, sieveOf } from '../objects';
import type { IdentifyOptions } from '../options';
import { ENTRY_FLAG } from '../patterns';

export const command: Command<Input, IdentifyOptions, IdentifyLine> = {
  about: 'say whether patterns are still lifes, oscillators or spaceships, and name those that are known',
  argument: { name: '<FILE>', about: 'patterns, or the output of search or ships; - for standard input' },
  flags: {
    maxPeriod: {
      value: 'N',
      kind: wholeNumber(1),
      about: 'run exactly this far before giving up, however long it takes',
    },
    rule: { value: 'R', kind: TEXT, about: 'the rule of solutions in JSON that has lost its summary' },
    ...ENTRY_FLAG,
    ...OBJECT_FLAGS,
    ...JSON_FLAG,
  },
  run: identify,
};

async function identify(input: Input, options: IdentifyOptions, shell: Shell<IdentifyLine>): Promise<void> {
  const by = distinctionOf(options);
  const census = by && new Census(await sieveOf(by, options), true);
  const names = census?.sieve.names ?? (await namesOf(options));
  const rule = options.rule === undefined ? undefined : parseRule(options.rule);
  const { subjects, isSeveral } = await readInput(input, async (file) =>
    subjectsIn(await readPatternText(await unzipped(file, options.entry), isPrintedJson), rule, shell.tell),
  );
  const examiner = new Examiner(options.maxPeriod, shell.stopSignal);
  let summary = identifySummary({ kind: 'empty' }, { rule: rule ?? LIFE }, names);
  let [done, unsplit] = [0, 0];
  try {
    for (const load of subjects) {
      const subject = await naming(input, load);
      const finding = await naming(input, () => examiner.examine(subject, done === 0));
      if (done++ === 0) summary = identifySummary(finding ?? { kind: 'unidentified' }, subject.world, names);
      if (!finding) {
        summary = { ...summary, status: 'stopped', reason: 'interrupted' };
        break;
      }
      if (census) unsplit += Number(!(await printObjects(subject, finding, census, shell)));
      else await printFinding(subject, finding, names, isSeveral, shell);
    }
  } finally {
    await examiner.close();
  }
  if (unsplit > 0) shell.tell(`${counted(unsplit, 'pattern')} could not be split into objects`);
  await shell.print({ lines: () => [{ ...summary, ...census?.figures }] });
}

function printFinding(
  subject: Subject,
  finding: Finding,
  names: Names,
  isSeveral: boolean,
  shell: Shell<IdentifyLine>,
): Promise<void> {
  const comments = (): string[] =>
    [...reportLines(finding), ...(finding.facts ? noteLines(finding.facts, names) : [])].map((line) => line.join(': '));
  return shell.print({
    lines: () => (isSeveral ? [lineOf(subject, finding, names)] : []),
    text: () =>
      subject.loaded
        ? exportPattern({ ...subject.loaded, comments: comments() }, 'rle')
        : [makeRle(subject.pattern(), subject.world.rule, comments())],
  });
}

function lineOf({ pattern, world, loaded }: Subject, finding: Finding, names: Names): IdentifyLine {
  const line = findingLine(finding, pattern(), world, names);
  const isBare = !loaded || (!world.states && !flashes(world.rule));
  return isBare ? line : { ...line, rle: compactText(loaded) };
}

/** False if the pattern is not periodic on the open plane, or is too large to hold all its phases. */
async function printObjects(
  subject: Subject,
  { facts }: Finding,
  census: Census,
  shell: Shell<IdentifyLine>,
): Promise<boolean> {
  if (!facts) return false;
  await shell.print(census.output(census.admitParts(periodicOf(subject.pattern(), subject.world.rule, facts.period)!)));
  return true;
}
