#include "export/cards.h"

#include <algorithm>

#include "export/reopen.h"
#include "genome/query.h"
#include "genome/text.h"
#include "io/png_text.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

constexpr std::string_view kRecordKeyword = "Hatchery card";
constexpr size_t kFirstTrait = 2;  // among a caption's fields

std::string captionOf(const Creature& creature) {
  std::string caption = concatenate({"name=", percentEncode(creature.name),
                                     "&description=", percentEncode(creature.description)});
  for (const Trait& trait : creature.traits) {
    caption += concatenate({"&", percentEncode(trait.name), "=", percentEncode(trait.value)});
  }
  return caption;
}

std::string_view valueOf(std::span<const QueryField> fields, std::string_view key) {
  const auto found = std::ranges::find(fields, key, &QueryField::key);
  return found == fields.end() ? std::string_view() : found->value;
}

std::string traitsOf(std::span<const QueryField> caption) {
  std::string traits;
  for (size_t at = kFirstTrait; at < caption.size(); ++at) {
    traits += concatenate({traits.empty() ? "" : "; ", caption[at].key, ": ", caption[at].value});
  }
  return traits;
}

// After the heading come the description and each trait alone, for programs that merge cards.
std::vector<std::string> furtherColumns(std::span<const std::string> captions) {
  std::vector<std::string> columns;
  for (const std::string& caption : captions) {
    for (const QueryField& field : parseQuery(caption)) {
      const bool isNew = field.key != "name" && std::ranges::count(columns, field.key) == 0;
      if (isNew) columns.push_back(field.key);
    }
  }
  return columns;
}

bool startsAsAFormula(std::string_view text) {
  constexpr std::string_view kSigns[] = {"=",      "+",      "-",      "@",
                                         "\uff1d", "\uff0b", "\uff0d", "\uff20"};
  return std::ranges::any_of(kSigns, [&](std::string_view sign) { return text.starts_with(sign); });
}

std::string cellOf(std::string_view text) {
  const std::string safe = concatenate({startsAsAFormula(text) ? "'" : "", text});
  if (safe.find_first_of(",;\"\t\r\n") == std::string::npos) return safe;
  std::string quoted = "\"";
  for (const char c : safe) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

Result<DrawnCard> drawCard(Renderer& renderer, const Genome& genome, const PictureOptions& options,
                           std::string_view batch) {
  if (const auto failure = checkPicture(options)) return *failure;
  const Creature creature = hatch(genome, detailFor(options));
  const Result<Image> picture = drawCreature(renderer, kindOf(genome), creature, options);
  if (!picture) return picture.failure();
  DrawnCard card{encodeLinkedPng(*picture, genome), captionOf(creature)};
  addPngText(card.png, kRecordKeyword,
             concatenate({batch, " ", printLink(genome), " ", card.caption}));
  return card;
}

std::optional<CardRecord> recordOf(std::span<const uint8_t> png) {
  const std::string text = pngText(png, kRecordKeyword);
  const std::vector<std::string_view> words = split(text, ' ');
  if (words.size() != 3) return {};
  return CardRecord{std::string(words[0]), std::string(words[1]), std::string(words[2])};
}

std::string cardList(std::span<const Card> cards, std::span<const std::string> captions) {
  const std::vector<std::string> columns = furtherColumns(captions);
  const bool hasLines = !cards.empty() && !cards[0].line.empty();
  std::string list(kCardListHeading);
  const auto add = [&](std::string_view text) { list += "," + cellOf(text); };
  if (hasLines) add("line");
  for (const std::string& column : columns) add(column);
  for (size_t index = 0; index < cards.size(); ++index) {
    const Card& card = cards[index];
    const std::vector<QueryField> caption = parseQuery(captions[index]);
    list += "\r\n" + card.file;
    add(card.genome.seed);
    add(valueOf(caption, "name"));
    add(printLink(card.genome));
    add(traitsOf(caption));
    if (hasLines) add(card.line);
    for (const std::string& column : columns) add(valueOf(caption, column));
  }
  list += "\r\n";
  // Excel reads UTF-8 only after a byte-order mark, which some other programs trip over.
  const bool isAscii = std::ranges::all_of(list, [](uint8_t byte) { return byte < 0x80; });
  if (!isAscii) list.insert(0, "\ufeff");
  return list;
}

}  // namespace hatchery
