import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { PNG } from 'pngjs';
import { type AnimationClip, Bone, Box3, type Object3D, Quaternion, Vector3 } from 'three';
import { assertRefused, hatch, json } from '../cli/hatch.ts';
import { repository, scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';
import { farthestMove, loadGlb, meshesOf, play, skinOf, trianglesOf } from './engine.ts';
import { playbackFaults, validatorFaults } from './faults.ts';

const dragon = 'seed=smaug&wings.style=leathery';
const monster = 'kind=monster&seed=gristle&legs.count=4';
const hatchery = await loadShipped();

function write(context: TestContext, ...args: string[]): string {
  const path = join(scratchFolder(context), 'out.glb');
  const { status, stdout, stderr } = hatch(['glb', ...args, '-o', path]);
  assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: '', stderr: '' });
  return path;
}

const made = new Map<string, Buffer>();

function glb(context: TestContext, link: string, ...options: string[]): Buffer {
  const key = [link, ...options].join(' ');
  const bytes = made.get(key) ?? readFileSync(write(context, link, '--detail', 'card', ...options));
  made.set(key, bytes);
  return bytes;
}

/** The file's JSON, and the bytes of any of its views. */
function opened(bytes: Buffer) {
  const end = 20 + bytes.readUInt32LE(12);
  const file = JSON.parse(bytes.toString('utf8', 20, end));
  const view = (index: number) => {
    const { byteOffset, byteLength } = file.bufferViews[index];
    return bytes.subarray(end + 8 + byteOffset).subarray(0, byteLength);
  };
  const floats = (accessor: number) =>
    new Float32Array(new Uint8Array(view(file.accessors[accessor].bufferView)).buffer);
  return { file, view, floats };
}

/** The most that any joint of such a name turns, within its parent, in degrees. */
function swingOf(scene: Object3D, clip: AnimationClip | undefined, name: RegExp): number {
  const bones = scene.getObjectsByProperty('isBone', true).filter((bone) => name.test(bone.name));
  const turns = play(scene, clip as AnimationClip, 120, () =>
    bones.map((bone) => bone.quaternion.clone()),
  );
  const swings = turns.flatMap((now) =>
    now.map((turn, index) => turn.angleTo(turns[0]?.[index] ?? new Quaternion())),
  );
  return (Math.max(0, ...swings) * 180) / Math.PI;
}

for (const link of [dragon, monster]) {
  test(`${link}: the validator finds nothing, and three.js plays every loop`, async (context) => {
    assert.deepEqual(await validatorFaults(glb(context, link)), []);
    assert.deepEqual(await playbackFaults(glb(context, link)), []);
  });

  test(`${link}: with no clip playing, it stands as it hatched`, async (context) => {
    const { scene } = await loadGlb(glb(context, link));
    const creature = hatchery.hatch(link, { detail: 'card' });
    const live = new Box3().setFromArray(creature.mesh().positions);
    assert.equal(trianglesOf(scene), creature.mesh().indices.length / 3);
    creature.delete();
    const found = new Box3().setFromPoints(skinOf(scene));
    assert.ok(farthestMove([live.min, live.max], [found.min, found.max]) < 1e-3);
  });

  test(`${link}: weights sum to 1, bounds are the stored floats, and there is one bare root`, (context) => {
    const { file, floats } = opened(glb(context, link));
    for (const { attributes } of file.meshes[0].primitives) {
      const weights = floats(attributes.WEIGHTS_0);
      for (let at = 0; at < weights.length; at += 4) {
        assert.equal(
          weights.subarray(at, at + 4).reduce((sum, weight) => sum + weight),
          1,
        );
      }
      for (const axis of [0, 1, 2]) {
        const values = floats(attributes.POSITION)
          .filter((_, index) => index % 3 === axis)
          .sort();
        const { min, max } = file.accessors[attributes.POSITION];
        assert.ok(min[axis] === values[0] && max[axis] === values.at(-1));
      }
    }
    const children = new Set(file.nodes.flatMap((node: { children?: number[] }) => node.children));
    const roots = file.skins[0].joints.filter((joint: number) => !children.has(joint));
    assert.deepEqual(roots, [file.skins[0].skeleton]);
    for (const node of file.scenes[0].nodes) {
      for (const key of ['matrix', 'translation', 'rotation', 'scale'])
        assert.ok(!(key in file.nodes[node]));
    }
  });

  test(`${link}: lids blink and jaws bite, as joints with names of their own`, async (context) => {
    const { scene, animations } = await loadGlb(glb(context, link));
    const names = opened(glb(context, link)).file.nodes.map((node: { name: string }) => node.name);
    assert.equal(new Set(names).size, names.length);
    assert.ok(scene.getObjectByName('root') instanceof Bone);
    assert.ok(swingOf(scene, animations[0], /lid/i) > 10);
    assert.ok(swingOf(scene, animations[2], /jaw/) > 8);
  });

  test(`${link}: root motion is only the root going ahead, at its own speed`, async (context) => {
    const [still, moving] = await Promise.all(
      [glb(context, link), glb(context, link, '--root-motion')].map(loadGlb),
    );
    const [clip, stillClip] = [moving?.animations[1], still?.animations[1]];
    assert.ok(still && moving && clip && stillClip);
    const root = moving.scene.getObjectByName('root')?.position ?? new Vector3();
    const path = play(moving.scene, clip, 4, () => root.clone());
    const speed = (path[4]?.z ?? 0) / clip.duration;
    assert.ok(
      Math.abs(speed / Number.parseFloat(json('genes', link).traits.speed) - 1) < 0.25,
      `${speed}`,
    );
    const carried = play(moving.scene, clip, 4, () =>
      skinOf(moving.scene, 97).map((point) => point.sub(root)),
    );
    const inPlace = play(still.scene, stillClip, 4, () => skinOf(still.scene, 97));
    assert.ok(farthestMove(carried.flat(), inPlace.flat()) < 1e-4);
  });

  test(`${link}: a triangle budget is met, nearly in full, and keeps the shape`, async (context) => {
    const bytes = readFileSync(write(context, link, '--triangles', '5000'));
    assert.deepEqual(await validatorFaults(bytes), []);
    const { scene } = await loadGlb(bytes);
    assert.ok(trianglesOf(scene) <= 5000 && trianglesOf(scene) > 4500, `${trianglesOf(scene)}`);
    const full = new Box3().setFromPoints(skinOf((await loadGlb(glb(context, link))).scene));
    const low = new Box3().setFromPoints(skinOf(scene));
    assert.ok(
      farthestMove([full.min, full.max], [low.min, low.max]) < 0.05 * full.min.distanceTo(full.max),
    );
  });

  test(`${link}: the library writes the same bytes as the command`, async (context) => {
    const creature = hatchery.hatch(link, { detail: 'card' });
    assert.ok(glb(context, link).equals(await creature.glb({ detail: 'card' })));
    creature.delete();
  });
}

