#include "editor/shape.h"

#include "base/vector.h"
#include "genome/text.h"
#include "genome/value.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

// The same turn as a mirror shows it.
quat reflected(quat turn, const Affine& mirror) {
  return {turn.w, -mirror.direction({turn.x, turn.y, turn.z})};
}

void setPlace(SolidValues& values, vec3 place) {
  for (int axis = 0; axis < 3; ++axis) values[kSolidPlace + axis] = place[axis];
}

// The roll is found last, so that it makes up for any yaw of a solid that points straight up.
void setTurn(SolidValues& values, quat turn) {
  const vec3 ahead = turn * kForward;
  const float yaw = portable::atan2(ahead.x, ahead.z);
  const float pitch = portable::atan2(ahead.y, length(level(ahead)));
  const vec3 left = reversed(yawPitchRoll(yaw, pitch)) * turn * kLeft;
  values[kSolidTurn] = degrees(yaw);
  values[kSolidTurn + 1] = degrees(pitch);
  values[kSolidTurn + 2] = degrees(portable::atan2(left.y, left.x));
}

void fill(Genome& genome, int slot, const SolidValues& values) {
  std::array<int32_t, kSolidFields> steps{};
  for (size_t field = 0; field < steps.size(); ++field)
    steps[field] = nearestSteps(genome.table->slots.fields[field], values[field]);
  setSlot(genome, slot, steps);
}

int geneOfSlot(const Genome& genome, int slot) {
  return slotIndex(*genome.table, slot, kSolidPlace);
}

}  // namespace

Shape::Shape(Genome genome, const Creature& creature)
    : genome_(std::move(genome)),
      values_(express(genome_)),
      shaping_(&shapingOf(genome_)),
      handles_(shaping_->handles(values_, creature)) {}

int Shape::find(int gene) const {
  for (int index = 0; index < std::ssize(handles_); ++index) {
    if (handles_[index].gene == gene) return index;
  }
  return -1;
}

// Hatched pairs are never quite alike, so near enough counts.
int Shape::twinOf(int index) const {
  constexpr float kMostStray = 0.3f;  // of its radius, in place and in size
  const Handle& handle = handles_[index];
  const vec3 image = handle.mirror.point(handle.centre);
  float nearest = min(kMostStray * handle.radii.x, length(image - handle.centre) / 4);
  int twin = -1;
  for (int other = 0; other < std::ssize(handles_); ++other) {
    const Handle& like = handles_[other];
    const float stray = max(length(like.centre - image), std::abs(like.radii.x - handle.radii.x));
    if (like.name != handle.name || stray >= nearest) continue;
    nearest = stray;
    twin = other;
  }
  return twin;
}

bool Shape::isCarriedBy(int index, int carrier) const {
  while (index >= 0 && index != carrier && handles_[index].isSolid())
    index = handles_[index].parent;
  return index == carrier;
}

// The handle itself comes first.
std::vector<int> Shape::familyOf(int index, Company company) const {
  std::vector<int> family{index};
  for (int other = 0; other < std::ssize(handles_) && company.riders; ++other) {
    if (other != index && isCarriedBy(other, index)) family.push_back(other);
  }
  return family;
}

int Shape::slotOf(int index) const { return slotAt(*genome_.table, handles_[index].gene); }

// First those that the link already names, which keeps it short. Then from the far end, where a
// change of genes is least likely to lay out a solid of its own.
std::vector<int> Shape::freeSlots() const {
  const GeneTable& table = *genome_.table;
  std::vector<int> slots;
  for (const bool isNamed : {true, false}) {
    for (int turn = 0; turn < table.slots.count; ++turn) {
      const int slot = isNamed ? turn : table.slots.count - 1 - turn;
      const int gene = slotIndex(table, slot);
      if (values_.steps[gene] == 0 && isNamed == (findEdit(genome_, gene) != nullptr))
        slots.push_back(slot);
    }
  }
  return slots;
}

std::optional<Failure> Shape::checkRoom(size_t needed) const {
  if (freeSlots().size() >= needed) return {};
  return Failure{concatenate({"A ", genome_.table->kind, " has room for ",
                              std::to_string(genome_.table->slots.count),
                              " blocks. Delete some to make room."})};
}

Change Shape::allowed(int index, Change change) const {
  const Handle& handle = handles_[index];
  vec3 place = inverse(handle.placing).point(handle.centre + change.shift);
  for (int axis = 0; axis < 3; ++axis) {
    const Range& range = geneAt(*genome_.table, handle.gene + axis).range;
    place[axis] = clamp(place[axis], range.least, range.most);
  }
  change.shift = handle.placing.point(place) - handle.centre;
  if (!handle.isSolid()) return change;
  const int gene = handle.gene - kSolidPlace + kSolidSize;
  const Range& range = geneAt(*genome_.table, gene).range;
  change.scale = clamp(change.scale, range.least / values_.at(gene), range.most / values_.at(gene));
  return change;
}

SolidValues Shape::valuesAfter(int index, vec3 pivot, const Change& change) const {
  const Handle& handle = handles_[index];
  SolidValues values;
  for (int field = 0; field < kSolidFields; ++field)
    values[field] = values_.at(handle.gene - kSolidPlace + field);
  const vec3 centre = pivot + change.turn * (handle.centre - pivot) * change.scale + change.shift;
  setPlace(values, inverse(handle.placing).point(centre));
  if (change.turn != kNoTurn) setTurn(values, change.turn * handle.turn);
  values[kSolidSize] *= change.scale;
  return values;
}

