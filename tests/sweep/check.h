#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "genome/genome.h"

// A check is a property that must hold for any seed. To add one, put this in a *_check.cpp file:
//
//   const Registered kNamed({.name = "named", .quick = 3, .full = 1000}, [](Trial& trial) {
//     trial.expect(!hatch(trial.genome(), Detail::Card).name.empty(), "has no name");
//   });
namespace hatchery::sweep {

// One run of a check, on one seed of one kind.
class Trial {
 public:
  virtual ~Trial() = default;

  [[nodiscard]] virtual const Genome& genome() const = 0;
  [[nodiscard]] virtual int number() const = 0;  // from 0 to count() - 1
  [[nodiscard]] virtual int count() const = 0;

  // The next of a series of whole numbers from 0 to `bound` - 1, which the seed fixes.
  virtual int below(int bound) = 0;

  // From now on a failure, or a crash, is reported with this genome's link.
  virtual void about(const Genome& genome) = 0;

  // Gives `holds`. `fault` reads on from the link: "has no name".
  virtual bool expect(bool holds, const std::string& fault) = 0;
};

struct CheckSettings {
  std::string_view name;
  std::string_view kind;  // empty for each kind in turn
  int quick = 2;          // trials under `./dev test`, on fixed seeds
  int full = 200;         // trials under `./dev sweep`, on fresh ones
  // In place of `full`, where the number of trials depends on the kind.
  int (*fullFor)(const GeneTable&) = nullptr;
};

struct Check {
  CheckSettings settings;
  void (*run)(Trial&) = nullptr;
};

inline std::vector<Check>& checks() {
  static std::vector<Check> all;
  return all;
}

struct Registered {
  Registered(const CheckSettings& settings, void (*run)(Trial&)) {
    checks().push_back({settings, run});
  }
};

}  // namespace hatchery::sweep
