import {join} from 'node:path';
import {root} from '../../scripts/lib/pty.ts';
import {menuOf} from '../../source/app/menus.ts';
import {gameOptionsOf} from '../../source/command/game-options.ts';
import {invocationOf} from '../../source/command/invocation.ts';
import {parse} from '../../source/command/parse.ts';
import {viewOf} from '../../source/engine/view.ts';
import {nodeHost} from '../../source/hosts/node/host.ts';
import {venues} from '../../source/play/venue.ts';
import {escapeKey} from '../../source/terminal/key-codes.ts';
import {scratchFolder} from './scratch.ts';
import {openWindow} from './windows.ts';

export const today = '2026-12-25';

/** Node's host on a data folder of the test's own. */
export function hostFor({folder = scratchFolder(), date = today, isInteractive = true, env = {}} = {}) {
  const host = nodeHost({root, folder, venue: isInteractive ? venues.terminal : venues.pipe, env});
  // The clock runs, on the test's own date.
  return {...host, now: () => new Date(`${date}T${new Date().toISOString().slice(11)}`)};
}

/** What the command would start the game with. */
export async function optionsFor(args = [], {host, ...machine} = {}) {
  host ??= hostFor(machine);
  return gameOptionsOf(await invocationOf(host, await parse(args, host)));
}

/** Changes a game's options so that its file browser cannot leave this folder, and it saves only to scratch. */
export function confinedTo(lists) {
  return ({services, ...options}) => {
    const open = (typed, _, say) => {
      const found = services.desk.open(typed, lists, say);
      return typeof found === 'string' ? found : {...found, parent: null};
    };
    const save = (name, ...rest) => services.desk.save(join(scratchFolder(), name), ...rest);
    return {...options, services: {...services, desk: {...services.desk, open, save}}};
  };
}

const keyCodes = {
  ...{up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D'},
  ...{enter: '\r', escape: escapeKey, tab: '\t'},
};

/** A player at the real app. Two launched on one `folder` are two windows. */
export async function launch(
  args = [],
  {folder = scratchFolder(), change = (options) => options, size, ...machine} = {},
) {
  const options = change(await optionsFor(args, {folder, ...machine}));
  const {store, today} = options.services;
  const window = await openWindow(options, size);

  async function act(action) {
    window.dispatch(action);
    await window.settle();
    return player;
  }

  async function send(text) {
    const key = Object.hasOwn(keyCodes, text) ? keyCodes[text] : text.length === 1 && text;
    window.session.terminal.stdin.deliver(key || {event: 'paste', value: text});
    await window.settle();
  }

  const player = {
    folder,
    text: window.text,
    /** Takes a step that no menu leads to. */
    follow: (next) => act({type: 'follow', next}),
    get state() {
      return window.state;
    },
    get screen() {
      return player.state.screen;
    },
    get progress() {
      return player.state.context.progress;
    },
    get view() {
      return viewOf(player.screen.step.round.game);
    },
    get answer() {
      return player.screen.step.round.game.candidates[0].answer;
    },
    get labels() {
      return menuOf(player.state, player.screen).map(({label}) => label);
    },
    /** Keys between spaces, or in an array: a key's name, a letter, `?`, `=text` to fill a field, or a paste. */
    async press(keys) {
      for (const text of typeof keys === 'string' ? keys.split(' ') : keys) {
        await (text.startsWith('=') ? act({type: 'edit', text: text.slice(1)}) : send(text));
      }
      return player;
    },
    /** Clicks the menu rows whose labels start so, one after another. */
    async choose(...labels) {
      for (const label of labels) {
        const row = player.labels.findIndex((shown) => shown.startsWith(label));
        if (row < 0) throw new Error(`No row "${label}" among: ${player.labels.join(', ')}`);
        const progress = store.read(player.state.context.settings.player);
        await act({type: 'key', key: {name: 'row', text: `${row}`}, today: today(), progress});
      }
      return player;
    },
    type: (text) => player.press([`=${text}`, 'enter']),
    win: () => player.press(['tab', `=${player.answer}`, 'enter']),
    giveUp: () => player.press('escape down enter'),
  };
  return player;
}

export async function playing(args, keys, machine) {
  return (await launch(args, machine)).press(keys);
}
