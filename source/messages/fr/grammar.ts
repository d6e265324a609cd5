import {type Grammar, grammarOf} from '../grammar.ts';

export const {count, all}: Grammar = grammarOf('fr');
