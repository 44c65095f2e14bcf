// Writes docs/genes.md from the gene tables, or checks that it is current.
// Usage: gene_pages write|check FILE
#include <fstream>
#include <iostream>
#include <sstream>

#include "genome/text.h"
#include "genome/value.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

constexpr std::string_view kOpening = R"(# Genes

Any of these can be set in a [link](links.md) as `&name=value`, or in the workshop. This page is made from the gene tables by `cmake --build --preset native --target gene_reference`.
)";

std::string valuesOf(const Gene& gene) {
  std::string choices;
  for (const std::string_view name : choiceNames(gene)) {
    choices += concatenate({choices.empty() ? "`" : ", `", name, "`"});
  }
  if (!choices.empty()) return choices;
  const StepRange range = stepRange(gene);
  return concatenate({printValue(gene, range.least), " to ", printValue(gene, range.most),
                      gene.unit.empty() ? "" : " ", gene.unit, ", by ", printValue(gene, 1)});
}

void writeRow(std::ostream& page, std::string_view name, const Gene& gene) {
  page << "| `" << name << "` | " << valuesOf(gene) << " | " << gene.help << " |\n";
}

void writeGroup(std::ostream& page, const GeneTable& table, std::string_view group) {
  page << "\n### " << group << "\n\n";
  bool hasHeading = false;
  for (const Gene& gene : table.genes) {
    if (groupOf(gene.name) != group) continue;
    if (!hasHeading) page << "| Gene | Values | Meaning |\n|---|---|---|\n";
    hasHeading = true;
    writeRow(page, gene.name, gene);
  }
  const Slots& slots = table.slots;
  if (slots.count == 0 || groupOf(slots.fields[0].name) != group) return;
  page << (hasHeading ? "\n`" : "`") << group << ".0` to `" << group << "." << slots.count - 1
       << "` each take `none` or `" << slotSyntax(slots) << "`.\n\n"
       << "| Field | Values | Meaning |\n|---|---|---|\n";
  for (const Gene& field : slots.fields) writeRow(page, memberOf(field.name), field);
}

std::string referencePage() {
  std::ostringstream page;
  page << kOpening;
  for (const GeneTable* table : geneTables()) {
    page << "\n## kind=" << table->kind << "\n";
    for (const std::string_view group : groupNames(*table)) writeGroup(page, *table, group);
  }
  return page.str();
}

}  // namespace
}  // namespace hatchery

int main(int count, char** arguments) {
  if (count != 3) return 2;
  const std::string page = hatchery::referencePage();
  if (std::string_view(arguments[1]) == "write") {
    return std::ofstream(arguments[2]) << page << std::flush ? 0 : 1;
  }
  std::ostringstream stored;
  stored << std::ifstream(arguments[2]).rdbuf();
  if (stored.str() == page) return 0;
  std::cerr << arguments[2] << " is out of date. Run:\n"
            << "  cmake --build --preset native --target gene_reference\n";
  return 1;
}
