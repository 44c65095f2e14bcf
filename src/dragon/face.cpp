#include <array>

#include "dragon/head.h"
#include "dragon/steps.h"
#include "dragon/web.h"

// What adorns the face: spikes, a nose horn, ear frills and whiskers.
namespace hatchery::dragon {
namespace {

class Face {
 public:
  explicit Face(Build& genes) : genes_(genes), fitter_(genes, "face"), head_(genes) {}

  Fittings fit() {
    Finery onSkull;
    addBrowSpikes(onSkull);
    addCheekSpikes(onSkull);
    addEar(onSkull);

    Fittings fittings;
    fitter_.addToHeads(fittings.trim, onSkull.trim, Symmetry::Paired);
    fitter_.addToHeads(fittings.webbing, onSkull.webbing, Symmetry::Paired);
    fitter_.addToHeads(fittings.trim, head_.hungOnJaw(chinSpikes()), Symmetry::Paired);
    fitter_.addToHeads(fittings.trim, noseHorns(), Symmetry::Single);
    fitter_.addToHeads(fittings.trim, whisker(), Symmetry::Paired, false);
    return fittings;
  }

 private:
  [[nodiscard]] HornParams spike(vec3 root, vec3 direction, vec3 curlsTowards, float length) const {
    return {.root = root,
            .direction = direction,
            .curlsTowards = curlsTowards,
            .length = length,
            .radius = 0.016f + 0.12f * length,
            .fullness = 0.78f,
            .curl = 0.6f,
            .thinness = 0.75f,
            .sides = fitter_.divisions(5, 7, 12),
            .segments = fitter_.divisions(4, 6, 10),
            .strip = stripOf(Trim::Spike),
            .influence = boundTo(Joints::head())};
  }

  void addBrowSpikes(Finery& finery) {
    const std::array<vec3, 4> brow = browLine(head_, EyeSocket(genes_, head_));
    const int count = genes_.count("face.browSpikes");
    for (int index = 0; index < count; ++index) {
      const float back = shareOf(index + 1, count);
      finery.add(spike(pointAlong(brow, mix(0.25f, 0.68f, back)), {0.42f, 0.72f, -0.75f}, -kForward,
                       mix(0.08f, 0.19f, back) * genes_["face.spikeLength"]));
    }
  }

  // They fan back over the join of head and neck.
  void addCheekSpikes(Finery& finery) {
    const int count = genes_.count("face.cheekSpikes");
    for (int index = 0; index < count; ++index) {
      const float down = shareOf(2 * index + 1, 2 * count);
      const vec3 root{head_.halfWidth(0.2f) - 0.025f - 0.035f * down, mix(0.15f, -0.16f, down),
                      mix(0.09f, 0.09f, down)};
      finery.add(spike(root, {0.5f, mix(0.35f, -0.6f, down), -1}, {-0.3f, 1, 0},
                       mix(0.34f, 0.22f, down) * genes_["face.spikeLength"]));
    }
  }

  Mesh chinSpikes() {
    Finery finery;
    const int count = genes_.count("face.chinSpikes");
    for (int index = 0; index < count; ++index) {
      const float usualZ = 0.9f - 0.15f * static_cast<float>(index);
      HornParams horn = spike(head_.jawPoint(index == 0 ? 0.3f : 0.62f, 0.75f, usualZ),
                              {0.25f, -0.8f, -0.55f}, -kForward,
                              (index == 0 ? 0.16f : 0.1f + 0.015f * static_cast<float>(index)) *
                                  genes_["face.spikeLength"]);
      horn.influence = boundTo(fitter_.joints().mouth(MouthJoint::Jaw));
      finery.add(horn);
    }
    return finery.trim;
  }

  Mesh noseHorns() {
    constexpr float kBuried = 0.04f;
    const float length = genes_["face.noseHorn"];
    Finery finery;
    if (length == 0) return {};
    for (const vec2 placeAndSize : {vec2(0.86f, 1), vec2(0.7f, 0.42f)}) {
      HornParams horn = spike(head_.bent(head_.point(0, 1, placeAndSize.x)) - kUp * kBuried,
                              {0, 1, 0.3f}, -kForward, (length + 0.03f) * placeAndSize.y + kBuried);
      horn.radius = 0.024f + 0.12f * horn.length;
      horn.curl = 0.9f;
      finery.add(horn);
    }
    return finery.trim;
  }

  void addEar(Finery& finery) {
    constexpr int kRays = 5;
    constexpr float kShortest = 0.2f;
    if (genes_["face.ears"] == 0) return;
    const float length = mix(kShortest, 1, genes_["face.ears"]);
    std::array<HornParams, kRays> rays;
    for (int index = 0; index < kRays; ++index) {
      const float down = shareOf(index, kRays - 1);
      const float elevation = radians(mix(52, -48, down));
      rays[index] = spike({head_.halfWidth(0.15f) - 0.035f, mix(0.2f, 0, down), 0.13f},
                          {0.72f, portable::sin(elevation), -portable::cos(elevation)},
                          {-0.2f, -0.3f, -1}, length * mix(1, 0.6f, down * down));
      rays[index].radius = 0.021f;
      rays[index].fullness = 0.6f;
      rays[index].curl = 0.5f;
      rays[index].strip = stripOf(Trim::Ray);
    }
    finery.addFan(rays, {.reach = 0.88f,
                         .scallop = 0.4f,
                         .billow = {-0.08f, 0, -0.04f},
                         .columns = fitter_.divisions(4, 6, 10),
                         .rows = fitter_.divisions(4, 6, 10)});
  }

  // It arches out from the lip, and streams back below the jaw in a wave.
  Mesh whisker() {
    if (genes_["face.whiskers"] == 0) return {};
    const float length = 0.3f + 0.6f * genes_["face.whiskers"];
    std::array<vec3, 7> controls{{{0, 0, 0},
                                  {0.14f, 0.01f, 0.05f},
                                  {0.28f, -0.16f, 0.05f},
                                  {0.33f, -0.4f, -0.1f},
                                  {0.35f, -0.46f, -0.36f},
                                  {0.38f, -0.56f, -0.58f},
                                  {0.42f, -0.78f, -0.64f}}};
    for (vec3& control : controls)
      control = head_.bent(head_.point(0.75f, 0.35f, 0.9f)) + control * length;
    return buildTube(smoothPath(controls, fitter_.divisions(16, 28, 48)),
                     {.sides = fitter_.divisions(4, 6, 10), .strip = stripOf(Trim::Mane)},
                     [](float along) {
                       return TubeSection{vec2(0.021f * portable::pow(1 - along, 0.65f)),
                                          boundTo(Joints::head())};
                     });
  }

  Build& genes_;
  Fitter fitter_;
  Head head_;
};

}  // namespace

Task<Fittings> buildFace(Build& genes) { co_return Face(genes).fit(); }

}  // namespace hatchery::dragon
