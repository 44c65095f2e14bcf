#include "request.h"

#include "../host.h"
#include "monster/leg_model.h"

namespace hatchery {

using emscripten::val;

std::string ExportRequest::text(const char* name) const {
  const val value = job_["values"][name];
  return value.isString() ? value.as<std::string>() : std::string();
}

int ExportRequest::whole(const char* name) const { return static_cast<int>(number(name)); }

float ExportRequest::number(const char* name) const {
  const val value = job_["values"][name];
  return value.isNumber() ? value.as<float>() : 0;
}

bool ExportRequest::flag(const char* name) const { return job_["values"][name].isTrue(); }

std::vector<ExportRequest::File> ExportRequest::files(const char* name) const {
  std::vector<File> files;
  for (const val& file : emscripten::vecFromJSArray<val>(job_["values"][name])) {
    files.push_back({file["name"].as<std::string>(),
                     emscripten::convertJSArrayToNumberVector<uint8_t>(file["bytes"])});
  }
  return files;
}

void ExportRequest::progress(int done, int total) const {
  job_.call<void>("progress", done, total);
}

void ExportRequest::send(std::span<const uint8_t> bytes) const {
  job_.call<void>("send", val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
}

Result<Renderer*> ExportRequest::renderer() const {
  static const Result<std::unique_ptr<Renderer>> made = [this] {
    job_.call<void>("startDrawing");
    return Renderer::create();
  }();
  if (!made) return made.failure();
  return made->get();
}

std::string runFormat(Format format, const val& job) {
  const auto stored = emscripten::convertJSArrayToNumberVector<uint8_t>(job["model"]);
  if (const auto model = decodeLegModel(stored)) hostAssets().add(*model);
  Result<Genome> genome = readLink(job["link"].as<std::string>(), hostContext()).strict();
  if (!genome) return genome.failure().message;
  const ExportRequest request(std::move(*genome), job);
  const Result<FileBytes> bytes = format(request);
  if (!bytes) return bytes.failure().message;
  request.send(*bytes);
  return {};
}

}  // namespace hatchery
