import {maxNameLength, playerKey, playerNamed} from '../progress/settings.ts';
import type {ModeContext} from './context.ts';
import {type Choice, changing, type Next, type Picture} from './step.ts';

export const playersPicture: Picture = {scene: 'stats', banner: true};

/** Goes on as another player, with their own progress. */
export function asPlayer(name: string, next: Next): Next {
  return ({settings, progress}) => {
    const player = progress.players.get(playerKey(name)) ?? name;
    return {
      kind: 'task',
      run: async ({store}) => changing({settings: {...settings, player}, progress: store.read(player)}, next),
    };
  };
}

/** A row for each player that this machine knows, the present one first, and a last row for a new name. */
export function playerChoices(
  {content: {say}, progress}: ModeContext,
  pick: (name: string) => Next,
  back: Next,
): Choice[] {
  const others = ['', ...[...progress.players.values()].map(playerNamed).sort()].filter(
    (name) => playerKey(name) !== playerKey(progress.player),
  );
  const askName: Next = () => ({
    kind: 'question',
    title: say.players.title,
    picture: playersPicture,
    prompt: say.players.askName,
    label: say.players.nameLabel,
    limit: maxNameLength,
    answer: (text) => (playerNamed(text) === '' ? back : pick(playerNamed(text))),
    back,
  });
  const rows = [progress.player, ...others].map((name) => ({
    label: name || say.players.unnamed,
    details: [],
    next: pick(name),
  }));
  return [...rows, {label: say.players.newName, details: [], next: askName}];
}
