import {hintRules} from '../engine/rules.ts';
import {languages, languageTags} from '../messages/languages.ts';
import type {ModeContext} from '../play/context.ts';
import {asPlayer, playerChoices, playersPicture} from '../play/players.ts';
import {type Choice, changing, home, type MenuStep, type Next, row, saving} from '../play/step.ts';
import type {Settings} from '../progress/settings.ts';
import {loadData, saveAllData} from './backup.ts';

function nextInCycle<Value>(values: readonly Value[], value: Value): Value {
  return values[(values.indexOf(value) + 1) % values.length] ?? value;
}

const setting = (settings: Partial<Settings>, next: Next): Next =>
  saving([{kind: 'settings', settings}], next);

export function inNextLanguage(next: Next): Next {
  return ({flags, content: before}) => ({
    kind: 'task',
    async run({loadContent, withOwnLists}) {
      const language = nextInCycle(languageTags, before.language);
      let content = await loadContent(language);
      if (flags.list) content = {...content, subjects: before.subjects, hasOwnLists: true};
      else if (before.hasOwnLists) content = await withOwnLists(content);
      // A shipped subject that the command line named must not go on dealing the old language's words.
      const subject =
        flags.subject?.kind === 'shipped'
          ? content.shippedSubject(language, flags.subject.id)
          : flags.subject;
      return changing({content, flags: {...flags, subject}}, setting({language}, next));
    },
  });
}

function choosePlayer(back: Next): Next {
  return (context) => ({
    kind: 'menu',
    title: context.content.say.players.title,
    picture: playersPicture,
    choices: playerChoices(
      context,
      (name) => asPlayer(name, (now) => setting({player: now.settings.player}, back)(now)),
      choosePlayer(back),
    ),
    back,
  });
}

export function settingsWarning({content: {say}, settingsFault}: ModeContext): string | undefined {
  return settingsFault && say.settings.faults[settingsFault];
}

/** Enter changes the row under the cursor, and the menu comes back with the cursor on that row. */
export function settingsMenu(usual = 0, news: Pick<MenuStep, 'headline' | 'problem'> = {}): Next {
  return (context) => {
    const {settings, settingsFault, content} = context;
    const {settings: say, players, backup} = content.say;
    const rows: Choice[] = [];
    const add = (name: keyof Settings, value: string, change: (again: Next) => Next): void => {
      const {name: label, about: note} = say.rows[name];
      rows.push({label, details: [value], note, next: change(settingsMenu(rows.length))});
    };
    const addSwitch = (name: 'animation' | 'mouse'): void =>
      add(name, settings[name] ? say.on : say.off, (again) => setting({[name]: !settings[name]}, again));
    const hints = nextInCycle(Object.keys(hintRules) as Array<Settings['hints']>, settings.hints);
    add('hints', say.hints[settings.hints], (again) => setting({hints}, again));
    addSwitch('animation');
    if (!context.venue.needsMouse) addSwitch('mouse');
    add('language', languages[settings.language].name, inNextLanguage);
    add('player', settings.player || players.unnamed, choosePlayer);
    const replace = saving(
      [{kind: 'settings', settings, replaces: true}],
      changing({settingsFault: undefined}, settingsMenu()),
    );
    return {
      kind: 'menu',
      title: say.title,
      picture: {scene: 'review', banner: true},
      problem: settingsWarning(context),
      ...news,
      choices: [
        ...rows,
        {...backup.save, details: [], next: saveAllData((done) => settingsMenu(rows.length, done))},
        {...backup.load, details: [], next: loadData((done) => settingsMenu(rows.length + 1, done))},
        ...(settingsFault ? [row(say.replace, replace)] : []),
        row(content.say.menus.home, home),
      ],
      usual,
      back: home,
    };
  };
}
