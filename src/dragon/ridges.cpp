#include <array>

#include "base/noise.h"
#include "dragon/crystal.h"
#include "dragon/genes.h"
#include "dragon/steps.h"
#include "dragon/web.h"

// Crest and fins: one system of teeth, spines, sails or tufts along any line of the body.
namespace hatchery::dragon {
namespace {

struct RidgeGenes {
  std::string_view group;
  GeneId style, angle, place, width, height, taper, rake;
};

class Ridge {
 public:
  Ridge(Build& genes, const RidgeGenes& names)
      : fitter_(genes, names.group),
        style_(genes.choice<RidgeStyle>(names.style)),
        around_(genes[names.angle] / 180),
        width_(genes[names.width]),
        place_(min(genes[names.place], 1 - width_)),
        height_(genes[names.height]),
        taper_(genes[names.taper]),
        rake_(genes.angle(names.rake)),
        luck_(genes.count("skin.variation")) {}

  [[nodiscard]] Fittings fit() const {
    std::vector<HornParams> onNeck;
    std::vector<HornParams> onTrunk;
    for (float z = startZ(); z > endZ(); z -= spacingAt(z)) {
      (z > 0 ? onNeck : onTrunk)
          .push_back(elementAt(z, static_cast<int>(onNeck.size() + onTrunk.size())));
    }
    // A sail's web runs on across the shoulders.
    if (style_ == RidgeStyle::Sail && !onNeck.empty() && !onTrunk.empty())
      onNeck.push_back(onTrunk.front());
    const Symmetry symmetry = around_ == 0 || around_ == 1 ? Symmetry::Single : Symmetry::Paired;
    const Finery neck = grow(onNeck);
    const Finery trunk = grow(onTrunk);
    Fittings fittings;
    fitter_.addToNecks(fittings.trim, neck.trim, symmetry);
    fitter_.addToNecks(fittings.webbing, neck.webbing, symmetry);
    fitter_.addToTrunk(fittings.trim, trunk.trim, symmetry);
    fitter_.addToTrunk(fittings.webbing, trunk.webbing, symmetry);
    return fittings;
  }

 private:
  [[nodiscard]] float startZ() const { return fitter_.torso().zAt(place_); }
  [[nodiscard]] float endZ() const { return fitter_.torso().zAt(place_ + width_); }

  [[nodiscard]] float heightAt(float z) const {
    const float along = ramp(startZ(), endZ(), z);
    const float tapered = 1 - 0.75f * std::abs(taper_) * (taper_ > 0 ? along : 1 - along);
    const float easing = min(0.7f, 0.45f * (startZ() - endZ()));
    const float ends = mix(0.7f, 1, smoothstep(0, easing, startZ() - z)) *
                       mix(0.45f, 1, smoothstep(0, easing, z - endZ()));
    // It sinks between the shoulders, which breaks a long ridge into a nape and a back.
    const float saddle = 1 - 0.35f * bump(0.3f, 0.8f, z) * smoothstep(0.3f, 0.6f, width_);
    // On a thin tail, tall spines would tangle at each bend.
    const float slimming = mix(0.5f, 1, smoothstep(0.06f, 0.24f, fitter_.torso().radius(z)));
    return height_ * tapered * ends * saddle * slimming;
  }

  [[nodiscard]] float spacingAt(float z) const {
    constexpr float kClosest = 0.13f;
    const float share =
        style_ == RidgeStyle::Saw ? 0.85f : (style_ == RidgeStyle::Spines ? 0.62f : 0.36f);
    return max(share * heightAt(z), style_ == RidgeStyle::Sail ? 1.9f * kClosest : kClosest);
  }

  [[nodiscard]] HornParams elementAt(float z, int index) const {
    const Torso& torso = fitter_.torso();
    const vec3 outward = normalize(reject(torso.normal(z, around_), kForward));
    const float height = heightAt(z) * (1 + 0.12f * signedDraw(luck_, index));
    const float buried = min(0.07f, 0.5f * torso.radius(z));
    // A short fin spreads its rays.
    const float rake =
        rake_ + 0.7f * (ramp(startZ(), endZ(), z) - 0.5f) * smoothstep(0.25f, 0.05f, width_);
    HornParams horn{
        .root = torso.surface(z, around_) - outward * buried,
        .direction = outward * portable::cos(rake * 0.7f) - kForward * portable::sin(rake * 0.7f),
        .length = height + buried,
        .sides = fitter_.divisions(4, 6, 10),
        .segments = fitter_.divisions(4, 6, 10),
        .strip = stripOf(Trim::Crest),
        .influence = torso.influence(z)};
    shape(horn, index, outward);
    return horn;
  }

