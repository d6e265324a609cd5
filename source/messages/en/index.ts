import {art} from './art.ts';
import {daily, share} from './daily.ts';
import {duel} from './duel.ts';
import {errors} from './errors.ts';
import {lists} from './lists.ts';
import {keys, menus} from './menus.ts';
import {plain} from './plain.ts';
import {result, review} from './result.ts';
import {round} from './round.ts';
import {players, settings} from './settings.ts';
import {stats} from './stats.ts';
import {tools} from './tools.ts';
import {help, usage} from './usage.ts';

export const messages = {
  art,
  daily,
  duel,
  errors,
  help,
  keys,
  lists,
  menus,
  plain,
  players,
  result,
  review,
  round,
  settings,
  share,
  stats,
  tools,
  usage,
};
