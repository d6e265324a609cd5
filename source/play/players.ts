import {maxNameLength, playerKey, playerNamed} from '../progress/settings.ts';
import {tidy} from '../words/text.ts';
import type {ModeContext} from './context.ts';
import {type Choice, changing, type Next, type Picture, row, saving} from './step.ts';

export const playersPicture: Picture = {scene: 'stats', banner: true};

/** Goes on as another player, with their own progress. */
export function asPlayer(name: string, next: Next): Next {
  return ({settings, progress}) => {
    const player = progress.players.get(playerKey(name)) ?? name;
    return {
      kind: 'task',
      run: async ({store}) =>
        changing(
          {settings: {...settings, player}, progress: store.read(player, true)},
          saving([{kind: 'player'}], next),
        ),
    };
  };
}

/** An empty answer goes back. */
export function askName(pick: (name: string) => Next, back: Next, refused?: string): Next {
  return ({content: {say}}) => ({
    kind: 'question',
    title: say.players.title,
    picture: playersPicture,
    prompt: say.players.askName,
    label: say.players.nameLabel,
    text: refused,
    problem: refused && say.players.tooLong(maxNameLength),
    limit: 2 * maxNameLength,
    answer(text) {
      const name = playerNamed(text);
      if (name === undefined) return askName(pick, back, text);
      return name === '' ? back : pick(name);
    },
    back,
  });
}

/** A row for each player that this machine knows, the present one first, and a last row for a new name. */
export function playerChoices(
  {content: {say}, progress}: ModeContext,
  pick: (name: string) => Next,
  back: Next,
): Choice[] {
  const others = ['', ...[...progress.players.values()].map(tidy).sort()].filter(
    (name) => playerKey(name) !== playerKey(progress.player),
  );
  const rows = [progress.player, ...others].map((name) => row(name || say.players.unnamed, pick(name)));
  return [...rows, row(say.players.newName, askName(pick, back))];
}
