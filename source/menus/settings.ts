import {hintRules} from '../engine/rules.ts';
import {type Language, languages, languageTags} from '../messages/languages.ts';
import type {ModeContext} from '../play/context.ts';
import {asPlayer, playerChoices, playersPicture} from '../play/players.ts';
import {type Choice, changing, home, type MenuStep, type Next, saving} from '../play/step.ts';
import type {Settings} from '../progress/settings.ts';
import {loadData, saveAllData} from './backup.ts';

function nextInCycle<Value>(values: readonly Value[], value: Value): Value {
  return values[(values.indexOf(value) + 1) % values.length] ?? value;
}

const setting = (settings: Partial<Settings>, next: Next): Next =>
  saving([{kind: 'settings', settings}], next);

function inLanguage(language: Language, next: Next): Next {
  return ({flags, content: {hasOwnLists, subjects}}) => ({
    kind: 'task',
    async run({loadContent, withOwnLists}) {
      const shipped = await loadContent(language);
      const withLists = hasOwnLists && !flags.list ? await withOwnLists(shipped) : shipped;
      const content = flags.list ? {...shipped, subjects, hasOwnLists} : withLists;
      // A shipped subject that the command line named must not go on dealing the old language's words.
      const subject =
        flags.subject?.kind === 'shipped'
          ? content.shippedSubject(language, flags.subject.id)
          : flags.subject;
      return changing({content, flags: {...flags, subject}}, setting({language}, next));
    },
  });
}

export function inNextLanguage(next: Next): Next {
  return (context) => inLanguage(nextInCycle(languageTags, context.content.language), next)(context);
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
    const row =
      (name: keyof Settings, value: string, change: (again: Next) => Next) =>
      (place: number): Choice => ({
        label: say.rows[name].name,
        details: [value],
        note: say.rows[name].about,
        next: change(settingsMenu(place)),
      });
    const hintModes = Object.keys(hintRules) as Array<Settings['hints']>;
    const rows = [
      row('hints', say.hints[settings.hints], (again) =>
        setting({hints: nextInCycle(hintModes, settings.hints)}, again),
      ),
      row('animation', settings.animation ? say.on : say.off, (again) =>
        setting({animation: !settings.animation}, again),
      ),
      ...(context.venue.needsMouse
        ? []
        : [
            row('mouse', settings.mouse ? say.on : say.off, (again) =>
              setting({mouse: !settings.mouse}, again),
            ),
          ]),
      row('language', languages[settings.language].name, inNextLanguage),
      row('player', settings.player || players.unnamed, choosePlayer),
    ].map((make, place) => make(place));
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
        ...(settingsFault ? [{label: say.replace, details: [], next: replace}] : []),
        {label: content.say.menus.home, details: [], next: home},
      ],
      usual,
      back: home,
    };
  };
}
