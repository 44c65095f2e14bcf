// Drops a soft body in Jolt's SIMD build, on one thread.
// Usage: node jolt.ts BODY.json
import initJolt from 'jolt-physics/wasm-compat-multithread';
import type { SoftBody } from '../../web/library/api.ts';
import { type Engine, entry, timeDrop } from '../physics/drop.ts';

const Jolt = await initJolt();
const origin = new Jolt.RVec3(0, 0, 0);
const upright = Jolt.Quat.prototype.sIdentity();

function worldWithGround() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(0, 1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [0, 1]) {
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  }
  const settings = new Jolt.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    2,
    pairs,
    2,
  );
  const world = new Jolt.JoltInterface(settings);
  const ground = new Jolt.PlaneShape(new Jolt.Plane(new Jolt.Vec3(0, 1, 0), 0));
  world
    .GetPhysicsSystem()
    .GetBodyInterface()
    .CreateAndAddBody(
      new Jolt.BodyCreationSettings(ground, origin, upright, Jolt.EMotionType_Static, 0),
      Jolt.EActivation_DontActivate,
    );
  return world;
}

function settingsFor(body: SoftBody) {
  const shared = new Jolt.SoftBodySharedSettings();
  const vertex = new Jolt.SoftBodySharedSettingsVertex();
  for (const [i, inverseMass] of body.inverseMasses.entries()) {
    vertex.mPosition = new Jolt.Float3(
      ...(entry(body.positions, 3, i) as [number, number, number]),
    );
    vertex.mInvMass = inverseMass;
    shared.mVertices.push_back(vertex);
  }
  for (const [i, compliance] of body.springCompliances.entries()) {
    const ends = entry(body.springs, 2, i) as [number, number];
    shared.mEdgeConstraints.push_back(new Jolt.SoftBodySharedSettingsEdge(...ends, compliance));
  }
  for (const [i, compliance] of body.volumeCompliances.entries()) {
    const corners = entry(body.tetrahedra, 4, i) as [number, number, number, number];
    shared.mVolumeConstraints.push_back(
      new Jolt.SoftBodySharedSettingsVolume(...corners, compliance),
    );
  }
  shared.CalculateEdgeLengths();
  shared.CalculateVolumeConstraintVolumes();
  shared.Optimize();
  const creation = new Jolt.SoftBodyCreationSettings(shared, origin, upright, 1);
  creation.mNumIterations = body.substeps;
  creation.mAllowSleeping = false;
  creation.mUpdatePosition = false;
  return creation;
}

await timeDrop(async (body): Promise<Engine> => {
  const world = worldWithGround();
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const soft = bodies.CreateSoftBody(settingsFor(body));
  bodies.AddBody(soft.GetID(), Jolt.EActivation_Activate);
  const motion = Jolt.castObject(soft.GetMotionProperties(), Jolt.SoftBodyMotionProperties);
  return {
    step: (seconds) => world.Step(seconds, 1),
    positions: () =>
      body.inverseMasses.flatMap((_, i) => {
        const position = motion.GetVertex(i).mPosition;
        return [position.GetX(), position.GetY(), position.GetZ()];
      }),
  };
});
// Jolt's idle worker threads would keep the process alive.
process.exit(0);
