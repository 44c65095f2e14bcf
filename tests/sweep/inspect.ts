// For parity_check.cpp: prints what the WebAssembly build's `inspect` gives for $HATCHERY_LINK.
import { loadShipped } from '../shipped.ts';

const creature = (await loadShipped()).hatch(process.env.HATCHERY_LINK ?? '');
process.stdout.write(JSON.stringify(creature.inspect(), null, 2));
