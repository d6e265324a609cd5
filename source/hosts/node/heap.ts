/** Drawing makes much short-lived garbage. Left alone, V8 would grow its heap by tens of megabytes for it. */
export async function keepHeapSmall(): Promise<void> {
  const {setFlagsFromString} = await import('node:v8');
  setFlagsFromString(
    '--semi-space-growth-factor=1 --heap-growing-percent=30 --incremental-marking-hard-trigger=50',
  );
  // V8 accepts a code cache only under the flags it was saved with, so restore the defaults before that.
  process.prependOnceListener('exit', () =>
    setFlagsFromString(
      '--semi-space-growth-factor=2 --heap-growing-percent=0 --incremental-marking-hard-trigger=0',
    ),
  );
}
