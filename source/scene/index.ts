export {drawScene} from './compose.ts';
export type {Face, Font} from './font.ts';
export {type Gallery, openGallery} from './gallery.ts';
export {
  type Ending,
  longestReaction,
  type SceneName,
  type Shot,
  sceneNames,
  type WatersName,
  watersNames,
} from './shot.ts';
