// Reads one GLB, which can take seconds, away from the page.
import { importLegModel } from '../../core/leg-reader.ts';

addEventListener('message', ({ data: file }: MessageEvent<File>) => {
  importLegModel(file.name, file).then(
    (stored) => postMessage(stored),
    (error: Error) => postMessage(error.message),
  );
});
