#include "import/leg_import.h"

#include "import/reduce.h"
#include "import/scene.h"

namespace hatchery {

Result<std::vector<uint8_t>> importLegModel(std::span<const uint8_t> glb) {
  const Result<Document> document = parseDocument(glb);
  if (!document) return document.failure();
  Result<LegMesh> mesh = flattenScene(**document);
  if (!mesh) return mesh.failure();
  reduce(*mesh);
  if (mesh->indices.empty()) return Failure{"has no triangles large enough to see"};
  return encodeLegMesh(*mesh);
}

}  // namespace hatchery
