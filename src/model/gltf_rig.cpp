#include "model/gltf_rig.h"

#include <algorithm>

namespace hatchery {
namespace {

enum Path : uint8_t { kTranslation, kRotation, kScale, kPaths };
constexpr std::array<std::string_view, kPaths> kPathNames{"translation", "rotation", "scale"};

constexpr int kFewestKeys = 40;   // below which a clip keeps every step, and not every other
constexpr float kUnseen = 2e-5f;  // a change in sizes, in half radians or in scale

int widthOf(int path) { return path == kRotation ? 4 : 3; }

vec4 valueOf(const Placement& placement, int path) {
  const quat turn = placement.turn;
  if (path == kRotation) return {turn.x, turn.y, turn.z, turn.w};
  return {path == kScale ? vec3(placement.scale) : placement.position, 0};
}

void append(std::vector<float>& values, vec4 value, int width) {
  for (int axis = 0; axis < width; ++axis) values.push_back(value[axis]);
}

}  // namespace

GltfRig::GltfRig(const Armature& armature, const Creature& creature, std::span<const Affine> pose)
    : armature_(armature),
      fit_(armature, creature),
      size_(creature.temperament.size),
      standing_(poseOf(pose)) {}

GltfRig::Pose GltfRig::poseOf(std::span<const Affine> nodes) const {
  const std::vector<Placement> world = fit_.fit(nodes);
  Pose pose(kFirstJoint);
  for (size_t joint = 0; joint < world.size(); ++joint) {
    const int parent = armature_.joints[joint].parent;
    pose.push_back(parent < 0 ? world[joint] : world[joint].within(world[parent]));
  }
  return pose;
}

void GltfRig::addClip(const Clip& clip, bool hasRootMotion) {
  const auto steps = static_cast<int>(clip.keys.size());
  const int count = std::max(steps / 2, std::min(steps, kFewestKeys));
  Animation animation{clip.name, clip.seconds()};
  std::vector<Affine> nodes;
  for (int key = 0; key <= count; ++key) {
    clip.poseAt(shareOf(key, count), nodes);
    Pose pose = poseOf(nodes);
    if (hasRootMotion) pose[0].position = clip.rootAt(shareOf(key, count));
    // Of the two quaternions for a turn, the one that any engine blends the short way round.
    const Pose& before = key == 0 ? standing_ : animation.keys.back();
    for (size_t node = 0; node < pose.size(); ++node) {
      if (dot(pose[node].turn, before[node].turn) < 0) pose[node].turn = -pose[node].turn;
    }
    animation.keys.push_back(std::move(pose));
  }
  animations_.push_back(std::move(animation));
}

bool GltfRig::stays(const Animation& animation, Channel channel, const Pose& at) const {
  const vec4 value = valueOf(at[channel.node], channel.path);
  const float unseen = kUnseen * (channel.path == kTranslation ? size_ : 1);
  return std::ranges::all_of(animation.keys, [&](const Pose& key) {
    return length(valueOf(key[channel.node], channel.path) - value) < unseen;
  });
}

void GltfRig::writeNodes(GltfFile& file) const {
  const Skeleton& joints = armature_.joints;
  std::vector<std::vector<std::string>> children(standing_.size());
  for (int joint = 0; joint < std::ssize(joints); ++joint)
    children[joints[joint].parent + kFirstJoint].push_back(std::to_string(joint + kFirstJoint));
  for (size_t node = 0; node < standing_.size(); ++node) {
    Json json;
    json.addText("name", node == 0 ? "root" : joints[node - kFirstJoint].name);
    for (int path = 0; path < kPaths && node > 0; ++path) {
      std::vector<float> value;
      append(value, valueOf(standing_[node], path), widthOf(path));
      if (path != kScale || std::abs(value[0] - 1) >= kUnseen)
        json.add(kPathNames[path], jsonNumbers(value));
    }
    if (!children[node].empty()) json.add("children", jsonArray(children[node]));
    file.add("nodes", json);
  }
}

void GltfRig::writeAnimation(GltfFile& file, const Animation& animation,
                             std::span<const Channel> channels) const {
  const auto last = static_cast<int>(animation.keys.size()) - 1;
  std::vector<float> times;
  for (int key = 0; key <= last; ++key) times.push_back(animation.seconds * shareOf(key, last));
  const int everyKey = file.addFloats(times, {.hasBounds = true});
  int endsOnly = -1;
  std::vector<std::string> samplers;
  std::vector<std::string> targets;
  for (const Channel channel : channels) {
    const bool isStill = stays(animation, channel, animation.keys[0]);
    if (isStill && endsOnly < 0)
      endsOnly = file.addFloats(std::array{0.0f, animation.seconds}, {.hasBounds = true});
    const int width = widthOf(channel.path);
    std::vector<float> values;
    for (int key = 0; key <= last; key += isStill ? last : 1)
      append(values, valueOf(animation.keys[key][channel.node], channel.path), width);
    const Json target = Json().add("node", channel.node).addText("path", kPathNames[channel.path]);
    targets.push_back(
        Json().add("sampler", static_cast<int>(samplers.size())).add("target", target).text());
    samplers.push_back(Json()
                           .add("input", isStill ? endsOnly : everyKey)
                           .add("output", file.addFloats(values, {width}))
                           .text());
  }
  file.add("animations", Json()
                             .addText("name", animation.name)
                             .add("samplers", jsonArray(samplers))
                             .add("channels", jsonArray(targets)));
}

int GltfRig::write(GltfFile& file) const {
  writeNodes(file);
  // Every clip sets whatever any clip moves, so that none inherits a limb from the one before.
  std::vector<Channel> channels;
  std::vector<std::string> joints;
  std::vector<float> inverseBinds;
  for (int node = 0; node < std::ssize(standing_); ++node) {
    for (int path = 0; path < kPaths; ++path) {
      const auto isUnmoved = [&](const Animation& animation) {
        return stays(animation, {node, path}, standing_);
      };
      if (!std::ranges::all_of(animations_, isUnmoved)) channels.push_back({node, path});
    }
    const vec3 back = node == 0 ? vec3(0) : -armature_.joints[node - kFirstJoint].position;
    for (const vec4 column : {vec4(kLeft, 0), vec4(kUp, 0), vec4(kForward, 0), vec4(back, 1)})
      append(inverseBinds, column, 4);
    joints.push_back(std::to_string(node));
  }
  for (const Animation& animation : animations_) writeAnimation(file, animation, channels);
  return file.add("skins", Json()
                               .addText("name", "skeleton")
                               .add("skeleton", 0)
                               .add("joints", jsonArray(joints))
                               .add("inverseBindMatrices", file.addFloats(inverseBinds, {16})));
}

}  // namespace hatchery
