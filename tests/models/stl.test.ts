import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Box3, type BufferAttribute, Triangle, Vector3 } from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { assertRefused, hatch } from '../cli/hatch.ts';
import { scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';

const hatchery = await loadShipped();

function trianglesIn(bytes: Buffer): Triangle[] {
  const geometry = new STLLoader().parse(new Uint8Array(bytes).buffer);
  const corners = geometry.getAttribute('position') as BufferAttribute;
  return Array.from({ length: corners.count / 3 }, (_, index) =>
    new Triangle().setFromAttributeAndIndices(corners, 3 * index, 3 * index + 1, 3 * index + 2),
  );
}

for (const link of ['smaug', 'kind=monster&seed=gristle']) {
  test(`${link}: one sound solid of the size asked for, which stands on a flat base`, async (context) => {
    const path = join(scratchFolder(context), 'out.stl');
    assert.equal(hatch(['stl', link, '--size', '50', '-o', path]).status, 0);
    const report = execFileSync('admesh', [path], { encoding: 'utf8' });
    assert.match(report, /Number of parts +: +1 /);
    assert.equal(
      report.match(/(fixed|removed|added|reversed|Backwards edges|Degenerate facets) +: +0\n/g)
        ?.length,
      7,
    );

    const triangles = trianglesIn(readFileSync(path));
    const box = new Box3().setFromPoints(triangles.map(({ a }) => a));
    const longest = Math.max(...box.getSize(new Vector3()).toArray());
    assert.equal(box.min.z, 0);
    assert.ok(longest > 50 && longest < 75, `${longest}`);

    const centre = new Vector3();
    let volume = 0;
    for (const { a, b, c } of triangles) {
      const share = a.dot(b.clone().cross(c)) / 6;
      centre.addScaledVector(a.clone().add(b).add(c), share / 4);
      volume += share;
    }
    const underside = triangles.filter(({ a, b, c }) => a.z === 0 && b.z === 0 && c.z === 0);
    const plumb = centre.divideScalar(volume).setZ(0);
    assert.ok(underside.reduce((sum, triangle) => sum + triangle.getArea(), 0) > 200);
    assert.ok(underside.some((triangle) => triangle.containsPoint(plumb)));

    const creature = hatchery.hatch(link, { detail: 'card' });
    assert.ok(readFileSync(path).equals(await creature.stl({ size: 50 })));
    creature.delete();
  });
}

test('a size past the limits is refused', async (context) => {
  const path = join(scratchFolder(context), 'out.stl');
  for (const size of ['29', '401', 'nan']) {
    assertRefused(['stl', 'smaug', '--size', size, '-o', path], /30 to 400 mm|--size/);
  }
  const creature = hatchery.hatch('smaug', { detail: 'card' });
  await assert.rejects(creature.stl({ size: Number.NaN }), /30 to 400 mm/);
  await assert.rejects(creature.stl({ size: '50' as never }), /number of millimetres/);
  creature.delete();
});
