// A phone's third pixel cannot be seen, and more than doubles the work.
export const mostPixelRatio = 2;

export function requireWebGl2(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (gl) return gl;
  throw new Error(
    'This browser has no WebGL2, which Hatchery draws with. ' +
      'Turn on hardware acceleration in its settings, or try a current Firefox, Chrome or Safari.',
  );
}
