// For parity_check.cpp: pokes $HATCHERY_LINK as it does, and writes the bytes of the posed positions.
import { loadShipped } from '../shipped.ts';

const creature = (await loadShipped()).hatch(process.env.HATCHERY_LINK ?? '', { detail: 'card' });
for (let turn = 0; turn < 10; turn++) {
  const { positions } = creature.mesh();
  const vertex = (turn * 997) % (positions.length / 3);
  const point = positions.subarray(3 * vertex, 3 * vertex + 3);
  const move = turn === 4 ? [2, 3, 0] : [-0.25, -0.125, 0.25];
  creature.grab(point);
  creature.drag(point.map((value, axis) => value + (move[axis] ?? 0)));
  creature.step(0.25);
  creature.release();
  if (turn === 7) creature.walkTo(-3, 2);
  creature.step(0.75);
}
process.stdout.write(new Uint8Array(creature.mesh().positions.buffer));
