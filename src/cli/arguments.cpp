#include "cli/arguments.h"

#include <utf8proc.h>

#include <cstdlib>

#include "cli/error.h"
#include "cli/leg_model.h"
#include "genome/query.h"
#include "genome/text.h"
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

}  // namespace

LinkContext linkContext() { return {geneTables(), normalise}; }

void addOutput(Command command, std::string& path, const char* help) {
  command.option("-o,--output", "PATH", path, help).required();
}

void addEdits(Command command, std::vector<std::string>& edits) {
  command.option("--set", "GENE=VALUE", edits, "Fix one gene, as a link would; may be repeated");
}

void addCreature(Command command, CreatureArguments& arguments) {
  command.option("CREATURE", " ", arguments.creature, "A seed, or a link that has a seed= key")
      .required();
  addEdits(command, arguments.edits);
  addLegModel(command, arguments.legModel);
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
  Genome edited = orThrow(readLink(link, linkContext()).strict());
  if (edited.model.hash == genome.model.hash) edited.model = genome.model;
  return edited;
}

Genome readCreature(const CreatureArguments& arguments) {
  const std::string& text = arguments.creature;
  if (text.ends_with(".png") || text.ends_with(".glb")) {
    throw BadInput(quote(text) + " names a file; give the creature's seed or link");
  }
  return withLegs(withEdits(orThrow(readLink(text, linkContext()).strict()), arguments.edits),
                  readLegModel(arguments.legModel));
}

}  // namespace hatchery::cli
