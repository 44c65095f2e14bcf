// Units are metres, seconds and degrees; +Y is up, and creatures face +Z.

export interface Hatchery {
  /**
   * Builds a creature, or throws an Error that names the cause.
   * @param link A link or query string if it has a `seed=` key, and otherwise a dragon's seed.
   */
  hatch(link: string, options?: HatchOptions): Creature;
  /** The links of a litter that takes after both. Each parent is a link or a dragon's seed. */
  breed(mother: string, father: string, options?: LitterOptions): string[];
  /** The links of relatives, as the gallery's "More like this" finds them. */
  vary(link: string, options?: VaryOptions): string[];
  /** Reads a GLB of one leg, for the option `legModel`, or rejects with the cause. */
  readLegModel(glb: Uint8Array | ArrayBuffer | Blob): Promise<LegModel>;
  /** Runs the creatures' solver on any body, under gravity and on the ground y = 0. */
  simulate(softBody: SoftBodyInput): SimulatedBody;
  /** A recoloured PNG, with the same bytes as `hatch recolor` writes. */
  recolor(png: Png, options: RecolorOptions): Uint8Array<ArrayBuffer>;
  /** Several that share one mapping, such as the frames of an animation. */
  recolor(pngs: readonly Png[], options: RecolorOptions): Uint8Array<ArrayBuffer>[];
  /** As `hatch recolor --palette` prints it. */
  palette(pngs: Png | readonly Png[]): Palette;
  /** The size of this instance's WebAssembly memory, which never shrinks. */
  memoryBytes(): number;
}

/** Sets mesh density and texture size, never shape, skeleton, name or traits. */
export type Detail = 'card' | 'screen' | 'print';

export interface HatchOptions {
  /** `screen` unless told. */
  detail?: Detail;
  /** Told as each step of the build starts, with its name, and as it ends, with ''. Steps nest. */
  onStep?: (step: string) => void;
  /** A monster's legs. A link that has `legs.model` needs the model with that hash. */
  legModel?: LegModel;
}

/** Plain data, which may be kept or sent to a Worker. */
export interface LegModel {
  /** What a link gives as `legs.model`. */
  hash: string;
  /** The model, simplified. */
  stored: Uint8Array;
}

export interface LitterOptions {
  /** 1 to 1,000; 12 unless told. */
  count?: number;
  /** Any text. The same one gives the same litter. */
  seed?: string;
}

export interface VaryOptions extends LitterOptions {
  /** From 0, twins, to 1, distant cousins; 0.4 unless told. */
  strength?: number;
  /** Gene groups that stay as they are, such as `head` and `colour`. */
  keep?: readonly string[];
}

export interface Creature {
  /** As `hatch genes` prints it. */
  genes(): Genes;
  /** As `hatch inspect` prints it: at rest and at `screen` detail. */
  inspect(): Inspection;
  /** Advances all the time given, in fixed steps of 1/60 s. */
  step(seconds: number): void;
  /** Takes hold of the nearest flesh, from the next step on. */
  grab(point: Point): void;
  /** Pulls what is held towards a point. */
  drag(target: Point): void;
  /** Lets go, which throws flesh that is moving. */
  release(): void;
  /** Sends it to that place on the ground, on foot or on the wing, where it comes to rest. */
  walkTo(x: number, z: number): void;
  /** Drops a lure over that place, which it hunts or shuns as its traits say. */
  dropLure(x: number, z: number): void;
  /** A copy of the soft body at rest. */
  softBody(): SoftBody;
  /** A copy of the skin as it is posed now, in world space. */
  mesh(): Mesh;
  /** A rigged, animated model, with the same bytes as `hatch glb` writes. */
  glb(options?: GlbOptions): Promise<Uint8Array<ArrayBuffer>>;
  /** A figure to print, in the pose that it hatched in, with the same bytes as `hatch stl` writes. */
  stl(options?: StlOptions): Promise<Uint8Array<ArrayBuffer>>;
  /** Frees the creature. Any other call then throws. */
  delete(): void;
}

export interface GlbOptions {
  /** `screen` unless told, whatever the creature was hatched at. */
  detail?: Detail;
  /** Simplifies to at most this many, from 2,000 to 1,000,000. */
  triangles?: number;
  /** Clips carry it forward, instead of playing on the spot. */
  rootMotion?: boolean;
}

export interface StlOptions {
  /** The creature's longest side, from 30 to 400 mm. Unless told, 110 to 170. */
  size?: number;
}

/** x, y and z. */
export type Point = ArrayLike<number>;

export interface Genes {
  link: string;
  kind: string;
  seed: string;
  name: string;
  description: string;
  traits: Record<string, string>;
  genes: Record<string, number | string>;
}

export interface Inspection {
  triangles: number;
  joints: number;
  particles: number;
  hash: string;
}

export interface Mesh {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three for each triangle, anticlockwise from outside. */
  indices: Uint32Array;
}

/** Flat lists. Rest lengths and volumes are those of `positions`. */
export interface SoftBody<List = number[]> {
  /** x, y, z for each particle. */
  positions: List;
  /** 1/kg for each particle; 0 pins it. */
  inverseMasses: List;
  /** Two particles for each spring. */
  springs: List;
  /** m/N for each spring. */
  springCompliances: List;
  /** Four particles for each tetrahedron. */
  tetrahedra: List;
  /** One for each tetrahedron; 0 keeps its volume. */
  volumeCompliances: List;
  /** Solver passes in each 1/60 s. */
  substeps: number;
}

export type SoftBodyInput = Omit<SoftBody<ArrayLike<number>>, 'substeps'> & { substeps?: number };

export interface SimulatedBody {
  /** Advances all the time given, in fixed steps of 1/60 s. */
  step(seconds: number): void;
  /** A copy: x, y, z for each particle. */
  positions(): Float32Array;
  /** Puts the particles there, at rest. */
  setPositions(xyz: ArrayLike<number>): void;
  /** Frees the body. Any other call then throws. */
  delete(): void;
}

/** The bytes of a PNG file. */
export type Png = Uint8Array | ArrayBuffer;

export type RecolorMode = 'perceptual' | 'replace' | 'rotate' | 'random';

/** Give `hue` or `seed`. Colours are '#rrggbb'. */
export interface RecolorOptions {
  /** Degrees: the turn, or for `replace` the hue itself. */
  hue?: number;
  /** Any text. `moss-1`, `moss-2` and so on are spread round the hue circle. */
  seed?: string;
  /** `perceptual` unless told. */
  mode?: RecolorMode;
  /** Degrees to turn the seed's hues further. */
  shift?: number;
  /** Colours that stay. */
  lock?: string | string[];
  /** Colours whose whole ramps stay. */
  lockRamp?: string | string[];
  /** Gives greys a hue too. */
  tint?: boolean;
  /** Enlarges each pixel this many times a side: 1 to 16. */
  scale?: number;
  /** Never writes an RGB or RGBA picture as a smaller, indexed file. */
  keepType?: boolean;
}

export interface Palette {
  /** How many colours show. */
  colours: number;
  /** False past 32,768 colours, when near ones are counted together. */
  exact: boolean;
  /** Then only `tint` changes anything that can be seen. */
  allGrey: boolean;
  /** From the one that shows most, with the greys last. */
  ramps: Ramp[];
}

export interface Ramp {
  /** OKLCH degrees; null for the greys. */
  hue: number | null;
  pixels: number;
  /** From dark to light. */
  swatches: { colour: string; pixels: number }[];
}
