import { choice, number, onlyIf, toggle } from '../fields.ts';
import type { Format } from '../format.ts';

export const glb: Format = {
  name: 'glb',
  title: '3D model',
  icon: 'M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.7 6.3L10 10l6.3-3.7M10 10v7.3',
  about:
    'A GLB for Blender, Godot, three.js and the like: textured, rigged, and with loops to idle, ' +
    'walk or fly, attack and flinch.',
  fields: () => [
    choice(
      'detail',
      'Detail',
      [
        [0, 'Low'],
        [1, 'Usual'],
        [2, 'High'],
      ],
      1,
    ),
    toggle('rootMotion', 'Root motion'),
    toggle('hasBudget', 'Limit triangles'),
    onlyIf(
      (values) => values.hasBudget === true,
      number('triangles', 'Most triangles', { value: 10_000, least: 2000, most: 1_000_000 }),
    ),
  ],
  file: () => ['.glb', 'model/gltf-binary'],
};

export const stl: Format = {
  name: 'stl',
  title: '3D print',
  icon: 'M3.5 3.5h13M8 3.5V7l2 2 2-2V3.5M3.5 17h13M6 14.3h8M7.5 11.7H10',
  about:
    'An STL: one solid figure on a base, 11 to 17 cm long, with nothing thinner than 1 mm. ' +
    'Print it with supports.',
  fields: () => [
    toggle('hasSize', 'Choose its size'),
    onlyIf(
      (values) => values.hasSize === true,
      number('size', 'Longest side in mm', { value: 100, least: 30, most: 400 }),
    ),
  ],
  file: () => ['.stl', 'model/stl'],
  preview: (values) => ({ format: 'stlPreview', values }),
};
