// A GLB as three.js loads and plays it.
import {
  type AnimationClip,
  AnimationMixer,
  LoopOnce,
  type Object3D,
  SkinnedMesh,
  Texture,
  Vector3,
} from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export function loadGlb(bytes: Uint8Array): Promise<GLTF> {
  // Node cannot decode images for it.
  const blankTextures = { name: 'blank', loadTexture: async () => new Texture() };
  return new GLTFLoader()
    .register(() => blankTextures)
    .parseAsync(new Uint8Array(bytes).buffer, '');
}

export function meshesOf(scene: Object3D): SkinnedMesh[] {
  const meshes: SkinnedMesh[] = [];
  scene.traverse((object) => {
    if (object instanceof SkinnedMesh) meshes.push(object);
  });
  return meshes;
}

export function trianglesOf(scene: Object3D): number {
  return meshesOf(scene).reduce((sum, mesh) => sum + (mesh.geometry.index?.count ?? 0) / 3, 0);
}

/** Every `stride`th vertex, skinned, in the world. */
export function skinOf(scene: Object3D, stride = 1): Vector3[] {
  scene.updateMatrixWorld(true);
  return meshesOf(scene).flatMap((mesh) => {
    const length = Math.ceil(mesh.geometry.getAttribute('position').count / stride);
    return Array.from({ length }, (_, index) =>
      mesh.getVertexPosition(index * stride, new Vector3()).applyMatrix4(mesh.matrixWorld),
    );
  });
}

/** What `look` gives at each of `frames` + 1 moments, from the clip's start to its very end. */
export function play<Seen>(
  scene: Object3D,
  clip: AnimationClip,
  frames: number,
  look: () => Seen,
): Seen[] {
  const mixer = new AnimationMixer(scene);
  const action = mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
  action.clampWhenFinished = true;
  const seen = Array.from({ length: frames + 1 }, (_, frame) => {
    mixer.update(frame === 0 ? 0 : clip.duration / frames);
    return look();
  });
  mixer.stopAllAction();
  return seen;
}

export function farthestMove(from: Vector3[], to: Vector3[]): number {
  return from.reduce(
    (most, point, index) => Math.max(most, point.distanceTo(to[index] as Vector3)),
    0,
  );
}
