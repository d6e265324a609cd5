import {type Choice, type Next, type Picture, row} from '../play/step.ts';
import {
  everydayLanguages,
  everydayParts,
  everydaySubjects,
  languageName,
  type Pair,
} from '../words/everyday.ts';
import {type Subject, titleOf} from '../words/subject.ts';

type Pick = (subject: Subject) => Next;

const picture: Picture = {scene: 'subjects', emblem: 'learn'};
/** The long list of languages needs the rows. */
const banner: Picture = {scene: 'review', banner: true};

type LanguageMenu = {
  readonly title: 'chooseLanguage' | 'chooseClues';
  readonly without?: string;
  readonly usual?: string;
  readonly pick: (tag: string) => Next;
  readonly back: Next;
};

/** Each language has its own name beside it, for a player who cannot read the game's. */
function languageMenu({title, without, usual, pick, back}: LanguageMenu): Next {
  return ({content: {shipped, language, say}}) => {
    const named = everydayLanguages(shipped)
      .filter((tag) => tag !== without)
      .map((tag) => ({tag, label: titleOf(languageName(tag, language))}))
      .sort((a, b) => a.label.localeCompare(b.label, language));
    const choices = named.map(({tag, label}) => row(label, pick(tag), languageName(tag, tag)));
    const place = named.findIndex(({tag}) => tag === usual);
    return {kind: 'menu', title: say.learn[title], picture: banner, choices, usual: Math.max(place, 0), back};
  };
}

function chooseClues(learn: string, usual: string, pick: Pick, back: Next, leave: Next): Next {
  const pickClues = (from: string): Next => chooseWords({learn, from}, pick, leave);
  return languageMenu({title: 'chooseClues', without: learn, usual, pick: pickClues, back});
}

/** `leave` is the way out of all these menus. */
function chooseWords(pair: Pair, pick: Pick, leave: Next): Next {
  return (context) => {
    const {shipped, say, language} = context.content;
    const back = chooseLanguage(pick, leave, pair);
    if (pair.learn === pair.from) return chooseClues(pair.learn, language, pick, back, leave)(context);
    const subjects = everydaySubjects(shipped, pair, say);
    const rows = subjects.map((subject): Choice => {
      const part = everydayParts(subject.id)?.subject;
      const label = part ? (say.learn.subjects[part] ?? titleOf(part)) : say.learn.everything;
      return row(label, pick(subject), say.learn.size(subject.pool('all').length));
    });
    const clues = {
      label: say.learn.clues,
      details: [languageName(pair.from, pair.from)],
      note: say.learn.cluesNote,
      next: chooseClues(pair.learn, pair.from, pick, chooseWords(pair, pick, leave), leave),
    };
    const place = subjects.findIndex(({id}) => id === context.chosen?.subject);
    const title = titleOf(languageName(pair.learn, language));
    return {kind: 'menu', title, picture, choices: [...rows, clues], usual: Math.max(place, 0), back};
  };
}

/** "Another language…": a language, then its words, with clues in the game's language unless others are chosen. */
export function chooseLanguage(pick: Pick, back: Next, usual?: Pair): Next {
  return (context) => {
    const {language} = context.content;
    const last = usual ?? everydayParts(context.chosen?.subject ?? '');
    const from = last?.from ?? language;
    return languageMenu({
      title: 'chooseLanguage',
      usual: last?.learn,
      pick: (learn) => chooseWords({learn, from: learn === from ? language : from}, pick, back),
      back,
    })(context);
  };
}
