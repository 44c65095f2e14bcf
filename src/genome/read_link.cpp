#include <algorithm>

#include "genome/link.h"
#include "genome/query.h"
#include "genome/text.h"
#include "genome/value.h"

namespace hatchery {
namespace {

using Pieces = std::initializer_list<std::string_view>;

bool isLongerThan(std::string_view text, int characters) {
  return firstCharacters(text, characters).size() < text.size();
}

// Where a key comes twice the last counts, so that appending to a link works.
const std::string* findField(std::span<const QueryField> fields, std::string_view key) {
  const std::string* value = nullptr;
  for (const QueryField& field : fields) {
    if (field.key == key) value = &field.value;
  }
  return value;
}

class Reader {
 public:
  explicit Reader(const LinkContext& context) : context_(&context) {}

  LinkReading fromSeed(std::string_view seed, std::string_view kind) {
    readKind(kind);
    readSeed(seed);
    genome().version = kNewestVersion;
    return std::move(reading_);
  }

  LinkReading fromLink(std::string_view link, std::string_view freshSeed) {
    if (isLongerThan(link, kMostLinkCharacters)) {
      report({"the link is longer than the limit of 8,000 characters"});
      return fromSeed(freshSeed, kDefaultKind);
    }
    const std::vector<QueryField> fields = parseQuery(link);
    const std::string* kind = findField(fields, "kind");
    readKind(kind != nullptr ? *kind : kDefaultKind);
    const std::string* seed = findField(fields, "seed");
    const bool isFresh = seed == nullptr || trim(*seed).empty();
    readSeed(isFresh ? freshSeed : *seed);
    genome().version = isFresh ? kNewestVersion : 1;
    if (const std::string* version = findField(fields, "v")) readVersion(*version);
    for (const QueryField& field : fields) readGene(field.key, field.value);
    keepOneSlot();
    return std::move(reading_);
  }

 private:
  Genome& genome() { return reading_.genome; }
  [[nodiscard]] const GeneTable& table() const { return *reading_.genome.table; }
  void report(Pieces message) { reading_.problems.push_back(concatenate(message)); }

  void readKind(std::string_view kind) {
    const std::string wanted = foldAsciiCase(trim(kind));
    std::string known;
    for (const GeneTable* candidate : context_->tables) {
      genome().table = candidate;
      if (candidate->kind == wanted) return;
      known += concatenate({known.empty() ? "" : " or ", candidate->kind});
    }
    genome().table = context_->tables[0];
    report({"kind must be ", known, ", not ", quote(kind)});
  }

  // Folding can leave a letter and an accent that compose only in lower case, hence NFC again.
  [[nodiscard]] std::string canonical(std::string_view seed) const {
    return context_->normalise(foldAsciiCase(trim(context_->normalise(seed))));
  }

  void readSeed(std::string_view text) {
    // NFC never shrinks text this much, so what is cut off cannot matter.
    const std::string_view start = firstCharacters(trim(text), kMostLinkCharacters);
    const std::string repaired = repairUtf8(start);
    if (repaired != start) report({"the seed is not valid UTF-8"});
    std::string& seed = genome().seed;
    seed = canonical(repaired);
    if (seed.empty() && reading_.problems.empty()) report({"the seed is empty"});
    if (isLongerThan(seed, kMostSeedCharacters)) {
      report({"the seed is longer than the limit of 256 characters"});
      seed = canonical(firstCharacters(seed, kMostSeedCharacters));
    }
  }

  void readVersion(std::string_view text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
    size_t digits = 0;
    int version = 0;
    for (; digits < word.size() && isDigit(word[digits]); ++digits) {
      version = std::min(version * 10 + (word[digits] - '0'), kNewestVersion + 1);
    }
    if (version == 0 || std::ranges::any_of(word.substr(digits), isAlphanumeric)) {
      report({"v must be a version number, not ", quote(text)});
      return;
    }
    genome().version = std::min(version, kNewestVersion);
    if (version > kNewestVersion) {
      report(
          {"v=", word.substr(0, std::min<size_t>(digits, 20)),
           " is newer than this Hatchery, which reads up to v=", std::to_string(kNewestVersion)});
    }
  }

