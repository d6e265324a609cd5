import type {Vocabulary} from '../engine/vocabulary.ts';
import {hasReview, parTexts, reviewRows} from '../state/coaching.ts';
import {type Difficulty, difficulties, normal, rulesOf} from '../state/difficulties.ts';
import {subjectsOnOffer} from '../state/practice.ts';
import {dailyRound, soloRound, subjectAfter} from '../state/round.ts';
import {type Launch, newSession, type Preset, type Session} from '../state/session.ts';
import {shareText} from '../state/share.ts';
import {livesText, theme} from '../state/story.ts';
import type {Subject} from '../words/subject.ts';
import {type Choice, choose, say} from './ask.ts';
import type {Console} from './console.ts';
import {playRound, type Table} from './plain-round.ts';
import {sayReview} from './speech.ts';

function chooseSubject(session: Session, io: Console): Subject | null {
  const choices = subjectsOnOffer(session).flatMap((subject): Choice<Subject>[] => {
    if (subject.kind !== 'broken') return [{name: subject.name, value: subject}];
    io.warn(subject.problem);
    return [];
  });
  return choose(io, 'Choose a subject.', choices);
}

function chooseDifficulty({world}: Session, io: Console): Difficulty | null {
  const choices = difficulties.map((difficulty) => ({
    name: difficulty.name,
    about: `${livesText(rulesOf(difficulty, world.overrides).lives)}, ${difficulty.about}`,
    value: difficulty,
  }));
  return choose(io, 'Choose a difficulty.', choices, difficulties.indexOf(normal));
}

/** What to play next, with whatever is still to be asked left out; null to stop. */
function chooseNext({session, round}: Table, vocabulary: () => Vocabulary, io: Console): Preset | null {
  const subject = subjectAfter(session, round);
  const choices: Choice<Preset | 'review' | null>[] = [
    ...(subject ? [{name: 'Next word', value: {subject, difficulty: round.difficulty}}] : []),
    {name: 'Subjects', value: {}},
    {name: 'Quit', value: null},
    ...(hasReview(round.game) ? [{name: 'Par and review', value: 'review' as const}] : []),
  ];
  while (true) {
    const next = choose(io, 'What next?', choices);
    if (next !== 'review') return next;
    say(
      io,
      parTexts(round.game, vocabulary()).join('   '),
      ...reviewRows(round.game, vocabulary()).map(sayReview),
    );
  }
}

export function playPlain({world, preset, store, vocabulary}: Launch, io: Console): void {
  say(io, 'Word Kraken.', theme, 'To quit at any time, press Control C.');
  let session = newSession(world, store.read());
  if (preset.daily) {
    const table = playRound({session, round: dailyRound(session, preset.daily)}, store, io);
    if (table) say(io, '', shareText(table.round) ?? '');
    return;
  }
  for (let next: Preset | null = preset; next !== null; ) {
    const subject = next.subject ?? chooseSubject(session, io);
    const difficulty = subject && (next.difficulty ?? preset.difficulty ?? chooseDifficulty(session, io));
    const table =
      subject &&
      difficulty &&
      playRound({session, round: soloRound(session, subject, difficulty)}, store, io);
    if (!table) return;
    session = table.session;
    next = chooseNext(table, vocabulary, io);
  }
}
