// What is wrong with a GLB, by the Khronos validator and three.js.
import { validateBytes } from 'gltf-validator';
import { type AnimationClip, Box3, type Object3D, Vector3 } from 'three';
import { farthestMove, loadGlb, meshesOf, play, skinOf } from './engine.ts';

const framesPerSecond = 30;
const verticesFollowed = 250;

export async function validatorFaults(bytes: Uint8Array): Promise<string[]> {
  const { issues } = await validateBytes(bytes);
  const isErrorOrWarning = ({ severity }: { severity: number }) => severity <= 1;
  return issues.messages
    .filter(isErrorOrWarning)
    .map(({ code, pointer, message }) => `${code} at ${pointer}: ${message}`);
}

function loopFaults(scene: Object3D, clip: AnimationClip, stride: number): string[] {
  const standing = new Box3().setFromPoints(skinOf(scene, stride));
  const size = standing.getSize(new Vector3()).length();
  const count = Math.max(Math.round(clip.duration * framesPerSecond), 12);
  const frames = play(scene, clip, count, () => skinOf(scene, stride));
  const [first = [], end = [], last = []] = [frames[0], frames.pop(), frames.at(-1)];
  const largest = Math.max(
    ...frames.slice(1).map((frame, index) => farthestMove(frames[index] ?? [], frame)),
  );
  const seam = farthestMove(last, first);
  const reach = Math.max(...frames.map((frame) => farthestMove(first, frame)));
  const lowest = Math.min(...frames.map((frame) => Math.min(...frame.map((point) => point.y))));
  const strayed = standing.distanceToPoint(
    new Box3().setFromPoints(first).getCenter(new Vector3()).setY(standing.min.y),
  );
  const faults: [boolean, string][] = [
    [farthestMove(end, first) < 1e-4 * size, 'does not end as it starts'],
    [seam <= largest, `has a seam of ${seam} m, and no other change over ${largest} m`],
    [reach > 0.004 * size, 'hardly moves'],
    [largest < 0.35 * size, `jumps by ${largest} m`],
    [lowest > Math.min(standing.min.y, 0) - 0.06 * size, `sinks to ${lowest} m`],
    [strayed < 0.1 * size, `starts ${strayed} m away`],
  ];
  return faults.filter(([holds]) => !holds).map(([, fault]) => `${clip.name} ${fault}`);
}

/** For a file without root motion. */
export async function playbackFaults(bytes: Uint8Array): Promise<string[]> {
  const { scene, animations } = await loadGlb(bytes);
  const names = animations.map((clip) => clip.name).join();
  if (!/^idle,(walk|fly),attack,flinch$/.test(names)) return [`has the clips ${names}`];
  const vertices = meshesOf(scene).reduce(
    (sum, mesh) => sum + mesh.geometry.getAttribute('position').count,
    0,
  );
  return animations.flatMap((clip) =>
    loopFaults(scene, clip, Math.ceil(vertices / verticesFollowed)),
  );
}
