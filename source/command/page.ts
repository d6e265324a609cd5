import {sentLesson} from '../menus/classroom/send.ts';
import {lessonGrammar, refuseSly} from '../modes/lesson/flags.ts';
import type {SentLesson} from '../modes/lesson/page.ts';
import {newContext} from '../play/context.ts';
import {noProgress} from '../progress/progress.ts';
import {Failure} from '../storage/failure.ts';
import type {Run} from './commands.ts';
import {gameOptionsOf} from './game-options.ts';
import type {Invocation} from './invocation.ts';

/** Undefined where the command line names no words, and so asks for the whole game. */
async function lessonOf(
  invocation: Invocation,
  warn: (line: string) => void,
): Promise<SentLesson | undefined> {
  const {asked, say} = invocation;
  const options = await gameOptionsOf(invocation, false);
  const {list, subject = list} = options.flags;
  const lessonFlags = [...(lessonGrammar.flags ?? []), ...Object.keys(lessonGrammar.ownFlags ?? {})];
  const isForLesson = lessonFlags.some((flag) => flag in asked);
  const refusal = isForLesson && !subject ? say.page.needsList : refuseSly(options.flags, say);
  if (refusal) throw new Failure(2, refusal);
  if (!subject) return undefined;
  const context = newContext(options, noProgress());
  const {warning} = options.firstStep(context);
  if (warning) warn(warning);
  return sentLesson(context, subject, options.services);
}

export const page: Run = async (invocation, {write, warn}) => {
  const {asked, host, say} = invocation;
  const {out} = asked as {out?: string};
  if (out === undefined) throw new Failure(2, say.page.needsOut);
  const html = await host.page(await lessonOf(invocation, warn));
  write(`${host.desk.save(out, html, say, true)}\n`);
};
