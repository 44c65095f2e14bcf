// Usage: node solver.ts BODY.json
import { loadShipped } from '../../tests/shipped.ts';
import { timeDrop } from './drop.ts';

await timeDrop(async (body) => (await loadShipped()).simulate(body));
