import type {Messages} from '../messages.ts';
import {addList} from './add-list.ts';
import {art} from './art.ts';
import {backup} from './backup.ts';
import {challenge} from './challenge.ts';
import {classroom} from './classroom.ts';
import {daily, share} from './daily.ts';
import {duel} from './duel.ts';
import {errors} from './errors.ts';
import {expedition} from './expedition.ts';
import {guide} from './guide.ts';
import {home} from './home.ts';
import {learn} from './learn.ts';
import {lesson} from './lesson.ts';
import {lists} from './lists.ts';
import {keys, menus} from './menus.ts';
import {page} from './page.ts';
import {plain} from './plain.ts';
import {practice} from './practice.ts';
import {preview} from './preview.ts';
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
  backup,
  challenge,
  classroom,
  daily,
  duel,
  errors,
  expedition,
  guide,
  help,
  home,
  keys,
  learn,
  lesson,
  lists,
  menus,
  page,
  plain,
  players,
  practice,
  preview,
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
