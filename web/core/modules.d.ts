// scripts/build-site.ts points #wasm at the WebAssembly build folder.

declare module '#wasm/hatchery.js' {
  const create: import('./bindings.ts').ModuleFactory<import('./bindings.ts').FullModule>;
  export default create;
}

declare module '#wasm/library.js' {
  const create: import('./bindings.ts').ModuleFactory<import('./bindings.ts').LibraryModule>;
  export default create;
}

declare module '#wasm/exporter.js' {
  const create: import('./bindings.ts').ModuleFactory<
    import('../export/job.ts').ExporterModule & import('./bindings.ts').SpriteModule
  >;
  export default create;
}

declare module '#wasm/leg-reader.js' {
  const create: import('./bindings.ts').ModuleFactory<import('./leg-reader.ts').LegReaderModule>;
  export default create;
}
