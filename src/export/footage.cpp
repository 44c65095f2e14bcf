#include "export/footage.h"

#include <algorithm>

#include "export/composite.h"
#include "genome/text.h"
#include "stage/hatch.h"

namespace hatchery {
namespace {

constexpr int kShortestFrameMs = 20;  // browsers show a shorter frame of a GIF for 100 ms
constexpr int kGifTickMs = 10;
constexpr float kShortestSeconds = 0.2f;
constexpr float kSpriteIdleSeconds = 2;
constexpr int kLargestPixelArt = 512;

int rounded(float number) { return static_cast<int>(std::floor(number + 0.5f)); }

std::optional<Failure> check(const AnimationOptions& options) {
  const PictureOptions& picture = options.picture;
  if (auto failure = checkPictureSize(picture.width, picture.height)) return failure;
  if (options.directions != 1 && options.directions != 4 && options.directions != 8) {
    return Failure{"There can be 1, 4 or 8 directions, not " + std::to_string(options.directions)};
  }
  if (options.directions > 1 && picture.framing == Framing::Portrait) {
    return Failure{"A portrait has only one direction"};
  }
  const bool isTimed =
      options.seconds >= kShortestSeconds && options.seconds <= kLongestAnimationSeconds;
  if (options.seconds != 0 && !isTimed) return Failure{"An animation must last 0.2 to 30 seconds"};
  if (options.isPixelArt && std::max(picture.width, picture.height) > kLargestPixelArt) {
    return Failure{"Pixel art can be up to 512 px a side"};
  }
  return std::nullopt;
}

Result<std::vector<ClipPlan>> plansFor(const Genome& genome, const Creature& creature,
                                       std::string_view names) {
  if (names == "all") return clipPlans(genome, creature);
  std::vector<ClipPlan> plans;
  for (const std::string_view name : split(names, ',')) {
    const Result<ClipPlan> plan = findClipPlan(genome, creature, trim(name));
    if (!plan) return plan.failure();
    if (std::ranges::count(plans, plan->name, &ClipPlan::name) == 0) plans.push_back(*plan);
  }
  return plans;
}

// The frames last whole ticks that add up to the length, and each shows the pose of its own time.
std::vector<Reel::Moment> momentsOf(float seconds, int loops, int frames, int tickMs) {
  const int ticks = rounded(seconds * shareOf(1000, tickMs));
  frames = std::clamp(frames, 1, ticks * tickMs / (tickMs == kGifTickMs ? kShortestFrameMs : 1));
  const auto startOf = [&](int frame) { return static_cast<int>(int64_t{frame} * ticks / frames); };
  std::vector<Reel::Moment> moments;
  for (int frame = 0; frame < frames; ++frame) {
    moments.push_back({shareOf(startOf(frame) * loops % ticks, ticks),
                       (startOf(frame + 1) - startOf(frame)) * tickMs});
  }
  return moments;
}

std::vector<vec3> outlineOf(const Frame& frame) {
  std::vector<vec3> points;
  for (const Surface& surface : frame.figures[0].surfaces) {
    for (const Vertex& vertex : surface.mesh->vertices) {
      points.push_back(posedPosition(vertex, frame.figures[0].pose));
    }
  }
  for (const Mote& mote : frame.motes) {
    for (const vec3 way : {kLeft, kUp, kForward, -kLeft, -kUp, -kForward}) {
      constexpr float kToTheCorner = 1.75f;  // the octahedron that holds a ball
      const bool isFlat = mote.silhouette == Silhouette::Ring && way.y != 0;
      const vec3 rim = mote.position + way * (isFlat ? 0 : mote.radius * kToTheCorner);
      points.insert(points.end(), {rim, rim + mote.trail});
    }
  }
  return points;
}

// A single frame is taken where the creature stands tallest, as with its wings up.
float tallestShare(Screening& screening) {
  constexpr int kTries = 16;
  float best = 0;
  float tallest = 0;
  for (int moment = 0; moment < kTries; ++moment) {
    const float height = boundsOf(outlineOf(screening.frame(shareOf(moment, kTries)))).size().y;
    if (height > tallest) best = shareOf(moment, kTries);
    tallest = max(tallest, height);
  }
  return best;
}

}  // namespace

Result<std::unique_ptr<Footage>> Footage::shoot(const Genome& genome,
                                                const AnimationOptions& options, Use use) {
  if (const auto failure = check(options)) return *failure;
  std::unique_ptr<Footage> footage(new Footage(hatch(genome, detailFor(options.picture)), options));
  const Result<std::vector<ClipPlan>> plans = plansFor(genome, footage->creature_, options.clips);
  if (!plans) return plans.failure();
  if (use == Use::Gif && plans->size() > 1) return Failure{"A GIF shows one clip"};
  if (options.isPixelArt) {
    for (Surface& surface : footage->creature_.surfaces)
      surface.material = smoothed(surface.material);
  }
  for (const ClipPlan& plan : *plans) footage->addReel(genome, plan, use);
  if (use == Use::Sprites || options.isSeenAsSprites || options.directions > 1)
    footage->fitTurntable();
  return footage;
}

// An idle can have any length. Other clips are repeated, and a little hurried or slowed, to fit.
void Footage::addReel(const Genome& genome, ClipPlan plan, Use use) {
  const bool isIdle = plan.name == "idle";
  if (isIdle && use == Use::Sprites) plan.seconds = kSpriteIdleSeconds;
  if (isIdle && options_.seconds > 0) plan.seconds = options_.seconds;
  Reel& reel = reels_.emplace_back();
  reel.clip = bakeClip(genome, creature_, plan);
  const float seconds = options_.seconds > 0 ? options_.seconds : reel.clip.seconds();
  const int loops = std::max(rounded(seconds / reel.clip.seconds()), 1);
  const int atTheRate = rounded(seconds * static_cast<float>(options_.framesPerSecond));
  reel.moments = momentsOf(seconds, loops, options_.frames > 0 ? options_.frames : atTheRate,
                           use == Use::Gif ? kGifTickMs : 1);
  const PictureOptions& picture = options_.picture;
  reel.screening.emplace(creature_, reel.clip,
                         View{shareOf(picture.width, picture.height), picture.framing},
                         Screening::Options{.hasMotes = options_.hasEffects});
  reel.screening->orbit(picture.yaw, picture.pitch);
  if (reel.moments.size() == 1) reel.moments[0].share = tallestShare(*reel.screening);
}

void Footage::fitTurntable() {
  // The air under a creature that flies throughout would waste the cell.
  Box swept;
  for (const Reel& reel : reels_) swept.include(boundsOf(reel.screening->sweep()).low);
  const bool isAloft = swept.low.y > 0.1f * creature_.temperament.size;
  turntable_.emplace(options_.directions, options_.picture, isAloft ? swept.low.y : 0);
  for (Reel& reel : reels_) {
    for (const Reel::Moment& moment : reel.moments) {
      turntable_->include(outlineOf(reel.screening->frame(moment.share)));
    }
  }
}

Frame Footage::frameOf(int reel, int direction, int moment) {
  Frame frame = reels_[reel].screening->frame(reels_[reel].moments[moment].share);
  if (turntable_) {
    frame.camera = turntable_->camera(direction);
    // On a map the light comes from the top left, whichever way the creature faces.
    frame.focus.faceSide = options_.directions == 1 ? 1 : -1;
  }
  return frame;
}

Result<Rough> Footage::rough(Renderer& renderer, const Frame& frame) const {
  const PictureOptions fine{.width = options_.picture.width * Rough::kFineness,
                            .height = options_.picture.height * Rough::kFineness,
                            .background = Rgba8{}};
  const Result<Image> picture = drawFrame(renderer, frame, fine);
  if (!picture) return picture.failure();
  return roughOf(*picture, depthMapOf(frame, fine.width, fine.height));
}

std::optional<Failure> Footage::choosePalette(Renderer& renderer) {
  constexpr int kSamples = 8;
  std::vector<Rough> samples;
  for (int reel = 0; reel < std::ssize(reels_); ++reel) {
    const auto moments = static_cast<int>(reels_[reel].moments.size());
    const int count = std::min(kSamples, moments * options_.directions);
    for (int sample = 0; sample < count; ++sample) {
      const Frame frame = frameOf(reel, sample * 3 % options_.directions, sample * moments / count);
      Result<Rough> drawn = rough(renderer, frame);
      if (!drawn) return drawn.failure();
      samples.push_back(std::move(*drawn));
    }
  }
  artist_.emplace(samples, std::clamp(options_.colours, kFewestArtColours, kMostArtColours));
  return std::nullopt;
}

Result<Image> Footage::draw(Renderer& renderer, int reel, int direction, int moment) {
  if (!options_.isPixelArt) {
    return drawFrame(renderer, frameOf(reel, direction, moment), options_.picture);
  }
  if (const auto failure = artist_ ? std::nullopt : choosePalette(renderer)) return *failure;
  Frame frame = frameOf(reel, direction, moment);
  const Result<Rough> drawn = rough(renderer, frame);
  if (!drawn) return drawn.failure();
  Image art = artist_->finish(*drawn);
  const Rgba8* colour = std::get_if<Rgba8>(&options_.picture.background);
  if (colour != nullptr && colour->a == 0) return art;
  if (grounds_[direction].pixels.empty()) {
    frame.figures[0].surfaces = {};
    frame.motes.clear();
    const Result<Image> ground = drawFrame(renderer, frame, options_.picture);
    if (!ground) return ground.failure();
    grounds_[direction] = posterised(*ground, options_.colours);
  }
  putBehind(grounds_[direction], art);
  return art;
}

}  // namespace hatchery
