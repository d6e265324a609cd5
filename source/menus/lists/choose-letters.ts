import {playableLanguage} from '../../engine/alphabet.ts';
import type {Content} from '../../play/context.ts';
import type {Next} from '../../play/step.ts';
import {picture} from './browse.ts';

/** The languages most taught in schools. Any other can be typed. */
const offered = 'en es fr de it pt nl pl cs sk hu ro sv da nb fi is et tr hr sl la el ru uk bg sr'.split(' ');

export function lettersName({language, say}: Content, tag: string | null): string {
  return tag === null
    ? say.addList.anyLetters
    : (new Intl.DisplayNames(language, {type: 'language'}).of(tag) ?? tag);
}

export function chooseLetters(pick: (tag: string | null) => Next, back: Next): Next {
  const askTag =
    (text = '', problem?: string): Next =>
    ({content: {say}}) => ({
      kind: 'question',
      title: say.addList.chooseLetters,
      picture,
      prompt: say.addList.askLetters,
      label: say.addList.lettersLabel,
      limit: 20,
      text,
      problem,
      answer(typed) {
        const tag = playableLanguage(typed.trim());
        return tag ? pick(tag) : askTag(typed, say.usage.giveLetters);
      },
      back,
    });
  return ({content}) => {
    const {addList} = content.say;
    const rowOf = (tag: string | null) => ({label: lettersName(content, tag), details: [], next: pick(tag)});
    const named = offered.map(rowOf).sort((a, b) => a.label.localeCompare(b.label, content.language));
    const choices = [rowOf(null), ...named, {label: addList.otherLetters, details: [], next: askTag()}];
    return {kind: 'menu', title: addList.chooseLetters, picture, choices, back};
  };
}
