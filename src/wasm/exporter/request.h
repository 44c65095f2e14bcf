#pragma once
#include <emscripten/bind.h>

#include <span>

#include "genome/genome.h"
#include "render/renderer.h"

// The exporter runs in a Worker, so a format may take as long as it needs; Cancel ends the Worker.
namespace hatchery {

using FileBytes = std::vector<uint8_t>;

// One job from the Export menu; web/export/job.ts is the other side.
class ExportRequest {
 public:
  ExportRequest(Genome creature, emscripten::val job)
      : genome(std::move(creature)), job_(std::move(job)) {}

  // The values of the format's fields, by name. A field that does not apply is empty, or 0.
  [[nodiscard]] std::string text(const char* name) const;
  [[nodiscard]] int whole(const char* name) const;
  [[nodiscard]] float number(const char* name) const;
  [[nodiscard]] bool flag(const char* name) const;

  struct File {
    std::string name;
    FileBytes bytes;
  };
  [[nodiscard]] std::vector<File> files(const char* name) const;

  void progress(int done, int total) const;
  // Hands over the start of a long file, ahead of what the format returns.
  void send(std::span<const uint8_t> bytes) const;

  // Made the first time that a format asks.
  [[nodiscard]] Result<Renderer*> renderer() const;

  const Genome genome;

 private:
  emscripten::val job_;
};

using Format = Result<FileBytes> (*)(const ExportRequest&);

// Sends the file, or gives the message that says why there is none.
std::string runFormat(Format format, const emscripten::val& job);

template <Format format>
void bindFormat(const char* name) {
  emscripten::function(name, +[](const emscripten::val& job) { return runFormat(format, job); });
}

}  // namespace hatchery
