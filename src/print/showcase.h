#pragma once
#include "print/stl.h"

namespace hatchery {

// Shows a statuette as it would come off the printer, in plain grey.
class Showcase {
 public:
  explicit Showcase(const Statuette& statuette);

  // For a square picture. It borrows from this.
  [[nodiscard]] Frame frame() const;

 private:
  Surface surface_;
  Affine pose_;
  Presentation presentation_;
};

}  // namespace hatchery
