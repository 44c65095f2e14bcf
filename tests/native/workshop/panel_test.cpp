#include <gtest/gtest.h>

#include <functional>

#include "genome/text.h"
#include "stage/kinds.h"
#include "workshop/genes_tab.h"
#include "workshop/panel_input.h"

namespace hatchery {
namespace {

constexpr float kFrameSeconds = 1.0f / 60;
constexpr Gene kLength{"tail.length", {0, 100, 1}, "m", {}, "From hip to tip"};

// Runs Dear ImGui with no display.
class PanelTest : public testing::Test {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {400, 400};
    io.Fonts->AddFontDefault();
    io.Fonts->AddFontDefault();
    io.Fonts->Build();
    panel_.metrics = {.pixelRatio = 1};
  }
  void TearDown() override { ImGui::DestroyContext(); }

  void frame(const std::function<void()>& content) {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("Test", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    scrolled_ += input_.takeScroll(kFrameSeconds);
    content();
    ImGui::End();
    ImGui::Render();
  }

  // Enough frames of one slider to play out all queued input.
  void settle() {
    for (int count = 0; count < 6; ++count) {
      frame([&] {
        const ControlUse use = panel_.control(kLength, length_, false);
        length_ = use.steps.value_or(length_);
        changes_ += use.steps ? 1 : 0;
        sliderY_ = ImGui::GetItemRectMin().y - 8;
      });
    }
  }

  // All the text that the sections draw.
  std::string textOf(Genome genome) {
    static std::string text;
    text.clear();
    Stage stage;
    Incubator incubator(stage);
    Draft draft;
    draft.change(std::move(genome));
    Bench bench{panel_, draft, stage, incubator};
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* logged) { text = logged; };
    frame([&] {
      ImGui::LogToClipboard();
      genes_.show(bench);
      ImGui::LogFinish();
    });
    return text;
  }

  Panel panel_;
  GenesTab genes_;
  PanelInput input_;
  int32_t length_ = 0;
  int changes_ = 0;
  float sliderY_ = 0;
  float scrolled_ = 0;
};

TEST_F(PanelTest, EveryGeneOfEveryKindHasAControlThatItsNameFinds) {
  for (const GeneTable* table : geneTables()) {
    for (const Gene& gene : table->genes) {
      if (gene.needsModel) continue;
      panel_.filter = foldAsciiCase(gene.name);
      EXPECT_NE(textOf({table, "smaug"}).find(gene.help), std::string::npos) << gene.name;
    }
    panel_.filter = "nosuchgene";
    EXPECT_EQ(trim(textOf({table, "smaug"})), "No gene matches that.");
  }
}

TEST_F(PanelTest, OpeningAPartShowsItsGroupAlone) {
  for (const GeneTable* table : geneTables()) {
    genes_.open(*table, groupIndex(*table, "horns"));
    const std::string text = textOf({table, "smaug"});
    for (const Gene& gene : table->genes) {
      const bool isShown = text.find(gene.help) != std::string::npos;
      EXPECT_EQ(isShown, groupOf(gene.name) == "horns") << gene.name;
    }
  }
}

TEST_F(PanelTest, EditsListsWhatWasEdited) {
  Genome genome{geneTables()[0], "smaug"};
  const int horns = geneIndex(*genome.table, "horns.length");
  setEdit(genome, horns, 130);
  EXPECT_EQ(textOf(genome).find(genome.table->genes[horns].help), std::string::npos);
  (void)panel_.locate("Edits");
  textOf(genome);
  const std::optional<Area> button = panel_.locate("Edits");
  ASSERT_TRUE(button);
  input_.pointerDown({button->corner.x + 5, button->corner.y + 5}, true);
  input_.pointerUp();
  for (int count = 0; count < 6; ++count) textOf(genome);
  EXPECT_NE(textOf(genome).find(genome.table->genes[horns].help), std::string::npos);
  EXPECT_EQ(textOf(genome).find(genome.table->genes[1].help), std::string::npos);
}

TEST_F(PanelTest, ATapWithinOneFrameActsOnce) {
  settle();
  input_.pointerDown({200, sliderY_}, true);
  input_.pointerUp();
  settle();
  EXPECT_EQ(length_, 50);
  EXPECT_EQ(changes_, 1);
}

TEST_F(PanelTest, AFingerThatScrollsFromASliderLeavesItAlone) {
  settle();
  input_.pointerDown({200, sliderY_}, true);
  input_.pointerMove({203, sliderY_ - 30});
  input_.pointerMove({300, sliderY_ - 40});
  settle();
  EXPECT_EQ(scrolled_, 40);
  input_.pointerUp();
  settle();
  EXPECT_GT(scrolled_, 40) << "it glides on";
  EXPECT_EQ(changes_, 0);
}

TEST_F(PanelTest, ACancelledDragKeepsItsValueAndEnds) {
  settle();
  input_.pointerDown({100, sliderY_}, true);
  input_.pointerMove({200, sliderY_ + 5});
  settle();
  input_.pointerCancel();
  settle();
  input_.pointerMove({300, sliderY_});
  settle();
  EXPECT_EQ(length_, 50);
  EXPECT_FALSE(ImGui::IsAnyItemActive());
}

TEST(Title, SpellsOutAName) {
  EXPECT_EQ(titleOf("snoutLength"), "Snout length");
  EXPECT_EQ(titleOf("finger2_x"), "Finger 2 x");
}

}  // namespace
}  // namespace hatchery
