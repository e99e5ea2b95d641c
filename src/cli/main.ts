#!/usr/bin/env node
import { CommanderError, Option, Command as Parser } from 'commander';
import { availableParallelism } from 'node:os';
import { version } from '../../package.json';
import { isInputError, messageOf } from '../lib/life/errors';
import { perform, type Command } from '../node/command';
import { cannotWrite } from '../node/files/output';
import type { Flag } from '../node/flags';
import { tell } from './output';
import { flagOf, withTerminal } from './terminal';
import { collectGarbage, compileInWorkers, optimiseLater, tuneForSearch } from './v8';

type AnyCommand = Command<unknown, { json?: boolean }, { type: string }>;

/** One file per command, named after it. Only the command that was asked for is loaded, to start quickly. */
const COMMANDS = new Map(
  Object.entries(import.meta.glob<{ command: AnyCommand }>(['../node/commands/*.ts', './serve.ts'])).map(
    ([path, load]) => [path.slice(path.lastIndexOf('/') + 1, -'.ts'.length), load],
  ),
);

async function main(): Promise<void> {
  const program = new Parser('lifesmith')
    .description("Discover patterns in Conway's Life and its relatives.")
    .version(version)
    .configureOutput({ outputError: tellUsage })
    .exitOverride();
  const asked = process.argv[2];
  for (const name of COMMANDS.has(asked) ? [asked] : [...COMMANDS.keys()].sort()) {
    define(program.command(name), (await COMMANDS.get(name)!()).command);
  }
  await program.parseAsync();
}

/** Commander only sorts the words into flags. The command's own table judges their values. */
function define(parser: Parser, command: AnyCommand): void {
  parser.description(command.about);
  for (const { name, about } of [command.argument ?? []].flat()) parser.argument(name, about);
  for (const [name, flag] of Object.entries(command.flags)) parser.addOption(optionOf(name, flag));
  parser.action(() => {
    const options = parser.opts();
    const workers = 'workers' in command.flags ? Number(options.workers ?? availableParallelism()) : 1;
    compileInWorkers(workers);
    if (parser.name() === 'search') tuneForSearch(workers);
    else optimiseLater();
    const argument = Array.isArray(command.argument) ? parser.processedArgs : parser.processedArgs[0];
    return withTerminal(options.json, (shell) => perform(command, argument, options, shell));
  });
}

function optionOf(name: string, { kind, value, about }: Flag): Option {
  const { choices, repeats, parse } = kind;
  const option = new Option(
    value ? `${flagOf(name)} <${value}>` : flagOf(name),
    choices ? `${about}; ${kind.rule}` : about,
  );
  // Commander would take `--no-x` for the opposite of an option `x`.
  option.negate = false;
  if (repeats) return option.argParser((text, earlier: string[] = []) => [...earlier, text]);
  return parse ? option.argParser(parse) : option;
}

function tellUsage(message: string): void {
  tell(message.replace(/^error: |\n$/g, '').replace(/\n(?=\(Did you mean .*$)/, ' '));
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  tell(messageOf(error));
  process.exitCode = isInputError(error) ? 2 : 1;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(cannotWrite('standard output', error));
  process.exit();
});
process.stderr.on('error', () => {});

main().catch(fail).finally(collectGarbage);