test('colour variants share no material name, which Godot would mix up', (context) => {
  const [own, other] = [dragon, `${dragon}&colour.variant=2`].map((link) =>
    opened(glb(context, link)).file.materials.map((material: { name: string }) => material.name),
  );
  assert.equal(new Set([...own, ...other]).size, 2 * own.length);
});

test('wing fingers are joints that fold in flight', async (context) => {
  const { scene, animations } = await loadGlb(glb(context, dragon));
  assert.equal(animations[1]?.name, 'fly');
  assert.ok(swingOf(scene, animations[1], /wingFinger/) > 5);
});

test('every material has colour, normal and roughness maps that another decoder reads', async (context) => {
  const { file, view } = opened(glb(context, dragon));
  const imageOf = ({ index }: { index: number }) =>
    PNG.sync.read(view(file.images[file.textures[index].source].bufferView));
  for (const { pbrMetallicRoughness: pbr, normalTexture } of file.materials) {
    const { width, data } = imageOf(normalTexture);
    assert.equal(imageOf(pbr.baseColorTexture).width, width);
    assert.equal(imageOf(pbr.metallicRoughnessTexture).width, width);
    for (let at = 0; at < data.length; at += 4) {
      const normal = new Vector3().fromArray(data, at).divideScalar(127.5).subScalar(1);
      assert.ok(Math.abs(normal.length() - 1) < 0.02 && normal.z > 0);
    }
  }
  const { scene } = await loadGlb(glb(context, dragon));
  assert.ok(meshesOf(scene).some((mesh) => 'side' in mesh.material && mesh.material.side !== 0));
});

test('a GLB reopens as its creature, with its edits and its own leg model', async (context) => {
  const link = 'kind=monster&seed=%E7%AB%9C "a\\b"&legs.count=2';
  const legs = ['--leg-model', join(repository, 'tests/legs/models/robot.glb')];
  const path = write(context, link, '--detail', 'card', ...legs);
  assert.deepEqual(await validatorFaults(readFileSync(path)), []);
  assert.deepEqual(json('genes', path), json('genes', link, ...legs));
  assert.deepEqual(json('inspect', path), json('inspect', link, ...legs));

  const legModel = await hatchery.readLegModel(readFileSync(legs[1] as string));
  const creature = hatchery.hatch(link, { detail: 'card', legModel });
  assert.ok(readFileSync(path).equals(await creature.glb({ detail: 'card' })));
  creature.delete();
});

test('a budget past the limits is refused, and nothing is written', async (context) => {
  const path = join(scratchFolder(context), 'out.glb');
  for (const triangles of ['1999', '1000001', '2500.5', 'many']) {
    assertRefused(['glb', 'smaug', '--triangles', triangles, '-o', path], /--triangles/);
  }
  assert.ok(!existsSync(path));
  const creature = hatchery.hatch('smaug', { detail: 'card' });
  await assert.rejects(creature.glb({ triangles: 10 }), /2000 to 1000000, not 10/);
  await assert.rejects(creature.glb({ triangles: Number.NaN }), /whole number/);
  await assert.rejects(creature.glb({ rootMotion: 'yes' as never }), /true or false/);
  creature.delete();
});
