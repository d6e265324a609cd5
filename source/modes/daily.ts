import {realDate} from '../play/command.ts';
import type {ModeContext, PlayFlags} from '../play/context.ts';
import {normal} from '../play/difficulties.ts';
import {keepUnfinished} from '../play/keeping.ts';
import type {Mode} from '../play/mode.ts';
import {parFor} from '../play/par.ts';
import {record} from '../play/recording.ts';
import {namingLanguage, newRound, openRound} from '../play/round.ts';
import {shareText} from '../play/share.ts';
import {home, type Next} from '../play/step.ts';
import {dailyId} from '../progress/progress.ts';
import {dailyTotals} from '../progress/totals.ts';
import {dailyWord} from '../words/daily.ts';

/** The date whose word it is, and the day on which it was opened. */
type Daily = {readonly date: string; readonly day: string};

type DailyFlags = PlayFlags & {readonly date?: string};

/** The same word and rules for everyone, whatever their flags and settings. */
function dailyRound(date: string): Next {
  return (context) => {
    const {say, language, calendar, letters, dictionary} = context.content;
    const words = {...letters(), candidates: [dailyWord(calendar(), date)]} as const;
    const round = newRound(context, {
      ...words,
      id: dailyId(date, language),
      source: say.daily.name,
      subject: dictionary.id,
      difficulty: normal,
    });
    return openRound(daily, {date, day: context.today}, round)(context);
  };
}

function nameIn({content}: ModeContext, language: string = content.language): string {
  return namingLanguage(content, content.say.daily.name, language);
}

function streakNote({content: {say}, progress, today}: ModeContext): string | undefined {
  const {streak} = dailyTotals(progress, today);
  return streak > 0 ? say.daily.streak(streak) : undefined;
}

export const daily: Mode<Daily> = {
  id: 'daily',

  command: {
    ownFlags: {date: realDate},
    start(context) {
      const {date = context.today}: DailyFlags = context.flags;
      return dailyRound(date)(context);
    },
  },

  row({content: {say, language}, progress, today}) {
    const isDone = progress.daily.get(dailyId(today, language))?.won !== undefined;
    return {
      label: say.daily.row(isDone, dailyTotals(progress, today).streak),
      note: say.home.notes.daily,
      next: dailyRound(today),
    };
  },

  header: (context, {date}, {language, difficulty}) => ({
    title: `${nameIn(context, language)} ${date}`,
    spokenTitle: `${nameIn(context, language)}, ${context.content.say.menus.difficulties[difficulty.id].name}`,
  }),

  keptTitle: (context, {date}, round) => `${nameIn(context, round?.language)} ${date}`,

  save: (context, state, round) => [
    ...record(context, round, {mode: daily.id, daily: state.date, day: state.day}),
    ...keepUnfinished(daily, state, round),
  ],

  result(context, {date}, round) {
    const {content, today} = context;
    return {
      note: date === today ? [streakNote(context), content.say.daily.tomorrow].join(' ').trim() : undefined,
      choices: [],
      back: home,
      share: shareText(date, round.game, parFor(content, round), content.say),
    };
  },
};
