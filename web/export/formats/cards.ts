import { choice, files, lines, narrow, number, onlyIf, size, text, toggle } from '../fields.ts';
import type { Format } from '../format.ts';
import type { Values } from '../job.ts';
import { background, framing, shrunk } from './picture-fields.ts';

const from = (source: string) => (values: Values) => values.source === source;

export const cards: Format = {
  name: 'cards',
  title: 'Cards',
  icon: 'M8.5 6h7A1.5 1.5 0 0 1 17 7.5v8.5a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 16V7.5A1.5 1.5 0 0 1 8.5 6zM4 14a1.5 1.5 0 0 1-1-1.4V4a1.5 1.5 0 0 1 1.5-1.5h7A1.5 1.5 0 0 1 13 3.5',
  about: 'A ZIP of new creatures of this kind, with a spreadsheet of their names and traits.',
  fields: (kind) => [
    choice('source', 'One card for each', [
      ['count', 'Number'],
      ['names', 'Name'],
      ['file', 'Line of a file'],
    ]),
    onlyIf(from('count'), number('count', 'How many', { value: 52, least: 1, most: 10_000 })),
    onlyIf(from('count'), narrow(text('prefix', 'Seeds start with', 'egg'))),
    onlyIf(
      from('names'),
      lines('names', 'A name always gets the same art', 'Ember Queen\nBog Lurker'),
    ),
    onlyIf(from('file'), files('namesFile', 'Choose a text file', '.txt,.csv,text/plain')),
    size(['Card art', 160, 160], ['Square', 512, 512], ['Playing card', 750, 1050]),
    framing(),
    ...background(true),
    narrow(text('where', 'Only those with', kind === 'dragon' ? 'neck.count=2' : 'body.plan=maw')),
    narrow(text('set', 'Give them all', 'body.age=1')),
    toggle('token', 'Round tokens'),
  ],
  file: () => ['.zip', 'application/zip'],
  fileStem: ({ kind }) => `${kind}-cards`,
  preview: (values) => ({ format: 'firstCards', values: shrunk(values, 200) }),
};
