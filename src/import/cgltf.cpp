// cgltf's own code. Nothing calls the parts of it that open files.
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
