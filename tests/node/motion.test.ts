import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Creature } from '../../web/hatchery.ts';
import { loadShipped } from '../shipped.ts';

const hatchery = await loadShipped();

function meanOf(creature: Creature, axis: number): number {
  const values = creature.mesh().positions.filter((_, index) => index % 3 === axis);
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

for (const kind of ['dragon', 'monster']) {
  test(`walkTo takes a ${kind} there`, () => {
    const creature = hatchery.hatch(`kind=${kind}&seed=gristle`, { detail: 'card' });
    const size = Number.parseFloat(creature.genes().traits.size ?? '');
    const start = meanOf(creature, 2);
    creature.walkTo(0, 3 * size);
    creature.step(25);
    assert.ok(Math.abs(meanOf(creature, 2) - start - 3 * size) < 0.1 * size);
    creature.delete();
  });
}

test('walkTo and dropLure refuse what is no place', () => {
  const creature = hatchery.hatch('smaug', { detail: 'card' });
  assert.throws(() => creature.walkTo(Number.NaN, 0), /finite and within 900 m/);
  assert.throws(() => creature.dropLure(0, 1e6), /finite and within 900 m/);
  assert.throws(() => creature.walkTo('1' as never, 0), /must be numbers/);
  creature.delete();
});
