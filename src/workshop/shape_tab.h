#pragma once
#include "workshop/shape_editor.h"
#include "workshop/tab.h"

namespace hatchery {

// Shapes a creature by its handles. While it is on show, the scene is its editor's easel.
class ShapeTab : public Tab {
 public:
  enum class Mode : uint8_t { Away, Editing, Trying };

  ShapeTab(Draft& draft, Bench& bench) : editor(draft), bench_(bench) {}

  ShapeEditor editor;

  [[nodiscard]] std::string_view title(const Bench& bench) const override;
  void show(Bench& bench) override;
  void leave(Bench& bench) override;

  // Call it before the scene is drawn. While it gives Editing, the easel's frame is the one to
  // draw.
  Mode update(float frameSeconds);
  // Gives the scene back to the stage and sends the creature off, or takes it again.
  void setTrying(bool isTrying);
  void report(const std::optional<Failure>& failure);

 private:
  [[nodiscard]] bool isHatched() const;
  void backToStage();
  void showPalette();
  void showStarts();
  void showPicked();
  void showGene(int index);

  Bench& bench_;
  Mode mode_ = Mode::Away;
  bool isOnShow_ = false;
};

}  // namespace hatchery
