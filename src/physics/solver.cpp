#include "physics/solver.h"

#include <limits>

namespace hatchery {
namespace {

// Gives an empty lane a correction of exactly zero.
constexpr float kLimp = std::numeric_limits<float>::infinity();

// Keeps a collapsed or wholly pinned constraint from dividing by zero.
constexpr float kTinySquare = 1e-20f;

using LaneValues = std::array<float, 4>;

Float4 lanesOf(const LaneValues& values) { return Float4::load_unaligned(values.data()); }

template <class T>
T& at(T* first, uint32_t byteOffset) {
  return *reinterpret_cast<T*>(reinterpret_cast<char*>(first) + byteOffset);
}

std::array<uint32_t, 4> placesOf(const LaneItems& particles, const SoftBody& body) {
  std::array<uint32_t, 4> places{};
  for (int lane = 0; lane < 4; ++lane) {
    const size_t index = particles[lane] == kNoItem ? body.positions.size() : particles[lane];
    places[lane] = static_cast<uint32_t>(index * sizeof(Particle));
  }
  return places;
}

uint32_t placeOfRegister(int index) { return static_cast<uint32_t>(index * sizeof(Particle4)); }

inline Particle4 gather(Particle* particles, std::array<uint32_t, 4> places) {
  return gather(at(particles, places[0]), at(particles, places[1]), at(particles, places[2]),
                at(particles, places[3]));
}

inline void scatter(const Particle4& four, Particle* particles, std::array<uint32_t, 4> places) {
  scatter(four, at(particles, places[0]), at(particles, places[1]), at(particles, places[2]),
          at(particles, places[3]));
}

// The gradient of six times the volume, at each corner, is twice the area of the opposite face.
inline void solveVolumes(Particle4& a, Particle4& b, Particle4& c, Particle4& d, Float4 restVolume,
                         Float4 slack) {
  const Vec3x4 toB = b.position - a.position;
  const Vec3x4 toC = c.position - a.position;
  const Vec3x4 toD = d.position - a.position;
  const Vec3x4 faceB = cross(toC, toD);
  const Vec3x4 faceC = cross(toD, toB);
  const Vec3x4 faceD = cross(toB, toC);
  const Float4 error = restVolume - dot(faceD, toD);
  const Vec3x4 backA = faceB + faceC + faceD;
  const Float4 give = (slack + b.inverseMass * dot(faceB, faceB)) +
                      (c.inverseMass * dot(faceC, faceC) + d.inverseMass * dot(faceD, faceD)) +
                      a.inverseMass * dot(backA, backA);
  const Float4 push = error / give;
  a.position = a.position - backA * (push * a.inverseMass);
  b.position = b.position + faceB * (push * b.inverseMass);
  c.position = c.position + faceC * (push * c.inverseMass);
  d.position = d.position + faceD * (push * d.inverseMass);
}

}  // namespace

Solver::Solver(const SoftBody& rest, float substepSeconds)
    : slackScale_(1 / square(substepSeconds)) {
  const Schedule schedule = scheduleConstraints(rest);
  for (const Pass& pass : schedule.passes) {
    passes_.push_back({static_cast<uint32_t>(pass.registers.size()),
                       static_cast<uint32_t>(pass.volumes.size()),
                       static_cast<uint32_t>(pass.springs.size())});
    for (const LaneItems& particles : pass.registers) {
      registers_.push_back(placesOf(particles, rest));
    }
    for (const LaneConstraints<4>& four : pass.volumes) addVolumes(rest, pass, four);
    for (const auto& [registers, springs] : pass.springs) {
      springRegisters_.push_back({placeOfRegister(registers[0]), placeOfRegister(registers[1])});
      addSprings(rest, springs, pass.registers[registers[0]]);
    }
  }
  for (const LaneItems& springs : schedule.looseSprings) {
    std::array<LaneItems, 2> ends{springs, springs};
    for (int i = 0; i < 8; ++i) {
      int& end = ends[i / 4][i % 4];
      if (end != kNoItem) end = static_cast<int>(rest.springs[end][i / 4]);
    }
    looseEnds_.push_back({placesOf(ends[0], rest), placesOf(ends[1], rest)});
    addSprings(rest, springs, ends[0]);
  }
  setSoftness(1);
}

void Solver::addVolumes(const SoftBody& rest, const Pass& pass, const LaneConstraints<4>& four) {
  LaneValues restVolume{};
  LaneValues slack{kLimp, kLimp, kLimp, kLimp};
  for (int lane = 0; lane < 4; ++lane) {
    if (four.items[lane] == kNoItem) continue;
    Tetrahedron corners{};
    for (int i = 0; i < 4; ++i) corners[i] = pass.registers[four.registers[i]][lane];
    restVolume[lane] = sixVolume(rest.positions, corners);
    slack[lane] = rest.volumeCompliances[four.items[lane]] * slackScale_ + kTinySquare;
  }
  Places corners{};
  for (int i = 0; i < 4; ++i) corners[i] = placeOfRegister(four.registers[i]);
  volumes_.push_back({lanesOf(restVolume), lanesOf(slack), corners});
}

void Solver::addSprings(const SoftBody& rest, const LaneItems& springs,
                        const LaneItems& firstEnds) {
  LaneValues restLength{};
  LaneValues inverseMassA{};
  LaneValues inverseMassB{};
  LaneValues slack{};
  for (int lane = 0; lane < 4; ++lane) {
    if (springs[lane] == kNoItem) continue;
    const Spring& ends = rest.springs[springs[lane]];
    const uint32_t a = firstEnds[lane];
    const uint32_t b = ends[0] + ends[1] - a;
    restLength[lane] = length(rest.positions[b] - rest.positions[a]);
    inverseMassA[lane] = rest.inverseMasses[a];
    inverseMassB[lane] = rest.inverseMasses[b];
    slack[lane] = rest.springCompliances[springs[lane]] * slackScale_;
  }
  springTerms_.push_back({lanesOf(restLength), Float4(0), Float4(0)});
  springMakeup_.push_back({lanesOf(inverseMassA), lanesOf(inverseMassB), lanesOf(slack)});
}

void Solver::setSoftness(float softness) {
  if (softness == softness_) return;
  softness_ = softness;
  for (size_t i = 0; i < springTerms_.size(); ++i) {
    const auto& [inverseMassA, inverseMassB, slack] = springMakeup_[i];
    const Float4 give = inverseMassA + inverseMassB + slack * softness + kTinySquare;
    springTerms_[i].shareA = inverseMassA / give;
    springTerms_[i].shareB = inverseMassB / give;
  }
}

inline void Solver::solveSprings(Particle4& a, Particle4& b, const SpringTerms& terms) {
  const Vec3x4 from = a.position;
  const Vec3x4 to = b.position;
  const Vec3x4 span = to - from;
  const Float4 squared = (span.x * span.x + span.y * span.y) + (span.z * span.z + kTinySquare);
  const Float4 excess = 1.0f - terms.restLength / xsimd::sqrt(squared);
  const Float4 moveA = excess * terms.shareA;
  const Float4 moveB = excess * terms.shareB;
  a.position = from + span * moveA;
  b.position = to - span * moveB;
}

void Solver::solve(Particle* particles) const {
  std::array<Particle4, kPassRegisters> held;
  const Places* registers = registers_.data();
  const Volumes* volumes = volumes_.data();
  const std::array<uint32_t, 2>* ends = springRegisters_.data();
  const SpringTerms* terms = springTerms_.data();
  for (const PassSize pass : passes_) {
    for (uint32_t i = 0; i < pass.registers; ++i) held[i] = gather(particles, registers[i]);
    for (const Volumes* last = volumes + pass.volumes; volumes != last; ++volumes) {
      const auto [a, b, c, d] = volumes->corners;
      solveVolumes(at(held.data(), a), at(held.data(), b), at(held.data(), c), at(held.data(), d),
                   volumes->restVolume, volumes->slack);
    }
    for (const SpringTerms* last = terms + pass.springs; terms != last; ++terms, ++ends) {
      solveSprings(at(held.data(), (*ends)[0]), at(held.data(), (*ends)[1]), *terms);
    }
    for (uint32_t i = 0; i < pass.registers; ++i) scatter(held[i], particles, registers[i]);
    registers += pass.registers;
  }
  for (const auto& [placesA, placesB] : looseEnds_) {
    Particle4 a = gather(particles, placesA);
    Particle4 b = gather(particles, placesB);
    solveSprings(a, b, *terms++);
    scatter(a, particles, placesA);
    scatter(b, particles, placesB);
  }
}

}  // namespace hatchery
