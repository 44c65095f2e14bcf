// For glb_check.cpp: prints what is wrong with the file $HATCHERY_FILE, or that nothing is.
import { readFileSync } from 'node:fs';
import { playbackFaults, validatorFaults } from '../models/faults.ts';

const bytes = new Uint8Array(readFileSync(process.env.HATCHERY_FILE ?? ''));
const faults = [...(await validatorFaults(bytes)), ...(await playbackFaults(bytes))];
process.stdout.write(faults.slice(0, 5).join('; ') || 'sound');
