#include "report/report.h"

#include "genome/link.h"
#include "report/fingerprint.h"
#include "report/json.h"

namespace hatchery {
namespace {

std::string traitsJson(const Creature& creature) {
  std::vector<JsonMember> members;
  for (const Trait& trait : creature.traits) {
    members.push_back({trait.name, jsonString(trait.value)});
  }
  return jsonObject(members);
}

std::string genesJson(const Genome& genome) {
  std::vector<JsonMember> members;
  for (const PrintedGene& gene : printGenes(express(genome))) {
    members.push_back({gene.name, gene.isNumber ? gene.value : jsonString(gene.value)});
  }
  return jsonObject(members);
}

}  // namespace

std::string genesReport(const Genome& genome, const Creature& creature) {
  const JsonMember members[] = {
      {"link", jsonString(printLink(genome))},
      {"kind", jsonString(genome.table->kind)},
      {"seed", jsonString(genome.seed)},
      {"name", jsonString(creature.name)},
      {"description", jsonString(creature.description)},
      {"traits", traitsJson(creature)},
      {"genes", genesJson(genome)},
  };
  return jsonObject(members);
}

std::string inspectReport(const Creature& creature) {
  const JsonMember members[] = {
      {"triangles", std::to_string(triangleCount(creature))},
      {"joints", std::to_string(creature.skeleton.size())},
      {"particles", std::to_string(creature.softBody ? creature.softBody->positions.size() : 0)},
      {"hash", jsonString(printHash(fingerprint(creature)))},
  };
  return jsonObject(members);
}

size_t triangleCount(const Creature& creature) {
  size_t triangles = 0;
  for (const Surface& surface : creature.surfaces) triangles += surface.mesh->triangleCount();
  return triangles;
}

}  // namespace hatchery
