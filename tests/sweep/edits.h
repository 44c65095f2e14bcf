#pragma once
#include "check.h"

// Edited genomes, for checks of any kind of creature.
namespace hatchery::sweep {

enum class Value : uint8_t { Least, Most, EitherEnd, Any };

// The genes of a table are here its plain genes, then the fields that every slot has.
[[nodiscard]] int geneCount(const GeneTable& table);

// Where the genome keeps that gene. For a slot's field, this picks one of the slots in use.
[[nodiscard]] int indexOfGene(Trial& trial, const Genome& genome, int gene);

// Does nothing where the edit would empty the last slot, which no link may do.
void edit(Trial& trial, Genome& genome, int index, Value value);

// Edits each gene with the chance given.
void editSome(Trial& trial, Genome& genome, int percent, Value value);

}  // namespace hatchery::sweep
