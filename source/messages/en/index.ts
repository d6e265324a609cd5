import {daily} from './daily.ts';
import {duel} from './duel.ts';
import {errors} from './errors.ts';
import {art} from './art.ts';
import {lists} from './lists.ts';
import {keys, menus} from './menus.ts';
import {plain} from './plain.ts';
import {result, review} from './result.ts';
import {round} from './round.ts';
import {stats} from './stats.ts';
import {help, usage} from './usage.ts';

export const english = {art, lists, daily, duel, errors, help, keys, menus, plain, result, review, round, stats, usage};
