#include <algorithm>

#include "dragon/flank.h"
#include "dragon/steps.h"

// The texture holds one side of the body, from the back at u = 0 to the belly at u = 1.
namespace hatchery::dragon {
namespace {

class BodyPainter {
 public:
  BodyPainter(Build& genes, int width)
      : plating_(genes, Torso(genes)),
        grain_(genes.count("skin.variation")),
        texelsAcross_(static_cast<float>(width)),
        flank_(genes, plating_, texelsAcross_),
        belly_(linearFromOklch(Palette(genes).belly) * 0.86f),
        bellyShade_(linearFromOklch(shaded(Palette(genes).belly, -0.2f))),
        glow_(Palette(genes).glow()) {
    const Skin skin(genes);
    for (int plate = 0; plate < plating_.count(); ++plate) {
      const Hide hide = skin.colour(plating_.zAt(static_cast<float>(plate) + 0.5f), 0.03f,
                                    latticeHash(plate, 0, 1, skin.variation()));
      backColours_.push_back(skin.armoured(hide, 1));
    }
  }

  void paintRow(Canvas& canvas, int y) const {
    const float rung = plating_.rungAt(shareOf(2 * y + 1, 2 * canvas.height()));
    const float plate = std::floor(rung);
    const float along = rung - plate;
    const Hide back = backColours_[std::min(static_cast<int>(plate), plating_.count() - 1)];
    // Each plate flares towards its free edge, and then rounds off.
    const float flare = 0.03f * (along - 2.2f * square(square(square(along))));
    for (int x = 0; x < canvas.width(); ++x) {
      const float around = shareOf(2 * x + 1, 2 * canvas.width());
      const float intoBelly = around - plating_.bellyEdge() + flare;
      const float intoBack = Plating::backEdge() - around + flare;
      if (intoBelly > 0) {
        const float streak =
            grain_(around * 70, plate * 5 + along * 0.9f) + 0.8f * grain_(around * 17, rung * 2.3f);
        const vec3 colour =
            mix(bellyShade_, belly_, smoothstep(-0.05f, 0.2f, intoBelly) * (0.25f + 0.75f * along));
        canvas.put(x, y, plateDab({colour, 0}, along, intoBelly, 1 - around, streak));
      } else if (intoBack > 0) {
        canvas.put(x, y, plateDab(back, along, intoBack, around, grain_(around * 70, rung * 3)));
      } else {
        canvas.put(x, y, flankDab(around, rung, -max(intoBelly, intoBack)));
      }
    }
  }

 private:
  [[nodiscard]] Dab flankDab(float around, float rung, float fromPlates) const {
    Dab dab = flank_.dab(around, rung);
    dab.colour = scaleTone(dab.colour, mix(0.2f, 1, smoothstep(0, 0.035f, fromPlates)));
    return dab;
  }

  // `inside` is measured from the plate's side edge and `aside` from its midline, both in u.
  [[nodiscard]] Dab plateDab(Hide hide, float along, float inside, float aside,
                             float streak) const {
    const float outOfGap = smoothstep(0.0f, 0.13f, along) * smoothstep(0.97f, 0.9f, along) *
                           smoothstep(0, 0.012f, inside);
    const float lip = bump(0.82f, 0.14f, along);
    const float keel = smoothstep(0.035f, 0, aside);
    const float lit = mix(0.15f, 0.74f, outOfGap) +
                      0.28f * smoothstep(0.05f, 0.5f, along) * outOfGap +
                      (0.45f + 0.2f * streak) * lip + 0.25f * keel * along + 0.1f * streak;
    const float height = 0.03f * along * smoothstep(1, 0.86f, along) +
                         0.018f * smoothstep(0, 0.05f, inside) - 0.22f * min(aside, 0.06f) +
                         0.0022f * streak;
    // Light from the ground, which keeps a throat in the head's shadow paler than the backdrop.
    constexpr float kBounce = 0.17f;
    const float glow = hide.glow * smoothstep(0.26f, 0.02f, along);
    return {.colour = mix(scaleTone(hide.colour, lit), glow_, glow),
            .height = height * texelsAcross_,
            .roughness = mix(0.85f, 0.55f, outOfGap),
            .glow = max(glow, kBounce)};
  }

  Plating plating_;

  Grain grain_;
  float texelsAcross_;
  Flank flank_;
  vec3 belly_;
  vec3 bellyShade_;
  vec3 glow_;

  std::vector<Hide> backColours_;
};

}  // namespace

Task<SurfaceMaps> paintBody(Build& genes) {
  constexpr int kRowsPerPause = 128;
  Canvas canvas(byDetail(genes.detail(), 80, 208, 448), byDetail(genes.detail(), 896, 2048, 4096));
  const BodyPainter painter(genes, canvas.width());
  for (int y = 0; y < canvas.height(); ++y) {
    painter.paintRow(canvas, y);
    if (y % kRowsPerPause == 0) co_await Pause{};
  }
  co_return std::move(canvas).finish();
}

}  // namespace hatchery::dragon
