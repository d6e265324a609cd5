export type Level = 0 | 1 | 2;

export function getTries(level: Level): number {
  return 9 - 2 * level;
}

export function lifeBar(lives: number, total: number): string {
  return 'O'.repeat(lives) + 'X'.repeat(total - lives);
}

export function printAttempts(tries: number, level: Level): string {
  return lifeBar(tries, getTries(level));
}
