#pragma once
#include <cstdint>
#include <memory>
#include <vector>

// What is too large for a link, which names it by its hash.
namespace hatchery {

// A model that a user brought. The kind that can use it knows what else it is.
struct Asset {
  virtual ~Asset() = default;

  std::vector<uint8_t> stored;  // all that is needed to make it again
  uint64_t hash = 0;            // of those bytes; never 0
};

// A link's mention of an asset, and the asset itself if the host has it.
struct AssetUse {
  uint64_t hash = 0;  // 0 for none
  std::shared_ptr<const Asset> content;

  [[nodiscard]] bool isMissing() const { return hash != 0 && !content; }
  bool operator==(const AssetUse&) const = default;
};

inline AssetUse useOf(const std::shared_ptr<const Asset>& asset) { return {asset->hash, asset}; }

// The assets that a host has been given.
class Assets {
 public:
  // Equal assets are kept once, so that genomes which use them compare equal.
  AssetUse add(const std::shared_ptr<const Asset>& asset) {
    if (find(asset->hash).isMissing()) all_.push_back(asset);
    return find(asset->hash);
  }

  [[nodiscard]] AssetUse find(uint64_t hash) const {
    for (const std::shared_ptr<const Asset>& asset : all_) {
      if (asset->hash == hash) return useOf(asset);
    }
    return {hash};
  }

 private:
  std::vector<std::shared_ptr<const Asset>> all_;
};

}  // namespace hatchery
