import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import * as three from 'three';
import { assertRefused, json } from '../cli/hatch.ts';
import { scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';
import { bare, binaryOf, blenderModel, edited, exported } from './models.ts';

const hatchery = await loadShipped();
const monster = 'kind=monster&seed=egg1';
const robot = blenderModel('robot');

/** Five hundred uses of a mesh of a thousand triangles, and one more of `extra`. */
function crowd(extra?: three.Mesh): Promise<Buffer> {
  const strip = bare(new three.PlaneGeometry(1, 1, 20, 25));
  const copies = Array.from({ length: 500 }, (_, row) => strip.clone().translateY(row));
  return exported(new three.Group().add(...copies, extra ?? new three.Group()));
}

const oneTriangle = (...corners: number[]) =>
  bare(
    new three.BufferGeometry().setAttribute(
      'position',
      new three.Float32BufferAttribute(corners, 3),
    ),
  );

const refusals: [string, Buffer, RegExp][] = [
  ['an empty file', Buffer.alloc(0), /is empty/],
  ['an empty scene', await exported(new three.Scene()), /has no triangles/],
  ['a line for a triangle', await exported(oneTriangle(0, 0, 0, 1, 0, 0, 2, 0, 0)), /no triangles/],
  ...[3, 15, 200, robot.length - 1].map((size): [string, Buffer, RegExp] => [
    `its first ${size} bytes`,
    robot.subarray(0, size),
    /is a truncated GLB/,
  ]),
  ['another kind of file', Buffer.from('solid leg\nendsolid\n'), /is not a GLB/],
  ['a .gltf', Buffer.from('{"asset":{"version":"2.0"}}'), /\.gltf text file/],
  [
    'Draco',
    edited(robot, (gltf) => {
      const extension = 'KHR_draco_mesh_compression';
      gltf.extensionsUsed = gltf.extensionsRequired = [extension];
      for (const accessor of gltf.accessors) accessor.bufferView = undefined;
      for (const { primitives } of gltf.meshes) {
        primitives[0].extensions = { [extension]: { bufferView: 0, attributes: { POSITION: 0 } } };
      }
    }),
    /is Draco-compressed/,
  ],
  ['too many bytes', Buffer.concat([robot], 2 ** 26 + 1), /over the limit of 64 MB/],
  [
    'too many triangles',
    await crowd(oneTriangle(0, 0, 0, 1, 0, 0, 0, 1, 0)),
    /limit of 500,000 triangles/,
  ],
  [
    'an offset that would wrap round',
    edited(robot, (gltf) => {
      gltf.accessors[0].byteOffset = 2 ** 32 - 8;
    }),
    /runs past the end/,
  ],
  [
    'too few vertices',
    edited(robot, (gltf) => {
      gltf.accessors[0].count = 2;
    }),
    /vertex that is not there/,
  ],
  [
    'an infinite scale',
    edited(robot, (gltf) => {
      gltf.nodes.at(-1).scale = [1e99, 1, 1];
    }),
    /not a finite/,
  ],
  [
    'a node that is its own child',
    edited(robot, (gltf) => {
      gltf.nodes = [{ mesh: 0, children: [0] }];
      gltf.scenes = gltf.scene = undefined;
    }),
    /has no triangles/,
  ],
];

for (const [name, glb, cause] of refusals) {
  test(`${name} is refused with the cause`, async (t) => {
    const folder = scratchFolder(t);
    writeFileSync(join(folder, 'leg.glb'), glb);
    assertRefused(
      ['genes', monster, '--leg-model', 'leg.glb'],
      new RegExp(`leg.glb .*${cause.source}`),
      folder,
    );
    await assert.rejects(hatchery.readLegModel(glb), cause);
  });
}

test('a model at the limit of triangles loads', async () => {
  assert.match((await hatchery.readLegModel(await crowd())).hash, /^[0-9a-f]{16}$/);
});

test('a model never has another file or address read', async (t) => {
  const stocking = blenderModel('stocking');
  const picture = binaryOf(stocking).subarray(binaryOf(stocking).indexOf('ffd8ffe0', 0, 'hex'));
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  t.after(() => server.close());
  await once(server, 'listening');
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'data.bin'), binaryOf(robot));
  writeFileSync(join(folder, 'data.jpg'), picture);
  const untextured = await hatchery.readLegModel(
    edited(stocking, (gltf) => {
      gltf.images = [{}];
    }),
  );

  const file = join(folder, 'leg.glb');
  for (const place of [
    '',
    `${folder}/`,
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  ]) {
    const split = edited(robot, (gltf) => {
      gltf.buffers[0].uri = `${place}data.bin`;
    });
    writeFileSync(file, split);
    assertRefused(['genes', monster, '--leg-model', file], /data in another file/, folder);
    await assert.rejects(hatchery.readLegModel(split), /data in another file/);

    const linked = edited(stocking, (gltf) => {
      gltf.images = [{ uri: `${place}data.jpg` }];
    });
    writeFileSync(file, linked);
    assert.equal(json('genes', monster, '--leg-model', file).genes['legs.model'], untextured.hash);
    assert.deepEqual(await hatchery.readLegModel(linked), untextured);
  }
  assert.equal(requests, 0);
});