  void shape(HornParams& horn, int index, vec3 outward) const {
    if (style_ == RidgeStyle::Saw) {
      horn.radius = 0.42f * horn.length;
      horn.thinness = 0.34f;
      horn.fullness = 0.85f;
      horn.curl = 0.75f;
    } else if (style_ == RidgeStyle::Spines) {
      horn.length *= index % 2 == 0 ? 1.2f : 0.85f;
      horn.radius = 0.012f + 0.15f * horn.length;
      horn.thinness = 0.7f;
      horn.fullness = 0.85f;
      horn.curl = 0.6f;
      horn.strip = stripOf(Trim::Spike);
    } else if (style_ == RidgeStyle::Sail) {
      horn.length *= index % 2 == 0 ? 1.15f : 0.95f;
      horn.radius = 0.016f + 0.022f * horn.length;
      horn.fullness = 0.55f;
      horn.curl = 0.55f;
      horn.strip = stripOf(Trim::Ray);
    } else {
      // Locks fall to alternate sides .
      horn.direction += cross(outward, kForward) * (0.42f * static_cast<float>(index % 3 - 1));
      horn.length *= 1.45f + 0.3f * signedDraw(luck_ + 1, index);
      horn = asLock(horn, 0.19f);
    }
  }

  [[nodiscard]] Finery grow(std::span<const HornParams> elements) const {
    Finery finery;
    if (style_ == RidgeStyle::Sail) {
      finery.addFan(elements, {.reach = 0.8f,
                               .scallop = 0.62f,
                               .columns = fitter_.divisions(3, 5, 8),
                               .rows = fitter_.divisions(3, 5, 8)});
    } else {
      for (const HornParams& element : elements) finery.add(element);
    }
    return finery;
  }

  Fitter fitter_;
  RidgeStyle style_;
  float around_;
  float width_;
  float place_;
  float height_;
  float taper_;
  float rake_;
  uint64_t luck_;
};

Fittings buildRidge(Build& genes, const RidgeGenes& names) {
  if (genes.choice<RidgeStyle>(names.style) == RidgeStyle::None) return {};
  return Ridge(genes, names).fit();
}

// Clusters on the nape, the shoulders and the hips.
Fittings growCrystals(Build& genes) {
  Fittings fittings;
  constexpr int kCrystals = 36;
  const Fitter fitter(genes, "crest");
  const Torso& torso = fitter.torso();
  const std::array<float, 6> clusters{
      torso.skullZ() - 0.35f, 0.55f * torso.skullZ(), -0.1f,
      0.5f * torso.hipZ(),    torso.hipZ(),           mix(torso.hipZ(), torso.tipZ(), 0.3f)};
  for (int index = 0; index < kCrystals; ++index) {
    const vec3 luck = signedTriple(latticeHash(index, 0, 3, genes.count("skin.variation")));
    const float z = clusters[index % clusters.size()] + 0.22f * luck.x;
    const vec3 side{luck.y < 0 ? -1 : 1, 1, 1};
    const float around = 0.26f * std::abs(luck.y);
    const vec3 outward = torso.normal(z, around) * side;
    const float length = (0.45f + torso.radius(z)) *
                         (1.15f + 0.25f * luck.z - 0.45f * (std::abs(luck.x) + std::abs(luck.y)));
    const Mesh crystal = buildCrystal({.root = torso.surface(z, around) * side - outward * 0.08f,
                                       .direction = outward + kForward * (0.5f * luck.x - 0.4f),
                                       .length = length + 0.1f,
                                       .radius = 0.025f + 0.085f * length,
                                       .strip = stripOf(Trim::Crystal),
                                       .influence = torso.influence(z)});
    if (z > 0) {
      fitter.addToNecks(fittings.trim, crystal, Symmetry::Single);
    } else {
      fitter.addToTrunk(fittings.trim, crystal, Symmetry::Single);
    }
  }
  return fittings;
}

}  // namespace

Task<Fittings> buildCrest(Build& genes) {
  if (genes.count("crest.crystals") == 1) co_return growCrystals(genes);
  co_return buildRidge(genes, {"crest", "crest.style", "crest.angle", "crest.place", "crest.width",
                               "crest.height", "crest.taper", "crest.rake"});
}

Task<Fittings> buildFins(Build& genes) {
  co_return buildRidge(genes, {"fins", "fins.style", "fins.angle", "fins.place", "fins.width",
                               "fins.height", "fins.taper", "fins.rake"});
}

}  // namespace hatchery::dragon
