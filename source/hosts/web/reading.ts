import {fileOf} from '../../lists/formats/file.ts';
import {readList} from '../../lists/read-list.ts';
import type {Host} from '../../storage/host.ts';
import {fileAt} from './desk.ts';
import type {Parts} from './parts.ts';

export function listReader(_parts: Parts, _loader: string): Host['readList'] {
  return async (source, options, say) =>
    readList(
      typeof source === 'string'
        ? fileOf(source, new Uint8Array((await fileAt(source)?.arrayBuffer()) ?? []))
        : fileOf(source.name, source.bytes),
      options,
      say,
    );
}
