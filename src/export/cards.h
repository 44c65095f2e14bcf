#pragma once
#include "export/deck.h"
#include "export/picture.h"

namespace hatchery {

inline constexpr std::string_view kCardListName = "cards.csv";
inline constexpr std::string_view kCardListHeading = "file,seed,name,link,traits";

// What a card's file says of itself, so that a later run can keep it without hatching it again.
struct CardRecord {
  std::string batch;  // stands for all the options that it was made with
  std::string link;
  std::string caption;  // the creature's name, description and traits, as a query string
};

struct DrawnCard {
  std::vector<uint8_t> png;
  std::string caption;
};

// The picture is the one that drawPicture gives.
[[nodiscard]] Result<DrawnCard> drawCard(Renderer& renderer, const Genome& genome,
                                         const PictureOptions& options, std::string_view batch);

// Nothing unless the bytes start as a card does.
[[nodiscard]] std::optional<CardRecord> recordOf(std::span<const uint8_t> png);

// CSV that a spreadsheet opens as text: a row for each card, with its caption.
[[nodiscard]] std::string cardList(std::span<const Card> cards,
                                   std::span<const std::string> captions);

}  // namespace hatchery
