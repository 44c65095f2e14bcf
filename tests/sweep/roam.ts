// For temperament_check.cpp: prints a hash of $HATCHERY_LINK's skin after a trip and a hunt.
import { loadShipped } from '../shipped.ts';

const creature = (await loadShipped()).hatch(process.env.HATCHERY_LINK ?? '', { detail: 'card' });
creature.walkTo(4, -3);
creature.step(4);
creature.dropLure(1, 2);
creature.step(8);
const bits = new Uint32Array(creature.mesh().positions.buffer);
process.stdout.write(String(bits.reduce((hash, word) => (Math.imul(hash, 31) + word) >>> 0, 0)));
