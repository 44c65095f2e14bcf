#include "export/reopen.h"

#include "../host.h"
#include "request.h"

namespace hatchery {
namespace {

// The file's link, a line break, and the stored form of any leg model. Empty for a foreign GLB.
Result<FileBytes> cargo(const ExportRequest& request) {
  const ExportRequest::File file = std::move(request.files("file")[0]);
  if (isForeignModel(file.bytes)) return FileBytes();
  const Result<std::string> link = reopen(file.bytes, hostAssets());
  if (!link) return Failure{file.name + " " + link.failure().message};
  FileBytes bytes(link->begin(), link->end());
  bytes.push_back('\n');
  if (const auto model = readLink(*link, hostContext()).genome.model.content) {
    bytes.insert(bytes.end(), model->stored.begin(), model->stored.end());
  }
  return bytes;
}

}  // namespace

EMSCRIPTEN_BINDINGS(reopen) { bindFormat<cargo>("reopen"); }

}  // namespace hatchery
