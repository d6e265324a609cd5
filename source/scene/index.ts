export {drawScene} from './compose.ts';
export {type Gallery, openGallery} from './gallery.ts';
export {type SceneName, type Shot, sceneNames} from './shot.ts';