void Shape::apply(Genome& genome, int index, const Change& change, Company company) const {
  for (const int member : familyOf(index, company))
    fill(genome, slotOf(member), valuesAfter(member, handles_[index].centre, change));
}

Genome Shape::changed(int index, const Change& wanted, Company company) const {
  const Handle& handle = handles_[index];
  const Change change = allowed(index, wanted);
  Genome genome = genome_;
  if (!handle.isSolid()) {
    const vec3 place = inverse(handle.placing).point(handle.centre + change.shift);
    for (int gene = handle.gene; gene < handle.gene + 3; ++gene) {
      const int32_t steps = nearestSteps(geneAt(*genome.table, gene), place[gene - handle.gene]);
      if (steps != values_.steps[gene]) setEdit(genome, gene, steps);
    }
    return genome;
  }
  apply(genome, index, change, company);
  if (const int twin = company.twin ? twinOf(index) : -1; twin >= 0) {
    const Change image{handle.mirror.direction(change.shift), reflected(change.turn, handle.mirror),
                       change.scale};
    apply(genome, twin, image, company);
  }
  return genome;
}

Result<Reshaped> Shape::added(int prefab, int near, vec3 view) const {
  if (auto failure = checkRoom(1)) return *failure;
  const int slot = freeSlots()[0];
  Reshaped result{genome_, geneOfSlot(genome_, slot)};
  fill(result.genome, slot, shaping_->seat(values_, handles_, prefab, near, view));
  return result;
}

Result<Reshaped> Shape::duplicated(int index, vec3 aside, Company company) const {
  constexpr float kApart = 1.9f;  // radii
  const std::vector<int> family = familyOf(index, company);
  if (auto failure = checkRoom(family.size())) return *failure;
  const Handle& handle = handles_[index];
  Change change{aside * (kApart * length(reversed(handle.turn) * aside * handle.radii))};
  if (handle.parent >= 0) {
    // Round its host, so that it stays on the skin.
    const vec3 arm = handle.centre - handles_[handle.parent].centre;
    change.turn = turnAbout(normalizeOr(cross(arm, aside), kUp),
                            length(change.shift) / max(length(arm), length(change.shift)));
    change.shift = change.turn * arm - arm;
  }
  const std::vector<int> slots = freeSlots();
  Reshaped result{genome_, geneOfSlot(genome_, slots[0])};
  for (size_t member = 0; member < family.size(); ++member)
    fill(result.genome, slots[member], valuesAfter(family[member], handle.centre, change));
  return result;
}

Result<Reshaped> Shape::mirrored(int index, Company company) const {
  const std::vector<int> family = familyOf(index, company);
  if (twinOf(index) >= 0) return Failure{"That block has its mirror image already."};
  if (auto failure = checkRoom(family.size())) return *failure;
  const Handle& handle = handles_[index];
  const Affine& mirror = handle.mirror;
  const vec3 apart = (handle.centre - mirror.point(handle.centre)) / 2.0f;
  const vec3 normal = normalizeOr(apart, normalizeOr(kLeft - mirror.direction(kLeft), kUp));
  const float width = length(reversed(handle.turn) * normal * handle.radii);
  const Change aside{length(apart) < width / 2 ? normal * width - apart : vec3(0)};

  const std::vector<int> slots = freeSlots();
  Reshaped result{genome_, geneOfSlot(genome_, slots[0])};
  if (aside.shift != vec3(0)) apply(result.genome, index, aside, company);
  for (size_t member = 0; member < family.size(); ++member) {
    const Handle& original = handles_[family[member]];
    SolidValues values = valuesAfter(family[member], handle.centre, aside);
    setPlace(values, inverse(original.placing).point(mirror.point(original.centre + aside.shift)));
    setTurn(values, facing(mirror.direction(original.turn * kForward),
                           mirror.direction(original.turn * kUp)));
    fill(result.genome, slots[member], values);
  }
  return result;
}

Result<Reshaped> Shape::removed(int index, Company company) const {
  if (handles_.size() == 1)
    return Failure{concatenate({"A ", genome_.table->kind, " needs at least one block."})};
  std::vector<int> family = familyOf(index, company);
  if (family.size() == handles_.size()) family.resize(1);
  Reshaped result{genome_};
  for (const int member : family) fill(result.genome, slotOf(member), {});
  // One solid is written into the link, or a gene that lays out fewer might leave none.
  int survivor = -1;
  for (int other = static_cast<int>(handles_.size()) - 1; other >= 0; --other) {
    const GeneEdit* prefab = findEdit(result.genome, handles_[other].gene - kSolidPlace);
    if (prefab == nullptr) survivor = other;
    if (prefab != nullptr && prefab->steps != 0) return result;
  }
  apply(result.genome, survivor, {}, {.riders = false});
  return result;
}

// Every slot is named, so that no later change of genes brings back the rest.
Reshaped Shape::onlySolid(int prefab) const {
  Reshaped result{genome_, geneOfSlot(genome_, 0)};
  fill(result.genome, 0, shaping_->seat(values_, {}, prefab, -1, kForward));
  for (int slot = 1; slot < genome_.table->slots.count; ++slot) fill(result.genome, slot, {});
  return result;
}

Genome Shape::unshaped(Genome genome) const {
  std::erase_if(genome.edits, [&](const GeneEdit& edit) {
    return slotAt(*genome.table, edit.gene) >= 0 || find(edit.gene) >= 0 ||
           find(edit.gene - 1) >= 0 || find(edit.gene - 2) >= 0;
  });
  return genome;
}

}  // namespace hatchery
