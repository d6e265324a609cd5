import {continueChoice, homeChoices, startUsualMode} from '../menus/home.ts';
import {settingsWarning} from '../menus/settings.ts';
import {type GameOptions, type ModeContext, newContext} from '../play/context.ts';
import {home, type Next, quit, type Step} from '../play/step.ts';
import {choose, print, printShare} from './ask.ts';
import type {Console} from './console.ts';
import {answerQuestion, chooseAfterRound, chooseFromMenu, chooseSubject} from './plain-menus.ts';
import {playRound} from './plain-round.ts';
import {sentence} from './speech.ts';
import {statsText} from './stats.ts';

/** The main game as lines of text. It shows the same steps as the full screen. */
export async function playPlain(options: GameOptions, io: Console): Promise<void> {
  const {services} = options;
  let context = newContext(options, services.store.read(options.settings.player));

  function sync(now: ModeContext): ModeContext {
    const warning = services.store.save(now.journal);
    if (warning) io.warn(warning);
    return {...now, progress: services.store.read(now.settings.player), today: services.today()};
  }

  async function show(step: Step, isFirst: boolean): Promise<Next | undefined> {
    const {say} = context.content;
    switch (step.kind) {
      case 'home': {
        const hasKept = continueChoice(context) !== undefined;
        const offersKept = hasKept && context.venue.keepsRounds;
        // The game opens on its subjects, unless a person has something to continue.
        if (isFirst && !offersKept) return startUsualMode;
        const usual = hasKept && !offersKept ? 1 : 0;
        return (await choose(io, say, say.plain.whatNext, homeChoices(context), usual))?.next;
      }
      case 'subjects':
        return chooseSubject(context, step, io);
      case 'difficulty': {
        // Each row's note would only repeat the subject.
        const rows = step.choices.map(({note, ...row}) => row);
        return (await choose(io, say, sentence(say.menus.chooseDifficulty), rows, step.usual))?.next;
      }
      case 'menu':
        return chooseFromMenu(context, step, io);
      case 'question':
        return answerQuestion(context, step, io);
      case 'task':
        return step.run(services, {signal: new AbortController().signal, report: io.warn});
      case 'stats':
        io.write(statsText(context.progress, context.today, say));
        return home;
      case 'quit':
        return undefined;
      case 'round': {
        const played = await playRound({context, step}, sync, io);
        if (!played) return undefined;
        context = played.context;
        return chooseAfterRound(played, isFirst && context.venue.canQuit ? quit : home, io);
      }
    }
  }

  let step: Step | undefined = options.firstStep(context);
  const {menus, plain} = context.content.say;
  print(io, 'Word Kraken.', menus.theme.join(' '), context.venue.canQuit && plain.howToQuit, plain.commands);
  const warning = settingsWarning(context);
  if (warning) io.warn(warning);
  for (let isFirst = true; step; isFirst = false) {
    context = sync(step.context ?? context);
    if (step.warning) io.warn(step.warning);
    printShare(io, step.share);
    const next = await show(step, isFirst);
    context = sync(context);
    step = next?.(context);
  }
}
