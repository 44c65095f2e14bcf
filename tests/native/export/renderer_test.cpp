#include "render/gl.h"
#include "studio.h"

namespace hatchery {
namespace {

constexpr vec3 kMiddle = Studio::kMiddle;

// A square about kMiddle that faces the camera. u rises along `uWay` and v along `vWay`.
Surface panel(const Material& material, vec2 uWay = {1, 0}, vec2 vWay = {0, 1}) {
  Mesh mesh{.indices = {0, 1, 2, 0, 2, 3}};
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
    mesh.vertices.push_back({kMiddle + vec3(corner, 0), kForward,
                             0.5f + 0.2f * vec2(dot(corner, uWay), dot(corner, vWay))});
  }
  return {std::make_shared<const Mesh>(std::move(mesh)), material};
}

int largestDifference(const Image& a, const Image& b) {
  int largest = 0;
  for (size_t index = 0; index < a.pixels.size(); ++index) {
    const Rgba8 p = a.pixels[index];
    const Rgba8 q = b.pixels[index];
    largest = std::max({largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b),
                        std::abs(p.a - q.a)});
  }
  return largest;
}

TEST(Renderer, ASphereCoversItsDiscAndAThinLine) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  studio.options.width = 240;
  studio.options.height = 120;
  double covered = 0;
  int partial = 0;
  for (const Rgba8 pixel : studio.draw().pixels) {
    covered += pixel.a / 255.0;
    partial += pixel.a > 0 && pixel.a < 255 ? 1 : 0;
  }
  const double radius = std::tan(std::asin(1 / Studio::kDistance)) / std::tan(radians(14)) * 60;
  EXPECT_NEAR(std::sqrt(covered / kPi), radius + 0.7, 0.35);
  EXPECT_GT(partial, 4 * radius);  // most of the rim is anti-aliased
}

TEST(Renderer, SkinsTwoThousandNodesAsTheCoreDoes) {
  Studio skinned;
  skinned.pose.resize(2300);
  skinned.pose[255] = placed({0.5f, 0.2f, 0}, yawPitchRoll(0.3f, 0.2f));
  skinned.pose[256] = placed({-1, 0, 0.4f}, kNoTurn, {1.5f, 0.7f, 1});
  skinned.pose[2299] = placed({0, 0.6f, 0}, yawPitchRoll(0, 0, 0.5f));
  Surface ball = ballSurface(kMiddle, 1);
  Mesh bound = *ball.mesh;
  Mesh moved = bound;
  for (size_t index = 0; index < bound.vertices.size(); ++index) {
    bound.vertices[index].influence = {{2299, 0, 256, 255}, {0.4f, 0.1f, 0.3f, 0.2f}};
    moved.vertices[index].position = posedPosition(bound.vertices[index], skinned.pose);
  }
  computeNormals(moved);
  skinned.surfaces = {{std::make_shared<const Mesh>(bound), ball.material}};
  Studio plain{.surfaces = {{std::make_shared<const Mesh>(moved), ball.material}}};
  skinned.options.background = plain.options.background = Rgba8{128, 128, 128, 255};
  EXPECT_LE(largestDifference(skinned.draw(), plain.draw()), 24);
}

TEST(Renderer, TheKeyLightIsAboveAndOnTheSideOfTheFace) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  const vec3 upRight = kMiddle + normalize(vec3(1, 1, 1.5f));
  const vec3 upLeft = kMiddle + normalize(vec3(-1, 1, 1.5f));
  const vec3 downLeft = kMiddle + normalize(vec3(-1, -1, 1.5f));
  EXPECT_GT(studio.lightnessAt(upRight), studio.lightnessAt(downLeft) + 0.25);
  EXPECT_GT(studio.lightnessAt(upRight), studio.lightnessAt(upLeft) + 0.05);
  studio.frame.focus.faceSide = -1;
  EXPECT_LT(studio.lightnessAt(upRight), studio.lightnessAt(upLeft) - 0.05);
}

TEST(Renderer, ABallShadowsTheWallBelowAndBehindIt) {
  Studio studio{.surfaces = {panel(plainMaterial({.colour = vec3(0.4f)}))}};
  const vec3 shadowed = kMiddle + vec3(-0.5f, -0.5f, 0);
  const vec3 clear = kMiddle + vec3(0.6f, -0.6f, 0);
  const float before = studio.lightnessAt(shadowed);
  const float clearBefore = studio.lightnessAt(clear);
  studio.surfaces.push_back(
      ballSurface(shadowed + normalize(vec3(0.65f, 0.9f, 0.8f)) * 1.5f, 0.4f));
  EXPECT_LT(studio.lightnessAt(shadowed), before - 0.15);
  EXPECT_NEAR(studio.lightnessAt(clear), clearBefore, 0.01);
}

