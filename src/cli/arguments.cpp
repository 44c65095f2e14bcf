#include "cli/arguments.h"

#include <utf8proc.h>

#include <cstdio>
#include <cstdlib>

#include "cli/error.h"
#include "cli/files.h"
#include "genome/link.h"
#include "genome/query.h"
#include "genome/text.h"
#include "io/png.h"
#include "sprite/options.h"
#include "stage/kinds.h"

namespace hatchery::cli {
namespace {

std::string normalise(std::string_view text) {
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, std::free);
  if (size < 0) throw BadInput(utf8proc_errmsg(size));
  return {composed, composed + size};
}

// An edit means just what it would at the end of a link, but a stranger's key is never ignored.
Genome withEdits(const Genome& genome, const std::vector<std::string>& edits) {
  if (edits.empty()) return genome;
  std::string link = printLink(genome);
  for (const std::string_view edit : edits) {
    const size_t equals = edit.find('=');
    if (equals == std::string_view::npos) {
      throw BadInput("--set takes GENE=VALUE, not " + quote(edit));
    }
    const std::string_view gene = edit.substr(0, equals);
    if (groupOf(gene) == gene || groupIndex(*genome.table, groupOf(gene)) < 0) {
      throw BadInput(concatenate({"a ", genome.table->kind, " has no gene ", quote(gene)}));
    }
    link += "&" + percentEncode(gene) + "=" + percentEncode(edit.substr(equals + 1));
  }
  return orThrow(readLink(link, linkContext()).strict());
}

Rgba8 readColour(std::string_view text) {
  const std::optional<Rgb16> colour = readHexColour(text);
  if (!colour) throw BadInput("--background takes a colour as #rrggbb, not " + quote(text));
  const auto byte = [](int word) { return static_cast<uint8_t>(word >> 8); };
  return {byte(colour->r), byte(colour->g), byte(colour->b), 255};
}

decltype(PictureOptions::background) readBackground(const std::string& text) {
  if (text == "scene") return GeneratedScene{};
  if (text == "transparent") return Rgba8{};
  if (text.starts_with('#')) return readColour(text);
  // One byte more than the limit is enough for the decoder to refuse.
  return std::make_shared<const Image>(
      orThrow(decodePng(readStart(text, kMaxPngBytes + 1)), text + " "));
}

}  // namespace

LinkContext linkContext() { return {geneTables(), normalise}; }

Genome readCreature(const CreatureArguments& arguments) {
  const std::string& text = arguments.creature;
  if (text.ends_with(".png") || text.ends_with(".glb")) {
    throw BadInput(quote(text) + " names a file; give the creature's seed or link");
  }
  return withEdits(orThrow(readLink(text, linkContext()).strict()), arguments.edits);
}

std::vector<Genome> readSheetGenomes(const SheetArguments& arguments) {
  std::vector<Genome> genomes;
  for (int number = 1; number <= arguments.count; ++number) {
    const std::string seed = arguments.seedPrefix + std::to_string(number);
    genomes.push_back(withEdits(orThrow(readSeed(seed, arguments.kind, linkContext()).strict()),
                                arguments.edits));
  }
  return genomes;
}

PictureOptions readPictureOptions(const PictureArguments& arguments) {
  return {.width = arguments.size,
          .height = arguments.size,
          .framing = arguments.framing == "full" ? Framing::Full : Framing::Portrait,
          .background = readBackground(arguments.background),
          .yaw = arguments.yaw,
          .pitch = arguments.pitch};
}

WalkOptions readWalkOptions(const WalkArguments& arguments) {
  WalkOptions options{.seconds = arguments.seconds};
  char surplus = 0;
  // NOLINTNEXTLINE(cert-err34-c): a number out of range reads as infinite, which the walk refuses
  if (std::sscanf(arguments.goal.c_str(), "%f ,%f %c", &options.goal.x, &options.goal.y,
                  &surplus) != 2) {
    throw BadInput("--to must be two numbers, as in 3,-4, not " + quote(arguments.goal));
  }
  if (arguments.drive == "acceleration") options.drive = Drive::Acceleration;
  if (arguments.drive == "legs") options.drive = Drive::Legs;
  if (arguments.drive == "body") options.drive = Drive::Body;
  return options;
}

}  // namespace hatchery::cli
