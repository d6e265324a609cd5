import type {Messages} from '../messages.ts';
import {addList} from './add-list.ts';
import {art} from './art.ts';
import {challenge} from './challenge.ts';
import {daily, share} from './daily.ts';
import {duel} from './duel.ts';
import {errors} from './errors.ts';
import {expedition} from './expedition.ts';
import {lesson} from './lesson.ts';
import {lists} from './lists.ts';
import {keys, menus} from './menus.ts';
import {plain} from './plain.ts';
import {report} from './report.ts';
import {result, review} from './result.ts';
import {round} from './round.ts';
import {players, settings} from './settings.ts';
import {stats} from './stats.ts';
import {tools} from './tools.ts';
import {help, usage} from './usage.ts';

export const messages: Messages = {
  addList,
  art,
  challenge,
  daily,
  duel,
  errors,
  expedition,
  help,
  keys,
  lesson,
  lists,
  menus,
  plain,
  players,
  report,
  result,
  review,
  round,
  settings,
  share,
  stats,
  tools,
  usage,
};
