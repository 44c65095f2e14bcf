import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { LegModel } from '../../web/hatchery.ts';
import { assertRefused, draw, hatch, json } from '../cli/hatch.ts';
import { scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';
import {
  bare,
  binaryOf,
  blenderModel,
  blenderPath,
  edited,
  exported,
  puppetLeg,
  trianglesOf,
} from './models.ts';

const hatchery = await loadShipped();
const monster = 'kind=monster&seed=egg1&legs.count=4';
const models = {
  robot: blenderModel('robot'),
  bird: blenderModel('bird'),
  stocking: blenderModel('stocking'),
  puppet: await exported(puppetLeg()),
  'dense puppet': await exported(puppetLeg(16)),
};

const volumeOf = (triangles: three.Triangle[]) =>
  triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);

/** Where three.js draws each vertex, scaled as the stored form is. */
async function pointsOf(glb: Buffer): Promise<three.Vector3[]> {
  const plain = edited(glb, (gltf) => gltf.materials?.fill({})); // Node cannot load its pictures
  const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(plain).buffer, '');
  scene.updateMatrixWorld();
  const points: three.Vector3[] = [];
  scene.traverse((mesh) => {
    if (!(mesh instanceof three.Mesh)) return;
    for (let index = 0; index < mesh.geometry.attributes.position.count; index++) {
      points.push(mesh.localToWorld(mesh.getVertexPosition(index, new three.Vector3())));
    }
  });
  const box = new three.Box3().setFromPoints(points);
  const side = Math.max(...box.getSize(new three.Vector3()));
  return points.map((point) => point.sub(box.min).divideScalar(side));
}

function skinOf(link: string, legModel: LegModel): Float32Array {
  const creature = hatchery.hatch(link, { legModel, detail: 'card' });
  const { positions } = creature.mesh();
  creature.delete();
  return positions;
}

for (const [name, glb] of Object.entries(models)) {
  test(`${name} has the shape that three.js gives it`, async () => {
    const triangles = trianglesOf((await hatchery.readLegModel(glb)).stored);
    assert.ok(triangles.length <= 4000);
    const points = await pointsOf(glb);
    const nearest = new three.Vector3();
    for (let index = 0; index < points.length; index += Math.ceil(points.length / 150)) {
      const point = points[index] as three.Vector3;
      const gaps = triangles.map((each) =>
        each.closestPointToPoint(point, nearest).distanceTo(point),
      );
      assert.ok(Math.min(...gaps) < (name.startsWith('dense') ? 2e-3 : 3e-5), `vertex ${index}`);
    }
  });

  test(`${name} gives the same monster natively and in WebAssembly, and it walks`, async (t) => {
    const file = join(scratchFolder(t), 'leg.glb');
    writeFileSync(file, glb);
    const legModel = await hatchery.readLegModel(glb);
    const creature = hatchery.hatch(monster, { legModel });
    const { link } = creature.genes();
    assert.ok(link.includes(`&legs.model=${legModel.hash}&`));
    assert.deepEqual(json('inspect', link, '--leg-model', file), creature.inspect());
    creature.delete();

    const walk = hatch(['walk', link, '--leg-model', file, '--to', '2,4', '--seconds', '12']);
    const rows = walk.stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(',').map(Number));
    const [, x = 0, y = 0, z = 0, , , feetDown] = rows.at(-1) ?? [];
    assert.ok(Math.hypot(x - 2, z - 4) < 0.4, `stopped at ${x}, ${z}`);
    assert.ok(y > 0.8 * (rows[0]?.[2] ?? 0));
    assert.equal(feetDown, 4);
    assert.ok(rows.filter((row) => row[6] !== 4).length > 60, 'it took no steps');
  });
}

test('links that name a model go on finding it', async () => {
  const hashes = [models.robot, models.stocking].map((glb) => hatchery.readLegModel(glb));
  assert.deepEqual(
    (await Promise.all(hashes)).map(({ hash }) => hash),
    ['f82c4ded0faaf851', '1f3c47c783040fb5'],
  );
});