TEST(Renderer, ReliefLeansTheSameWayOnMirroredAndSkewedCharts) {
  const auto lightness = [](uint8_t red, uint8_t green, vec2 uWay, vec2 vWay) {
    const SurfaceMaps maps{Image(2, 2, {160, 160, 160, 0}), Image(2, 2, {red, green, 255, 0})};
    return Studio{.surfaces = {panel({std::make_shared<const SurfaceMaps>(maps)}, uWay, vWay)}}
        .lightnessAt(kMiddle);
  };
  const float leaningRight = lightness(192, 128, {1, 0}, {0, 1});
  EXPECT_GT(leaningRight, lightness(64, 128, {1, 0}, {0, 1}) + 0.1);
  EXPECT_NEAR(lightness(64, 128, {-1, 0}, {0, 1}), leaningRight, 0.005);
  EXPECT_NEAR(lightness(128, 192, {0, 1}, {1, 0}), leaningRight, 0.005);
  EXPECT_NEAR(lightness(192, 128, {0.3f, 0}, {1, 1}), leaningRight, 0.005);
}

TEST(Renderer, OnlyASheetShowsItsBackAndOnlyATranslucentOneGlows) {
  const auto fromBehind = [](bool isSheet, float translucency) {
    Material material =
        plainMaterial({.colour = {0.3f, 0.08f, 0.05f}, .translucency = translucency});
    material.isSheet = isSheet;
    Studio studio{.surfaces = {panel(material)},
                  .pose = {pivoted(kMiddle, yawPitchRoll(2.4f, 0.6f))}};
    return studio.at(studio.draw(), kMiddle);
  };
  EXPECT_EQ(fromBehind(false, 0).a, 0);
  EXPECT_EQ(fromBehind(true, 0).a, 255);
  EXPECT_GT(fromBehind(true, 1).r, fromBehind(true, 0).r + 20);
}

TEST(Renderer, OpennessDarkensAndGlowBrightens) {
  const vec3 inShade = kMiddle + normalize(vec3(-0.6f, -1, 1));
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  const float open = studio.lightnessAt(inShade);
  const size_t vertices = studio.surfaces[0].mesh->vertices.size();
  studio.surfaces[0].openness = std::make_shared<const std::vector<uint8_t>>(vertices, 60);
  EXPECT_LT(studio.lightnessAt(inShade), open - 0.1);
  studio.surfaces[0].material = plainMaterial({.colour = vec3(0.4f), .glow = 1});
  EXPECT_GT(studio.lightnessAt(inShade), open + 0.2);
}

TEST(Renderer, AnEyeKeepsItsCatchLightInShadow) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 0.5f, {.colour = vec3(0.02f)}),
                             ballSurface(kMiddle + vec3(1.3f, 1.8f, 1.6f), 1, {})}};
  const auto brightest = [&] {
    float most = 0;
    const Image picture = studio.draw();
    for (int y = 40; y < 48; ++y) {  // the quarter that faces the key light
      for (int x = 48; x < 56; ++x) most = max(most, lightnessOf(picture.at(x, y)));
    }
    return most;
  };
  EXPECT_LT(brightest(), 0.6);
  studio.surfaces[0].material.isEye = true;
  EXPECT_GT(brightest(), 0.9);
}

TEST(Renderer, AClearBackgroundLeavesNoFringe) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  const Image clear = studio.draw();
  EXPECT_EQ(clear.at(0, 0), Rgba8{});
  for (const uint8_t grey : {0, 255}) {
    studio.options.background = Rgba8{grey, grey, grey, 255};
    Image laidOver = clear;
    for (Rgba8& pixel : laidOver.pixels) {
      const auto blend = [&](int own) {
        return (own * pixel.a + grey * (255 - pixel.a) + 127) / 255;
      };
      pixel = {static_cast<uint8_t>(blend(pixel.r)), static_cast<uint8_t>(blend(pixel.g)),
               static_cast<uint8_t>(blend(pixel.b)), 255};
    }
    EXPECT_LE(largestDifference(laidOver, studio.draw()), 2);
  }
}

TEST(Renderer, TilesMeetWithoutSeams) {
  Studio studio{
      .surfaces = {ballSurface(kMiddle, 1), ballSurface(kMiddle + vec3(0.3f, 0, 1), 0.4f)}};
  studio.frame.figures = {{studio.surfaces, studio.pose}};
  gl::Layer layer((testRenderer(), GL_RGBA8), GL_NONE);
  const auto drawInTiles = [&](int side) {
    Image picture(128, 128);
    for (int y = 0; y < 128; y += side) {
      for (int x = 0; x < 128; x += side) {
        layer.open(side, side);
        testRenderer().draw(studio.frame,
                            {layer.framebuffer(), 128, 128, 3, {}, {x, y, side, side}, true});
        glPixelStorei(GL_PACK_ROW_LENGTH, 128);
        glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, &picture.at(x, y));
        glPixelStorei(GL_PACK_ROW_LENGTH, 0);
      }
    }
    return picture;
  };
  EXPECT_LE(largestDifference(drawInTiles(128), drawInTiles(64)), 4);
}

