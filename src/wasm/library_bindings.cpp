#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include "host.h"
#include "monster/leg_model.h"
#include "physics/simulation.h"
#include "report/report.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"
#include "typed_arrays.h"

// What hatchery.js offers. None of it needs GL.
namespace hatchery {
namespace {

using emscripten::val;

std::vector<double> copyIn(const val& numbers) {
  return emscripten::convertJSArrayToNumberVector<double>(numbers);
}

// `legModel` is a stored form, or empty.
Result<Genome> genomeOf(const std::string& link, const std::string& legModel) {
  constexpr std::string_view kOption = "the option legModel";
  Result<Genome> genome = readLink(link, hostContext()).strict();
  if (!genome) return genome;
  if (legModel.empty()) return withLegModel(*genome, {}, kOption);
  const auto model = decodeLegModel(asBytes(legModel));
  if (!model) return Failure{std::string(kOption) + " " + model.failure().message};
  return withLegModel(*genome, useOf(*model), kOption);
}

class Specimen {
 public:
  std::string hatch(const std::string& link, const std::string& legModel, int detail,
                    const val& onStep) {
    const Result<Genome> genome = genomeOf(link, legModel);
    if (!genome) return genome.failure().message;
    genome_ = *genome;
    detail_ = static_cast<Detail>(detail);
    StepCache cache;
    const auto observe = [&](std::string_view step) { onStep(std::string(step)); };
    stage_.show(kindOf(genome_), hatching(genome_, detail_, cache, observe).finish());
    return {};
  }

  [[nodiscard]] std::string genes() const { return genesReport(genome_, stage_.creature()); }

  [[nodiscard]] std::string inspect() const {
    if (detail_ == Detail::Screen) return inspectReport(stage_.creature());
    return inspectReport(hatchery::hatch(genome_, Detail::Screen));
  }

  void step(double seconds) { stage_.advance(seconds); }

  std::string grab(float x, float y, float z) { return messageOf(stage_.grab({x, y, z})); }
  std::string drag(float x, float y, float z) { return messageOf(stage_.drag({x, y, z})); }
  void release() { stage_.release(); }
  std::string walkTo(float x, float z) { return messageOf(stage_.walkTo({x, z})); }
  std::string dropLure(float x, float z) { return messageOf(stage_.dropLure({x, z})); }

  [[nodiscard]] val softBody() const {
    const SoftBody* body = stage_.creature().softBody.get();
    val result = val::object();
    const auto setList = [&](const char* name, const val& numbers) {
      result.set(name, val::global("Array").call<val>("from", numbers));
    };
    setList("positions", copyOut<float>(body->positions));
    setList("inverseMasses", copyOut<float>(body->inverseMasses));
    setList("springs", copyOut<uint32_t>(body->springs));
    setList("springCompliances", copyOut<float>(body->springCompliances));
    setList("tetrahedra", copyOut<uint32_t>(body->tetrahedra));
    setList("volumeCompliances", copyOut<float>(body->volumeCompliances));
    result.set("substeps", body->substeps);
    return result;
  }

  val mesh() {
    const PosedMesh posed = stage_.mesh();
    val result = val::object();
    result.set("positions", copyOut<float>(posed.positions));
    result.set("indices", copyOut<uint32_t>(posed.indices));
    return result;
  }

 private:
  Genome genome_;
  Detail detail_ = Detail::Screen;
  Stage stage_;
};

class LooseBody {
 public:
  std::string start(const val& rest) {
    const val substeps = rest["substeps"];
    const Result<SoftBody> body = readSoftBody({
        .positions = copyIn(rest["positions"]),
        .inverseMasses = copyIn(rest["inverseMasses"]),
        .springs = copyIn(rest["springs"]),
        .springCompliances = copyIn(rest["springCompliances"]),
        .tetrahedra = copyIn(rest["tetrahedra"]),
        .volumeCompliances = copyIn(rest["volumeCompliances"]),
        .substeps = substeps.isUndefined() ? kDefaultSubsteps : substeps.as<double>(),
    });
    if (!body) return body.failure().message;
    simulation_.emplace(*body);
    return {};
  }

  std::string step(double seconds) { return messageOf(simulation_->step(seconds)); }
  [[nodiscard]] val positions() const { return copyOut<float>(simulation_->positions()); }
  std::string setPositions(const val& xyz) {
    return messageOf(simulation_->setPositions(copyIn(xyz)));
  }

 private:
  std::optional<Simulation> simulation_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::function("memoryBytes", &emscripten_get_heap_size);
  emscripten::class_<Specimen>("Specimen")
      .constructor()
      .function("hatch", &Specimen::hatch)
      .function("genes", &Specimen::genes)
      .function("inspect", &Specimen::inspect)
      .function("step", &Specimen::step)
      .function("grab", &Specimen::grab)
      .function("drag", &Specimen::drag)
      .function("release", &Specimen::release)
      .function("walkTo", &Specimen::walkTo)
      .function("dropLure", &Specimen::dropLure)
      .function("softBody", &Specimen::softBody)
      .function("mesh", &Specimen::mesh);
  emscripten::class_<LooseBody>("LooseBody")
      .constructor()
      .function("start", &LooseBody::start)
      .function("step", &LooseBody::step)
      .function("positions", &LooseBody::positions)
      .function("setPositions", &LooseBody::setPositions);
}

}  // namespace hatchery
