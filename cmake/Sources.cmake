# Third-party code that is compiled here, because it has to reach WebAssembly. See Fetch.cmake.

hatchery_source(imgui
  UPSTREAM ocornut/imgui v1.90.1
  DEBIAN imgui_1.90.1+ds.orig.tar.xz
         ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
  FILES LICENSE.txt im*.h im*.cpp backends/imgui_impl_opengl3*
  SHA256 b4bd8978d2e200cacdc3fe66e0e6b65547cb2b35fc43feb94c48c51620b40108)

hatchery_source(lodepng
  UPSTREAM lvandeve/lodepng c45ed79
  DEBIAN lodepng_0.0~git20250402.c45ed79.orig.tar.xz
         c94bdbf911d886c173401a84d0298ef69cbd6b452210a47c0db1f904db4ece7d
  FILES LICENSE lodepng.h lodepng.cpp
  SHA256 87d646e377dcd8e6c11ec7af4d45253023011e2b787db75a41bd7830d320b824)

hatchery_source(libdeflate
  UPSTREAM ebiggers/libdeflate v1.23
  DEBIAN libdeflate_1.23.orig.tar.gz
         1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f
  FILES COPYING *.h lib/*.h lib/*.c lib/*/*
  SHA256 29a549e95f2682f3913839ee504e0ec1d1d7747aba321b28da7e24021021cb02)

# It brings cgltf, the glTF parser, in extern/.
hatchery_source(meshoptimizer
  UPSTREAM zeux/meshoptimizer v0.22
  DEBIAN meshoptimizer_0.22+dfsg.orig.tar.xz
         eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
  FILES LICENSE.md extern/cgltf.h src/*
  SHA256 4a60d30bb9530707b494a9e6daa7713f5a77bfd2c52cec4cbbf46c6fdc9e77a8)

hatchery_source(stb
  UPSTREAM nothings/stb 5c20573
  DEBIAN libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
         a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
  FILES LICENSE stb_image.h
  SHA256 932127d90c1543a4a02e23c06d9225e110cc5b924534fde8d96c103dbc7ceea6)
