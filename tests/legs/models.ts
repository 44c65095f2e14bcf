// Leg models for tests: Blender's, which models/make.py made, and three.js's, which are made here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as three from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';

export const blenderPath = (name: string) => join(import.meta.dirname, 'models', `${name}.glb`);
export const blenderModel = (name: string) => readFileSync(blenderPath(name));

// The one thing that the exporter needs of a browser.
class BlobReader {
  result: ArrayBuffer | undefined;
  onloadend = () => {};
  async readAsArrayBuffer(blob: Blob) {
    this.result = await blob.arrayBuffer();
    this.onloadend();
  }
}
Object.assign(globalThis, { FileReader: BlobReader });

export async function exported(object: three.Object3D): Promise<Buffer> {
  const glb = await new GLTFExporter().parseAsync(object, { binary: true });
  return Buffer.from(glb as ArrayBuffer);
}

export function bare(geometry: three.BufferGeometry, color = 0xffffff): three.Mesh {
  geometry.deleteAttribute('normal').deleteAttribute('uv');
  return new three.Mesh(geometry, new three.MeshStandardMaterial({ color }));
}

/** Hangs from the origin, each part from the last, with its toes towards +Z. */
export function puppetLeg(fineness = 1): three.Object3D {
  const tube = (top: number, bottom: number) =>
    new three.CylinderGeometry(top, bottom, 1, 12 * fineness, fineness).translate(0, -0.5, 0);
  const thigh = bare(tube(0.26, 0.17), 0x8a5a2b);
  const knee = bare(new three.SphereGeometry(0.2, 12 * fineness, 8 * fineness), 0xe0c080);
  const shin = bare(tube(0.17, 0.1).toNonIndexed(), 0x8a5a2b);
  const foot = bare(new three.BoxGeometry(), 0xc02020);
  knee.position.y = -1;
  foot.position.set(0, -1.05, 0.17);
  foot.scale.set(-0.3, 0.2, 0.65);
  return thigh.add(knee.add(shin.add(foot)));
}

// biome-ignore lint/suspicious/noExplicitAny: tests put wrong things in it
type Gltf = any;

const jsonStart = 20;
export const binaryOf = (glb: Buffer) => glb.subarray(jsonStart + glb.readUInt32LE(12) + 8);

/** The same file with its JSON changed. */
export function edited(glb: Buffer, edit: (gltf: Gltf) => void): Buffer {
  const jsonEnd = jsonStart + glb.readUInt32LE(12);
  const gltf = JSON.parse(glb.toString('utf8', jsonStart, jsonEnd));
  edit(gltf);
  const text = JSON.stringify(gltf);
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const file = Buffer.concat([glb.subarray(0, jsonStart), json, glb.subarray(jsonEnd)]);
  file.writeUInt32LE(file.length, 8);
  file.writeUInt32LE(json.length, 12);
  return file;
}

/** Reads the stored form as docs/leg-models.md sets it out. Its longest side is 1. */
export function trianglesOf(stored: Uint8Array): three.Triangle[] {
  const bytes = Buffer.from(stored);
  const indices = 10 + 16 * bytes.readUInt16LE(4);
  const corner = (index: number) => {
    const at = 10 + 16 * bytes.readUInt16LE(indices + 2 * index);
    const steps = [0, 2, 4].map((offset) => bytes.readUInt16LE(at + offset));
    return new three.Vector3(...steps).divideScalar(65535);
  };
  return Array.from(
    { length: bytes.readUInt16LE(6) },
    (_, index) =>
      new three.Triangle(corner(3 * index), corner(3 * index + 1), corner(3 * index + 2)),
  );
}
