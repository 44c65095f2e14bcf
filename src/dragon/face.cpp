#include <array>

#include "dragon/head.h"
#include "dragon/steps.h"
#include "dragon/web.h"

// What adorns the face: spikes, a nose horn, fins, locks of mane and whiskers.
namespace hatchery::dragon {
namespace {

class Face {
 public:
  explicit Face(Build& genes) : genes_(genes), fitter_(genes, "face"), head_(genes) {}

  Fittings fit() {
    Finery onSkull;
    addBrowSpikes(onSkull);
    // A cheek has room for one ornament.
    if (genes_["face.frill"] > 0) {
      addFrill(onSkull);
    } else if (genes_["face.ears"] > 0) {
      addEar(onSkull);
    } else if (genes_["face.ruff"] > 0) {
      addRuff(onSkull);
    } else {
      addCheekSpikes(onSkull);
    }
    Finery onCrown;
    addComb(onCrown);
    addLure(onCrown);

    Fittings fittings;
    fitter_.addToHeads(fittings.trim, onSkull.trim, Symmetry::Paired);
    fitter_.addToHeads(fittings.webbing, onSkull.webbing, Symmetry::Paired);

    append(onCrown.trim, noseHorns());
    fitter_.addToHeads(fittings.trim, onCrown.trim, Symmetry::Single);
    fitter_.addToHeads(fittings.webbing, onCrown.webbing, Symmetry::Single);
    Mesh onJaw = genes_["face.beard"] > 0 ? beard() : chinSpikes();

    append(onJaw, whisker());
    fitter_.addToHeads(fittings.trim, head_.hungOnJaw(std::move(onJaw)), Symmetry::Paired);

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
            .curl = 0.95f,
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

  [[nodiscard]] HornParams lock(vec3 root, vec3 direction, vec3 falls, float length) const {
    HornParams horn = asLock(spike(root, direction, falls, length), 0.14f);
    horn.twist = 1.2f;
    return horn;
  }

  void addRuff(Finery& finery) {
    constexpr int kLocks = 9;

    for (int index = 0; index < kLocks; ++index) {
      const float angle = radians(mix(25, 160, shareOf(index, kLocks - 1)));
      const vec3 outward{portable::sin(angle), portable::cos(angle), 0};
      finery.add(lock(vec3(0, 0.06f, 0.06f) + outward * vec3(0.17f, 0.2f, 0),
                      outward - kForward * (index % 2 == 0 ? 0.55f : 0.9f), -kForward,
                      mix(0.3f, 0.62f, genes_["face.ruff"]) * (index % 2 == 0 ? 1 : 0.8f)));
    }
  }

  Mesh beard() {
    constexpr int kLocks = 4;
    Finery finery;
    for (int index = 0; index < kLocks; ++index) {
      const float back = shareOf(index, kLocks - 1);
      HornParams horn = lock(head_.jawPoint(0.2f + 0.3f * back, 0.7f, mix(0.88f, 0.5f, back)),
                             {0.1f, -1, 0.15f - 0.5f * back}, -kForward,
                             mix(0.2f, 0.45f, genes_["face.beard"]) * (1 - 0.35f * back));
      horn.influence = boundTo(fitter_.joints().mouth(MouthJoint::Jaw));
      finery.add(horn);
    }
    return finery.trim;
  }

  // `rayAt` is given each ray's share of the way across the fin.
  template <class RayAt>
  void addFin(Finery& finery, int count, vec3 billow, RayAt rayAt) const {
    std::vector<HornParams> rays(count);
    for (int index = 0; index < count; ++index) {
      rays[index] = rayAt(shareOf(index, count - 1));
      rays[index].radius = 0.021f;
      rays[index].fullness = 0.6f;
      rays[index].curl = 0.6f;
      rays[index].strip = stripOf(Trim::Ray);
    }
    finery.addFan(rays, {.reach = 0.88f,
                         .scallop = 0.4f,
                         .billow = billow,
                         .columns = fitter_.divisions(4, 6, 10),
                         .rows = fitter_.divisions(4, 6, 10)});
  }

  void addEar(Finery& finery) {
    const float length = mix(0.25f, 1, genes_["face.ears"]);
    addFin(finery, 5, {-0.08f, 0, -0.04f}, [&](float down) {
      const float elevation = radians(mix(50, -42, down));
      return spike({head_.halfWidth(0.15f) - 0.04f, mix(0.19f, 0, down), 0.12f},
                   {1.1f, portable::sin(elevation), -portable::cos(elevation)}, {0.1f, -0.3f, -1},
                   length * mix(1, 0.6f, down * down));
    });
  }

  // A collar that stands out round the cheeks, and leaves the crown to the horns.
  void addFrill(Finery& finery) {
    const float length = mix(0.42f, 0.7f, genes_["face.frill"]);
    addFin(finery, 7, {0, 0, -0.14f}, [&](float down) {
      const float angle = radians(mix(52, 150, down));
      const vec3 outward{portable::sin(angle), portable::cos(angle), 0};
      return spike(vec3(0, 0.05f, 0.08f) + outward * 0.17f, outward - kForward * 0.3f, -kForward,
                   length * (0.7f + 0.3f * bump(0.3f, 0.9f, down)));
    });
  }

  void addComb(Finery& finery) {
    if (genes_["face.comb"] == 0) return;
    const float height = mix(0.28f, 0.66f, genes_["face.comb"]);
    addFin(finery, 5, vec3(0), [&](float back) {
      return spike(head_.point(0, 0.92f, mix(0.46f, 0.02f, back)), {0, 1, mix(0.25f, -0.8f, back)},
                   -kForward, height * (0.65f + 0.35f * bump(0.5f, 0.7f, back)));
    });
  }

  void addLure(Finery& finery) {
    if (genes_["face.lure"] == 0) return;
    HornParams stalk = spike(head_.point(0, 0.9f, 0.46f), {0, 1, -0.1f}, kForward,
                             mix(0.55f, 0.85f, genes_["face.lure"]));
    stalk.radius = 0.022f;
    stalk.fullness = 0.3f;
    stalk.curl = 2.8f;
    stalk.segments *= 3;
    stalk.strip = stripOf(Trim::Ray);
    finery.add(stalk);
    const Path path = hornPath(stalk);
    const std::array bulb{path.back() + kUp * 0.02f, path.back() - kUp * 0.13f};
    append(finery.trim,
           buildTube(smoothPath(bulb, 8), {kForward, stalk.sides + 2, stripOf(Trim::Crystal)},
                     [&](float along) {
                       return TubeSection{
                           vec2(0.005f * (1 - along) + 0.14f * along * std::sqrt(1 - along)),
                           stalk.influence};
                     }));
  }

  // It hangs from the chin and streams back, clear of the face.
  Mesh whisker() {
    if (genes_["face.whiskers"] == 0) return {};
    const float length = 0.45f + 0.4f * genes_["face.whiskers"];
    std::array<vec3, 7> controls{{{0, 0, 0},
                                  {0.08f, -0.08f, 0.08f},
                                  {0.14f, -0.24f, 0.1f},
                                  {0.18f, -0.37f, -0.02f},
                                  {0.21f, -0.41f, -0.2f},
                                  {0.24f, -0.5f, -0.34f},
                                  {0.26f, -0.66f, -0.33f}}};
    for (vec3& control : controls) control = head_.jawPoint(0.5f, 0.5f, 0.9f) + control * length;
    const Influence jaw = boundTo(fitter_.joints().mouth(MouthJoint::Jaw));
    return buildTube(
        smoothPath(controls, fitter_.divisions(16, 28, 48)),
        {.up = kLeft, .sides = fitter_.divisions(4, 6, 10), .strip = stripOf(Trim::Mane)},
        [&](float along) {
          return TubeSection{vec2(0.028f * portable::pow(1 - along, 0.85f)), jaw};
        });
  }

  Build& genes_;
  Fitter fitter_;
  Head head_;
};

}  // namespace

Task<Fittings> buildFace(Build& genes) { co_return Face(genes).fit(); }

}  // namespace hatchery::dragon
