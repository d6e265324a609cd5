/** Frames make only short-lived garbage, for which V8 would set aside tens of megabytes. */
export async function keepHeapSmall(): Promise<void> {
  const {setFlagsFromString} = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
  // The code cache is written on exit, and is good only for the flags that the next start will have.
  process.prependOnceListener('exit', () =>
    setFlagsFromString('--semi-space-growth-factor=2 --heap-growing-percent=0'),
  );
}
