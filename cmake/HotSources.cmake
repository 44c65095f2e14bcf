# WebAssembly is compiled for size, since an embed's download counts. These files hold the loops
# over texels, cells, vertices and particles, and are allowed the inlining that they need.
set(hot
  base/colour base/math base/noise
  geometry/atlas geometry/charts geometry/field_mesh geometry/field_sampler
  geometry/lattice geometry/occlusion
  paint/canvas paint/plates paint/ramp paint/recolour paint/stored_colour paint/tally
  sprite/sprite
  rig/laplacian
  physics/body physics/collisions physics/shape_fit physics/solver
  dragon/body_paint dragon/flank dragon/plating dragon/sculpt dragon/trim
  monster/shell_paint
  monster/tissue monster/trim
  model/gltf_material model/gltf_mesh model/joint_fit
  print/casting print/clay print/clay_surface print/core print/decimate print/neighbours print/relief)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
