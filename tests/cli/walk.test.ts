import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Moment, walkAhead } from '../../scripts/walk.ts';
import { assertRefused, hatch } from './hatch.ts';

const link = 'kind=monster&seed=gristle&body.size=0.8&legs.count=4';

function meanLead(track: Moment[], from: number, to: number): number {
  const part = track.filter(({ body }) => body > from && body < to);
  return part.reduce((sum, { body, legs }) => sum + legs - body, 0) / part.length;
}

test('walk prints sixty rows a second, from the origin to the goal', () => {
  const { status, stdout } = hatch(['walk', link, '--to', '-3,4']);
  const [heading, ...rows] = stdout.trimEnd().split('\n');
  assert.equal(status, 0);
  assert.equal(heading, 'time,body_x,body_y,body_z,legs_x,legs_z,feet_down');
  assert.equal(rows.length, 20 * 60);
  const at = (row: number) => (rows[row] ?? '').split(',').map(Number);
  const missOf = ([, x = 9, , z = 9]: number[], goalX: number, goalZ: number) =>
    Math.hypot(x - goalX, z - goalZ);
  assert.ok(missOf(at(0), 0, 0) < 0.1);
  assert.ok(missOf(at(1199), -3, 4) < 0.05);
  assert.deepEqual([at(60)[0], at(1199)[6]], [1, 4]);
});

test('the legs lead under the legs drive, and trail under the body drive', () => {
  assert.ok(meanLead(walkAhead(link, 'legs', 8), 1, 4) > 0.03);
  assert.ok(meanLead(walkAhead(link, 'body', 8), 1, 4) < -0.03);
});

test('the acceleration drive steps back, brakes with its legs ahead, overshoots and settles', () => {
  const track = walkAhead(link, 'acceleration', 14);
  const start = track[0]?.body ?? 0;
  assert.ok(track.some(({ body, legs }) => body < start + 0.02 && legs < start - 0.03));
  const arrival = track.findIndex(({ body }) => body > 5);
  assert.ok(meanLead(track.slice(0, arrival), 4.6, 5) > 0.03);
  assert.ok(track.some(({ body }) => body > 5.04));
  assert.ok(track.slice(-60).every(({ body }) => Math.abs(body - 5) < 0.03));
});

test('walk refuses a bad goal, drive or time by name', () => {
  assertRefused(['walk', link], /--to/);
  for (const goal of ['5', '1,2,3', 'a,b', '1,2x', '']) {
    assertRefused(['walk', link, '--to', goal], /--to/);
  }
  for (const goal of ['nan,0', '1e99,0', '0,901']) {
    assertRefused(['walk', link, '--to', goal], /within 900 m/);
  }
  assertRefused(['walk', link, '--to', '1,1', '--drive', 'wings'], /--drive/);
  assertRefused(['walk', link, '--to', '1,1', '--seconds', '601'], /--seconds.*600/);
});
