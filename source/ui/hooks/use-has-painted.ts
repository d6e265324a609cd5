import {useEffect, useState} from 'react';

/** False for a component's first frame, so that slow work can wait until the player sees something. */
export function useHasPainted(): boolean {
  const [hasPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return hasPainted;
}
