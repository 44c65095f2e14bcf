import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Creature } from '../../web/hatchery.ts';
import { loadShipped } from '../shipped.ts';

const hatchery = await loadShipped();
const hatchMonster = () => hatchery.hatch('kind=monster&seed=gristle', { detail: 'card' });

const tetrahedron = {
  positions: [0, 10, 0, 1, 10, 0, 0, 11, 0, 0, 10, 1],
  inverseMasses: [1, 1, 1, 1],
  springs: [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3],
  springCompliances: [0, 0, 0, 0, 0, 0],
  tetrahedra: [0, 1, 2, 3],
  volumeCompliances: [0],
  substeps: 10,
};

const heights = (xyz: ArrayLike<number>) => Array.from(xyz).filter((_, index) => index % 3 === 1);
const highest = (xyz: ArrayLike<number>) => heights(xyz).reduce((a, b) => Math.max(a, b));
const topOf = (creature: Creature) => highest(creature.mesh().positions);

test('a simulated body falls by g t^2 / 2 and comes to lie on the ground', () => {
  const body = hatchery.simulate(tetrahedron);
  body.step(1);
  const fall = 11 - highest(body.positions());
  assert.ok(Math.abs(fall / (9.81 / 2) - 1) < 0.02, `fell ${fall} m`); // floats are coarse 10 m up
  body.step(5);
  assert.ok(Math.abs(Math.min(...heights(body.positions()))) < 0.01);
  body.setPositions(new Float32Array(tetrahedron.positions));
  assert.deepEqual([...body.positions()], tetrahedron.positions);
  body.delete();
  assert.throws(body.positions, /this body has been deleted/);
});

test('a malformed body is refused by the name of what is wrong', () => {
  const cases: [object, RegExp][] = [
    [{ positions: undefined }, /positions must be a list/],
    [{ positions: tetrahedron.positions.with(4, Number.NaN) }, /positions/],
    [{ positions: new Array(2 ** 30) }, /positions is longer than the limit/],
    [{ inverseMasses: [1, 1, 1] }, /inverseMasses/],
    [{ inverseMasses: [1, 1, '1', 1] }, /inverseMasses\[2\] must be a number/],
    [{ springs: tetrahedron.springs.with(3, 4) }, /springs/],
    [{ tetrahedra: [0, 1, 2, 2.5] }, /tetrahedra/],
    [{ substeps: 0 }, /substeps/],
    [{ substeps: 'ten' }, /substeps/],
  ];
  for (const [fault, message] of cases) {
    assert.throws(() => hatchery.simulate({ ...tetrahedron, ...fault }), { message });
  }
  assert.throws(() => hatchery.simulate(null as never), /takes a soft body/);
  const body = hatchery.simulate(tetrahedron);
  assert.throws(() => body.setPositions([1, 2, 3]), /positions/);
  assert.deepEqual([...body.positions()], tetrahedron.positions);
  body.delete();
});

test("a monster's soft body is plain data that simulate takes", () => {
  const monster = hatchMonster();
  const rest = JSON.parse(JSON.stringify(monster.softBody()));
  assert.deepEqual(Object.keys(rest), Object.keys(tetrahedron));
  assert.equal(rest.positions.length, 3 * monster.inspect().particles);
  monster.delete();
  const body = hatchery.simulate(rest);
  body.step(0.5);
  assert.ok(body.positions().every(Number.isFinite));
  body.delete();
});

test('a monster rises when dragged up, and falls when released', () => {
  const monster = hatchMonster();
  const top = topOf(monster);
  monster.grab([0, top * 0.7, 0]);
  monster.drag([0, top + 2, 0]);
  monster.step(1.5);
  assert.ok(topOf(monster) > top + 1);
  monster.release();
  monster.step(3);
  assert.ok(topOf(monster) < top + 0.5);
  monster.delete();
});

test('a bad point gets an error and changes nothing', () => {
  const [harried, spared] = [hatchMonster(), hatchMonster()];
  for (const monster of [harried, spared]) monster.grab([0, 1, 0]);
  for (const point of [[0, Number.NaN, 0], [1e9, 0, 0], [0, 1], 'abc', undefined]) {
    assert.throws(() => harried.drag(point as never), Error);
    assert.throws(() => harried.grab(point as never), Error);
  }
  for (const monster of [harried, spared]) monster.step(0.5);
  assert.deepEqual(harried.mesh(), spared.mesh());
  for (const monster of [harried, spared]) monster.delete();
});
