/** The terminal layer turns every signal into an ordinary exit, so there is only that to listen for. */
export default function onExit(callback: (status: number) => void): () => void {
  process.once('exit', callback);
  return () => process.off('exit', callback);
}
