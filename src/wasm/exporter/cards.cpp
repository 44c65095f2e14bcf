#include "export/cards.h"

#include "../host.h"
#include "export/composite.h"
#include "genome/text.h"
#include "io/png.h"
#include "io/zip.h"
#include "picture_request.h"

namespace hatchery {
namespace {

// Within what a ZIP without extensions holds, however badly the pictures compress.
constexpr size_t kMostZippedCards = 10'000;
constexpr double kMostZippedPixels = 1e9;

std::vector<std::string> wordsOf(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

Result<std::vector<std::string>> namesOf(const ExportRequest& request) {
  const std::string source = request.text("source");
  if (source == "count") return std::vector<std::string>();
  std::string name = "The list";
  std::string text = request.text("names");
  if (source == "file") {
    const ExportRequest::File file = std::move(request.files("namesFile")[0]);
    name = file.name;
    text.assign(file.bytes.begin(), file.bytes.end());
  }
  Result<std::vector<std::string>> names = readNames(text, hostContext());
  return names ? names : Failure{name + " " + names.failure().message};
}

Result<DeckOptions> deckOf(const ExportRequest& request) {
  Result<std::vector<std::string>> names = namesOf(request);
  if (!names) return names.failure();
  DeckOptions deck{.kind = std::string(request.genome.table->kind),
                   .names = std::move(*names),
                   .count = request.whole("count"),
                   .edits = wordsOf(request.text("set")),
                   .wishes = wordsOf(request.text("where"))};
  if (const std::string prefix = request.text("prefix"); !prefix.empty()) deck.prefix = prefix;
  return deck;
}

Result<FileBytes> zipOf(const ExportRequest& request, const PictureRequest& picture,
                        std::span<const Card> cards) {
  ZipWriter zip;
  std::vector<std::string> captions;
  for (const Card& card : cards) {
    request.progress(static_cast<int>(captions.size()), static_cast<int>(cards.size()));
    Result<DrawnCard> drawn =
        drawCard(*picture.renderer, card.genome, picture.optionsFor(card.genome), "page");
    if (!drawn) return drawn.failure();
    zip.add(card.file, drawn->png);
    request.send(zip.take());
    captions.push_back(std::move(drawn->caption));
  }
  const std::string list = cardList(cards, captions);
  zip.add(kCardListName, FileBytes(list.begin(), list.end()));
  return zip.finish();
}

Result<FileBytes> cards(const ExportRequest& request) {
  const Result<PictureRequest> picture = PictureRequest::read(request);
  if (!picture) return picture.failure();
  const Result<DeckOptions> deck = deckOf(request);
  if (!deck) return deck.failure();
  const size_t count = deck->names.empty() ? deck->count : deck->names.size();
  const double pixels =
      static_cast<double>(count) * request.whole("width") * request.whole("height");
  if (count > kMostZippedCards || pixels > kMostZippedPixels) {
    return Failure{
        "One ZIP holds up to 10,000 cards and 1,000 million pixels; the command line does more"};
  }
  const Result<std::vector<Card>> dealt = dealCards(*deck, hostContext());
  if (!dealt) return dealt.failure();
  return zipOf(request, *picture, *dealt);
}

// A PNG of the first few.
Result<FileBytes> firstCards(const ExportRequest& request) {
  constexpr int kShown = 4;
  constexpr int kColumns = 2;
  constexpr int kGap = 8;
  const Result<PictureRequest> picture = PictureRequest::read(request);
  if (!picture) return picture.failure();
  Result<DeckOptions> deck = deckOf(request);
  if (!deck) return deck.failure();
  deck->count = std::min(deck->count, kShown);
  deck->names.resize(std::min<size_t>(deck->names.size(), kShown));
  const Result<std::vector<Card>> dealt = dealCards(*deck, hostContext());
  if (!dealt) return dealt.failure();
  const glm::ivec2 pitch = glm::ivec2(request.whole("width"), request.whole("height")) + kGap;
  Image sheet(kColumns * pitch.x + kGap, kShown / kColumns * pitch.y + kGap);
  for (int index = 0; index < std::ssize(*dealt); ++index) {
    const Genome& genome = (*dealt)[index].genome;
    const Result<Image> card = drawPicture(*picture->renderer, genome, picture->optionsFor(genome));
    if (!card) return card.failure();
    paste(*card, sheet, kGap + index % kColumns * pitch.x, kGap + index / kColumns * pitch.y);
  }
  return encodePng(sheet);
}

}  // namespace

EMSCRIPTEN_BINDINGS(cards) {
  bindFormat<cards>("cards");
  bindFormat<firstCards>("firstCards");
}

}  // namespace hatchery