test('any units, and any of the six directions, give the same legs', async () => {
  const directions = {
    'plus-x': [1, 0, 0],
    'minus-x': [-1, 0, 0],
    'plus-y': [0, 1, 0],
    'minus-y': [0, -1, 0],
    'plus-z': [0, 0, 1],
    'minus-z': [0, 0, -1],
  };
  const boundsOf = (skin: Float32Array) => new three.Box3().setFromArray(skin);
  const upright = boundsOf(skinOf(monster, await hatchery.readLegModel(models.puppet)));
  let scale = 1e-6;
  for (const [axis, direction] of Object.entries(directions)) {
    const leg = puppetLeg();
    leg.quaternion.setFromUnitVectors(new three.Vector3(0, -1, 0), new three.Vector3(...direction));
    leg.scale.setScalar(scale);
    leg.position.set(500, -20, 7);
    scale *= 200;
    const legModel = await hatchery.readLegModel(await exported(leg));
    const guessed = skinOf(monster, legModel);
    assert.deepEqual(guessed, skinOf(`${monster}&legs.axis=${axis}`, legModel), axis);
    const { min, max } = boundsOf(guessed);
    assert.ok(min.distanceTo(upright.min) + max.distanceTo(upright.max) < 0.02, axis);
  }
});

test('a boot, which is a third foot, stands on its sole', async () => {
  const shaft = bare(new three.CylinderGeometry(0.2, 0.17, 1).translate(0, 0.5, 0));
  const foot = bare(
    new three.CapsuleGeometry(0.18, 0.45).rotateZ(Math.PI / 2).translate(0.22, 0.15, 0),
  );
  const boot = await hatchery.readLegModel(await exported(shaft.add(foot)));
  assert.deepEqual(skinOf(monster, boot), skinOf(`${monster}&legs.axis=minus-y`, boot));
});

test('a mirrored or inside-out part faces outward, and a sheet faces both ways', async () => {
  const read = async (mesh: three.Mesh) =>
    trianglesOf((await hatchery.readLegModel(await exported(mesh))).stored);
  const mirrored = bare(new three.BoxGeometry(1, 2, 1));
  mirrored.scale.x = -1;
  for (const box of [mirrored, bare(new three.BoxGeometry(1, 2, 1).scale(-1, 1, 1))]) {
    assert.ok(Math.abs(volumeOf(await read(box)) - 0.25) < 1e-4);
  }
  assert.equal((await read(bare(new three.PlaneGeometry(1, 3)))).length, 4);
});

test('a mesh with a colour for each triangle is simplified too', async () => {
  const mesh = bare(new three.SphereGeometry(1, 120, 80).toNonIndexed());
  const { count } = mesh.geometry.getAttribute('position');
  const shades = Float32Array.from(
    { length: 3 * count },
    (_, at) => (Math.floor(at / 9) % 97) / 97,
  );
  mesh.geometry.setAttribute('color', new three.BufferAttribute(shades, 3));
  const triangles = trianglesOf((await hatchery.readLegModel(await exported(mesh))).stored);
  assert.ok(triangles.length <= 4000);
  assert.ok(Math.abs(volumeOf(triangles) / (Math.PI / 6) - 1) < 0.03);
});

test('data may be base64 in the JSON', async () => {
  const inline = edited(models.robot, (gltf) => {
    gltf.buffers[0].uri = `data:application/octet-stream;base64,${binaryOf(models.robot).toString('base64')}`;
  });
  assert.deepEqual(await hatchery.readLegModel(inline), await hatchery.readLegModel(models.robot));
});

test('a link without its model asks for the file, and takes no other', async () => {
  const robot = await hatchery.readLegModel(models.robot);
  const bird = await hatchery.readLegModel(models.bird);
  const link = `${monster}&legs.model=${robot.hash}`;
  assertRefused(['genes', link], /needs the leg model \w{16}: give its GLB with --leg-model/);
  assertRefused(['genes', link, '--leg-model', blenderPath('bird')], new RegExp(`is ${bird.hash}`));
  assertRefused(['genes', 'smaug', '--leg-model', blenderPath('bird')], /for monsters.*dragon/);
  assert.throws(() => hatchery.hatch(link), /needs the leg model.*legModel/);
  assert.throws(() => hatchery.hatch(link, { legModel: bird }), /take legs.model out/);
  const cut = { ...robot, stored: robot.stored.subarray(1) };
  assert.throws(() => hatchery.hatch(link, { legModel: cut }), /damaged leg model/);
  assert.throws(() => hatchery.hatch(link, { legModel: models.robot as never }), TypeError);
});

test('pictures and sheets show the model', (t) => {
  const options = ['--framing', 'full', '--size', '48', '--set', 'legs.count=4'];
  for (const command of [
    ['png', monster],
    ['sheet', '--kind', 'monster', '--count', '1'],
  ]) {
    const own = draw(t, ...command, ...options, '--leg-model', blenderPath('robot'));
    assert.ok(!own.data.equals(draw(t, ...command, ...options).data));
  }
});
