#pragma once
#include <deque>

#include "clips/bake.h"
#include "clips/screening.h"
#include "export/animation.h"
#include "export/pixel_art.h"
#include "export/turntable.h"

namespace hatchery {

// One clip, cut into frames.
struct Reel {
  struct Moment {
    float share = 0;  // of the clip
    int milliseconds = 0;
  };

  Clip clip;
  std::vector<Moment> moments;
  std::optional<Screening> screening;
};

// A creature's clips, ready to be drawn frame by frame from any direction.
class Footage {
 public:
  enum class Use : uint8_t { Gif, Sprites };

  static Result<std::unique_ptr<Footage>> shoot(const Genome& genome,
                                                const AnimationOptions& options, Use use);
  Footage(const Footage&) = delete;

  [[nodiscard]] const std::deque<Reel>& reels() const { return reels_; }
  // Sprites always have one.
  [[nodiscard]] const std::optional<Turntable>& turntable() const { return turntable_; }

  [[nodiscard]] Result<Image> draw(Renderer& renderer, int reel, int direction, int moment);

 private:
  Footage(Creature creature, AnimationOptions options)
      : creature_(std::move(creature)), options_(std::move(options)) {}

  void addReel(const Genome& genome, ClipPlan plan, Use use);
  void fitTurntable();
  [[nodiscard]] Frame frameOf(int reel, int direction, int moment);
  [[nodiscard]] Result<Rough> rough(Renderer& renderer, const Frame& frame) const;
  [[nodiscard]] std::optional<Failure> choosePalette(Renderer& renderer);

  Creature creature_;
  AnimationOptions options_;
  std::deque<Reel> reels_;
  std::optional<Turntable> turntable_;
  std::optional<PixelArtist> artist_;
  std::array<Image, 8> grounds_;  // behind pixel art, by direction
};

}  // namespace hatchery