  void readGene(std::string_view key, std::string_view text) {
    const std::string_view groupName = groupOf(key);
    const int group = groupIndex(table(), groupName);
    if (group < 0 || groupName == key) return;  // trackers add keys of their own
    const std::string_view member = memberOf(key);
    const Slots& slots = table().slots;
    if (member == "seed") {
      if (const auto source = readHash(key, text)) setSource(genome(), group, *source);
    } else if (key == table().modelKey) {
      const uint64_t hash = readHash(key, text).value_or(0);
      genome().model = context_->assets != nullptr ? context_->assets->find(hash) : AssetUse{hash};
    } else if (const int gene = geneIndex(table(), GeneId(key)); gene >= 0) {
      const Result<int32_t> steps = parseValue(geneAt(table(), gene), text);
      if (steps) setEdit(genome(), gene, *steps);
      if (!steps) report({key, " ", steps.failure().message});
    } else if (slots.count > 0 && groupOf(slots.fields[0].name) == groupName && !member.empty() &&
               std::ranges::all_of(member, isDigit)) {
      readSlot(key, member, text);
    } else {
      report({"a ", table().kind, " has no gene ", quote(key)});
    }
  }

  std::optional<uint64_t> readHash(std::string_view key, std::string_view text) {
    constexpr size_t kMostDigits = 16;
    uint64_t hash = 0;
    bool isValid = !text.empty() && text.size() <= kMostDigits;
    for (const char c : text) {
      isValid = isValid && hexDigit(c) >= 0;
      hash = hash << 4 | static_cast<uint8_t>(hexDigit(c));
    }
    if (isValid) return hash;
    report({key, " must be 1 to 16 hexadecimal digits, not ", quote(text)});
    return {};
  }

  void readSlot(std::string_view key, std::string_view number, std::string_view text) {
    const Slots& slots = table().slots;
    const Result<int32_t> slot =
        parseValue({.range = {0, static_cast<float>(slots.count - 1), 1}}, number);
    if (!slot) {
      report({quote(key), " is past the limit of ", std::to_string(slots.count),
              " slots, which are numbered from 0"});
      return;
    }
    const std::vector<std::string_view> pieces = split(text, ',');
    std::vector<int32_t> steps(slots.fields.size());
    for (size_t i = 0; i < std::min(pieces.size(), steps.size()); ++i) {
      const Result<int32_t> value = parseValue(slots.fields[i], pieces[i]);
      if (!value) {
        report({key, ": ", memberOf(slots.fields[i].name), " ", value.failure().message});
        return;
      }
      steps[i] = *value;
    }
    if (pieces.size() == (steps[0] == 0 ? 1 : steps.size())) {
      setSlot(genome(), *slot, steps);
    } else {
      report({key, " must be none or ", slotSyntax(slots), "; not ", quote(text)});
    }
  }

  void keepOneSlot() {
    std::vector<GeneEdit>& edits = genome().edits;
    if (edits.empty() || slotAt(table(), edits.back().gene) < 0) return;
    if (!lacksFilledSlot(express(genome()))) return;
    report({"a ", table().kind, " needs at least 1 ", groupOf(table().slots.fields[0].name)});
    while (!edits.empty() && slotAt(table(), edits.back().gene) >= 0) edits.pop_back();
  }

  const LinkContext* context_;
  LinkReading reading_;
};

}  // namespace

Result<Genome> LinkReading::strict() const {
  if (problems.empty()) return genome;
  std::string message;
  for (const std::string& problem : problems) {
    message += concatenate({message.empty() ? "" : "; ", problem});
  }
  return Failure{message};
}

LinkReading readLink(std::string_view text, const LinkContext& context,
                     std::string_view bareSeedKind) {
  const bool isLink = isLongerThan(text, kMostLinkCharacters)
                          ? text.find("seed=") != std::string_view::npos
                          : findField(parseQuery(text), "seed") != nullptr;
  return isLink ? readAddress(text, {}, context) : readSeed(text, bareSeedKind, context);
}

std::string kindNamedIn(std::string_view text) {
  const std::vector<QueryField> fields = parseQuery(firstCharacters(text, kMostLinkCharacters));
  const std::string* kind = findField(fields, "kind");
  const bool namesKind = kind != nullptr && findField(fields, "seed") != nullptr;
  return foldAsciiCase(namesKind ? trim(*kind) : kDefaultKind);
}

LinkReading readSeed(std::string_view seed, std::string_view kind, const LinkContext& context) {
  return Reader(context).fromSeed(seed, kind);
}

LinkReading readAddress(std::string_view address, std::string_view freshSeed,
                        const LinkContext& context) {
  return Reader(context).fromLink(address, freshSeed);
}

}  // namespace hatchery
