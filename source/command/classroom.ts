import {reportText} from '../line/report.ts';
import {reportCsv, reportJson} from '../menus/classroom/report-files.ts';
import {listReports} from '../progress/marks.ts';
import {dayOf} from '../progress/progress.ts';
import {namesIn, reported} from '../progress/report.ts';
import {playerKey} from '../progress/settings.ts';
import {Failure} from '../storage/failure.ts';
import {printable, tidy} from '../words/text.ts';
import type {Run} from './commands.ts';
import type {Invocation} from './invocation.ts';
import {currentServices, servicesOf} from './services.ts';

type Asked = Invocation['asked'] & {
  readonly list?: string;
  readonly since?: string;
  readonly files?: readonly string[];
  readonly rename?: string;
  readonly to?: string;
  readonly erase?: string;
  readonly yes?: boolean;
};

/** Only the flag picks a player: a teacher's saved name must not hide the class. */
export const report: Run = async (invocation, {write}) => {
  const {say} = invocation;
  const {player, list, since = '', csv, json}: Asked = invocation.asked;
  const {services} = await currentServices(invocation);
  const all = reported((await services.classroom()).register(), say);
  const isList = (label: string): boolean => list === undefined || playerKey(label) === playerKey(tidy(list));
  const labels = [...new Set([...all.rounds, ...all.set].map((round) => round.list))];
  if (list !== undefined && labels.length > 0 && !labels.some(isList))
    throw new Failure(2, `${say.report.noList(tidy(list))}\n${say.usage.chooseFrom(labels)}`);
  const [rounds = [], set = []] = [all.rounds, all.set].map((each) =>
    each.filter(({record}) => !player || playerKey(record.player) === playerKey(player)),
  );
  if (csv || json) {
    const chosen = rounds.filter(
      (round) => isList(round.list) && dayOf(new Date(round.record.date ?? '')) >= since,
    );
    return write(csv ? reportCsv(chosen) : reportJson(chosen));
  }
  // Marks are worked out from all rounds, so that narrowing never makes a second try the first.
  const lists = listReports({...all, rounds, set}).filter(
    (each) => isList(each.list) && each.lastPlayed >= since,
  );
  const nothing =
    since || list ? say.report.noneMatch : player ? say.report.emptyFor(player) : say.report.empty;
  write(lists.length > 0 ? reportText(lists, say) : `${nothing}\n`);
};

export const collect: Run = async (invocation, {write, warn, lines}) => {
  const {files = []}: Asked = invocation.asked;
  const say = invocation.say.classroom;
  const handIns = await import('../menus/classroom/hand-ins.ts');
  const {content, services} = await currentServices(invocation);
  const texts = files.length > 0 ? [] : [...{[Symbol.iterator]: () => lines}];
  let isUnread = false;
  for (const file of files)
    await handIns.textOfFile(file, services).then(
      (text) => texts.push(text),
      (error: Error) => {
        warn(error.message);
        isUnread = true;
      },
    );
  const {receipts} = await handIns.collect(texts.join('\n'), content, services);
  for (const {name, outcome, about} of receipts) write(`${name}: ${say.outcomes[outcome]}. ${about}\n`);
  if (receipts.length === 0) throw new Failure(1, say.noneFound);
  const summary = say.collected(...handIns.countsOf(receipts));
  if (isUnread || receipts.some(({outcome}) => outcome === 'refused')) throw new Failure(1, summary);
  write(`${summary}\n`);
};

export const players: Run = async (invocation, {write}) => {
  const {rename, to, erase, yes}: Asked = invocation.asked;
  const {classroom: say, usage} = invocation.say;
  const misuse = [
    rename && erase && usage.notBoth('--rename', '--erase'),
    rename && !to && usage.needsFlag('--rename', '--to'),
    to && !rename && usage.needsFlag('--to', '--rename'),
    yes && !erase && usage.needsFlag('--yes', '--erase'),
  ].find(Boolean);
  if (misuse) throw new Failure(2, `${misuse}\n${usage.seeHelp}`);
  const {classroom, store} = servicesOf(invocation).services;
  const everyone = store.read('');
  const {players: known, problem} = everyone;
  if (problem) throw new Failure(1, problem);
  const asked = rename ?? erase;
  const lines = namesIn(everyone).map((name) => `${printable(name)}\n`);
  if (asked === undefined) return write(lines.join(''));
  // Release 1.1 left no name but a folder's for a pupil who never finished a round.
  const name = known.get(playerKey(asked)) ?? (store.keptOf(asked).length > 0 ? asked : undefined);
  if (name === undefined) throw new Failure(1, say.noPupil(asked));
  if (erase && !yes) throw new Failure(2, `${say.askErase(name)}\n${usage.needsFlag('--erase', '--yes')}`);
  const other = to && playerKey(to) !== playerKey(name) ? known.get(playerKey(to)) : undefined;
  (await classroom()).rename(new Map([[name, other ?? to ?? '']]));
  write(`${other ? say.merged(name, other) : to ? say.renamed(name, to) : say.erased(name)}\n`);
};
