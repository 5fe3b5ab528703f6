import type { Unit } from '../play/unit.ts';

export interface HitChange {
  readonly word: 'armed' | 'weakened' | 'armored' | 'exposed';
  readonly summary: string;
}

/** What `equip` and `modify damage` are doing to a card now, which neither its stats nor its text show. */
export function hitChanges({ damageDealt, damageTaken }: Pick<Unit, 'damageDealt' | 'damageTaken'>): HitChange[] {
  const say = (change: number): string => `${Math.abs(change)} ${change > 0 ? 'more' : 'less'} damage`;
  const changes: HitChange[] = [];
  if (damageDealt !== 0)
    changes.push({ word: damageDealt > 0 ? 'armed' : 'weakened', summary: `Deals ${say(damageDealt)}.` });
  if (damageTaken !== 0)
    changes.push({
      word: damageTaken < 0 ? 'armored' : 'exposed',
      summary: `Takes ${say(damageTaken)} from each hit.`,
    });
  return changes;
}
