#pragma once
#include "export/picture.h"
#include "request.h"

namespace hatchery {

// What a request's picture fields ask for, for any creature.
class PictureRequest {
 public:
  static Result<PictureRequest> read(const ExportRequest& request);

  [[nodiscard]] PictureOptions optionsFor(const Genome& genome) const;

  Renderer* renderer = nullptr;

 private:
  PictureOptions common_;
  std::vector<std::string> names_;  // of the user's backgrounds
  std::vector<std::shared_ptr<const Image>> backgrounds_;
};

}  // namespace hatchery
