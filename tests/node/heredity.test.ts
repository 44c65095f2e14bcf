import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadShipped } from '../shipped.ts';

const hatchery = await loadShipped();

function genesOf(link: string) {
  const creature = hatchery.hatch(link, { detail: 'card' });
  const genes = creature.genes();
  creature.delete();
  return genes;
}

test('a litter is ordinary links, and its seed picks it', () => {
  const litter = hatchery.breed('smaug', '?kind=monster&seed=gristle', { count: 2, seed: 'a' });
  assert.deepEqual(
    litter.map(genesOf).map(({ kind, link }) => [kind, link]),
    [
      ['dragon', litter[0]],
      ['monster', litter[1]],
    ],
  );
  assert.deepEqual(hatchery.breed('smaug', 'tiamat'), hatchery.breed('smaug', 'tiamat'));
  assert.notDeepEqual(
    hatchery.breed('smaug', 'tiamat'),
    hatchery.breed('smaug', 'tiamat', { seed: 'b' }),
  );
});

test('a relative keeps the groups that it is told to', () => {
  const [link = ''] = hatchery.vary('smaug', { count: 1, strength: 1, keep: ['head', 'colour'] });
  const [own, its] = [genesOf('smaug').genes, genesOf(link).genes];
  const changed = Object.keys(own).filter((gene) => own[gene] !== its[gene]);
  assert.ok(changed.length > 20);
  assert.deepEqual(
    changed.filter((gene) => /^(head|colour)\./.test(gene)),
    [],
  );
});

test('bad input is named', () => {
  assert.throws(() => hatchery.breed('smaug', 'seed=a&body.bulk=9'), /the father: body.bulk must/);
  assert.throws(() => hatchery.breed('a', 'b', { count: 1001 }), /count must be .* 1 to 1000/);
  assert.throws(() => hatchery.vary('smaug', { strength: Number.NaN }), /strength must be/);
  assert.throws(() => hatchery.vary('smaug', { keep: ['hat'] }), /a dragon has no group .hat/);
});