TEST(Renderer, APictureOwesNothingToEarlierOnes) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  studio.options.background = GeneratedScene{};
  const Image first = studio.draw();
  Studio other = studio;
  other.frame.scenery.subject.hue += 150;
  EXPECT_NE(other.draw().pixels, first.pixels);
  other.options.width = 50;
  other.frame.scenery.habitat = Habitat::Ember;
  (void)other.draw();
  EXPECT_EQ(studio.draw().pixels, first.pixels);
}

TEST(Renderer, CopiesAreSharedAndDieWithTheirOriginals) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  studio.surfaces.push_back(studio.surfaces[0]);
  (void)studio.draw();
  EXPECT_EQ(testRenderer().copyCount(), 2U);
  for (int round = 0; round < 5; ++round) {
    studio.surfaces.clear();
    const auto isRed = static_cast<float>(round % 2);
    studio.surfaces = {ballSurface(kMiddle, 1, {.colour = vec3(isRed, 0, 1 - isRed) * 0.5f})};
    const Rgba8 middle = studio.at(studio.draw(), kMiddle);
    EXPECT_EQ(middle.r > middle.b, isRed > 0);
    EXPECT_EQ(testRenderer().copyCount(), 2U);
  }
}

TEST(Renderer, TellsApartMeshesThatShareAnOwner) {
  const Surface left = ballSurface(kMiddle - kLeft, 0.5f);
  const auto both = std::make_shared<const std::array<Mesh, 2>>(
      std::array{*left.mesh, *ballSurface(kMiddle + kLeft, 0.5f).mesh});
  Studio studio{.surfaces = {{{both, &both->front()}, left.material},
                             {{both, &both->back()}, left.material}}};
  EXPECT_EQ(studio.at(studio.draw(), kMiddle - kLeft).a, 255);
  EXPECT_EQ(studio.at(studio.draw(), kMiddle + kLeft).a, 255);
}

TEST(Renderer, LinesShowThroughFigures) {
  Studio studio{.surfaces = {ballSurface(kMiddle, 1)}};
  studio.frame.lines = {
      {kMiddle + vec3(-1.5f, -0.02f, 0), kMiddle + vec3(1.5f, -0.02f, 0), {0, 1, 0}}};
  const Image picture = studio.draw();
  for (const float x : {-1.3f, 0.0f, 0.8f}) {
    const Rgba8 pixel = studio.at(picture, kMiddle + vec3(x, -0.02f, 0));
    EXPECT_GT(pixel.g, pixel.r + 150) << x;
  }
  EXPECT_EQ(studio.at(picture, kMiddle + vec3(1.7f, -0.02f, 0)).a, 0);
}

TEST(Backdrop, TheGroundDarkensUnderWhatStandsOnIt) {
  Studio studio;
  studio.options.background = GeneratedScene{};
  studio.frame.camera = {{0, 4, 7}, yawPitchRoll(0, radians(26))};
  const vec3 underIt{0, 0, 0.22f};
  const float bare = studio.lightnessAt(underIt);
  studio.surfaces = {ballSurface({0, 0.3f, 0}, 0.3f)};
  const float touching = studio.lightnessAt(underIt);
  studio.surfaces = {ballSurface({0, 1.8f, 0}, 0.3f)};
  EXPECT_LT(touching, bare * 0.9);
  EXPECT_LT(touching, studio.lightnessAt(underIt));
}

TEST(Backdrop, EveryHabitatIsAMutedFoilToAnySubject) {
  for (int trial = 0; trial < 90; ++trial) {
    Studio studio;
    studio.options = {.width = 32, .height = 32};
    const Oklch subject{0.25f + 0.65f * unitDraw(1, trial), 0.12f, 360 * unitDraw(2, trial)};
    studio.frame.scenery = {static_cast<Habitat>(trial % 6), subject, 1 + 40 * unitDraw(3, trial),
                            static_cast<uint32_t>(trial)};
    studio.frame.camera.position.y = studio.frame.focus.face.y = 5;
    const Image picture = studio.draw();
    vec3 sum{0};
    for (int y = 12; y < 20; ++y) {
      for (int x = 12; x < 20; ++x) sum += linearFromSrgb8(picture.at(x, y));
    }
    const Oklch behindTheHead = oklchFromLinear(sum / 64.0f);
    EXPECT_GT(std::abs(behindTheHead.lightness - subject.lightness), 0.2) << trial;
    EXPECT_LT(behindTheHead.chroma, 0.07) << trial;
    EXPECT_GT(std::abs(std::remainder(behindTheHead.hue - subject.hue, 360)), 50) << trial;
  }
}

}  // namespace
}  // namespace hatchery
