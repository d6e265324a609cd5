import {seededRandom, shuffled} from '../../engine/random.ts';
import {type Language, languageTags} from '../../messages/languages.ts';
import type {HandIn} from '../../modes/lesson/code.ts';
import {haveSameWords, paperOf} from '../../modes/lesson/hand-in.ts';
import type {Paper} from '../../play/classroom.ts';
import type {Content} from '../../play/context.ts';
import type {Store} from '../../progress/changes.ts';
import {everydayLanguages, everydaySubjects} from '../../words/everyday.ts';
import {ownSubjects, type Subject} from '../../words/subject.ts';

const poolNames = ['all', 'middle', 'easier', 'harder'] as const;

/** Every list that the game has met, also in a file elsewhere. Only the words that were played here have their clues. */
export function listsOnceSeen(store: Store): Subject[] {
  const played = new Map(
    store.allRounds().map((round) => [`${round.subjectId}\n${round.answer.toLowerCase()}`, round]),
  );
  return [...store.lists().values()].map(({id, label, language, words}) => {
    const entries = words.split('\n').map((word) => {
      const {answer = word, pos = null, clue = null} = played.get(`${id}\n${word}`) ?? {};
      return {answer, pos, clue, subject: null};
    });
    return {...ownSubjects(label, entries, language)[0], id};
  });
}

type Sources = {
  readonly sent: readonly Paper[];
  readonly content: Content;
  readonly seen: () => readonly Subject[];
};

/** Every lesson that the lists here could have made with a code's length and draw. */
function* papersLike({draw, marks, list}: HandIn, {content, seen}: Sources): Generator<Paper> {
  function* from(subject: Subject | undefined, language: Language): Generator<Paper> {
    if (!subject) return;
    for (const pool of new Set(poolNames.map(subject.pool))) {
      const words = (draw === undefined ? pool : shuffled(pool, seededRandom(draw))).slice(0, marks.length);
      yield paperOf({
        draw,
        list: subject.name,
        subject: subject.id,
        language,
        letters: subject.letters(),
        words,
      });
    }
  }
  const [learn = '', clues = ''] = list.split(' ');
  const isEveryday = [learn, clues].every((tag) => everydayLanguages(content.shipped).includes(tag));
  const everyday = isEveryday ? everydaySubjects(content.shipped, {learn, from: clues}, content.say) : [];
  for (const subject of [...everyday, ...content.subjects])
    if (subject.kind !== 'broken') yield* from(subject, content.language);
  for (const subject of seen()) yield* from(subject, content.language);
  for (const language of languageTags.filter((tag) => tag !== content.language))
    for (const {id} of content.subjects) yield* from(content.shippedSubject(language, id), language);
}

/** Of lessons with the same words, the one with the code's name is meant, and otherwise the last to be sent. */
export function paperFor(handIn: HandIn, sources: Sources): Paper | null {
  const {sent} = sources;
  let best: Paper | null = null;
  const likely = [...sent, ...sent.filter(({list}) => list === handIn.list)].reverse();
  for (const papers of [likely, papersLike(handIn, sources)])
    for (const paper of papers) {
      if (paper.words.length !== handIn.marks.length || !haveSameWords(paper.key, handIn.key)) continue;
      if (paper.key === handIn.key) return paper;
      best ??= paper;
    }
  return best;
}
