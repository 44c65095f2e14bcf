#pragma once
#include "cli/command.h"

// Each is a file in commands/.
namespace hatchery::cli {

void addPng(Command program);
void addSheet(Command program);
void addCards(Command program);
void addGif(Command program);
void addSprites(Command program);
void addReports(Command program);
void addWalk(Command program);
void addRecolor(Command program);
void addGlb(Command program);
void addStl(Command program);

// In the order of the help.
inline void addCommands(Command program) {
  addPng(program);
  addSheet(program);
  addCards(program);
  addGif(program);
  addSprites(program);
  addReports(program);
  addWalk(program);
  addRecolor(program);
  addGlb(program);
  addStl(program);
}

}  // namespace hatchery::cli
