import type {ListMessages} from '../messages/en/lists.ts';
import {languageOfList, type Samples} from '../words/list-language.ts';
import {type Reading, shownTable, summaryOf} from './reading.ts';

const judgedAnswers: number = 2000;

/** Settles a list's letters: those that the user or the file names, or else those that its words and header suggest. */
export function withLetters(reading: Reading, samples: Samples, say: ListMessages): Reading {
  const {entries, saidLanguage} = reading;
  if (saidLanguage !== null) return reading;
  const step = Math.ceil(entries.length / judgedAnswers);
  const answers = entries.filter((_, index) => index % step === 0).map(({answer}) => answer);
  const table = shownTable(reading);
  const header = table?.names[table.columns.indexOf('answer')];
  const language = languageOfList(answers, header, samples) ?? null;
  return {...reading, language, summary: summaryOf({...reading, language}, say)};
}
