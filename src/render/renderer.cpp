#include "render/renderer.h"

#include "base/edition.h"
#include "render/backdrop.h"
#include "render/line_pen.h"
#include "render/mote_brush.h"
#include "render/pose_texture.h"
#include "render/surface_store.h"
#include "shaders.h"

namespace hatchery {
namespace {

using namespace shaders;

void setEnabled(GLenum capability, bool isEnabled) {
  if (isEnabled) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

}  // namespace

class Renderer::Passes {
 public:
  Passes() {
    // Samplers need complete textures even in the branches that a frame does not take.
    contact_.open(kContactSize, kContactSize);
  }

  [[nodiscard]] std::optional<Failure> failure() const {
    for (const gl::Program* program : {&shadowProgram_, &contactProgram_, &blurProgram_,
                                       &surfaceProgram_, &inkProgram_, &composeProgram_}) {
      if (program->failure()) return program->failure();
    }
    return std::nullopt;
  }

  [[nodiscard]] size_t copyCount() const { return store_.copyCount(); }

  void draw(const Frame& frame, const Target& target) {
    const Sampling sampling = samplingOf(target, store_.largestTexture());
    const Uniforms uniforms = uniformsOf(frame, target, sampling);
    begin(frame, target, uniforms);
    drawShadow(frame, sampling.shadowSize);
    drawSurfaces(frame, sampling);
    if (uniforms.groundShadow > 0) drawContact(frame);

    glBindVertexArray(noVertices_.name());
    if (uniforms.groundShadow > 0) blurContact();
    drawInk(sampling);
    const bool hasBackdrop = std::holds_alternative<GeneratedScene>(target.background);
    if (hasBackdrop) {
      backdrop_.paint(frame.scenery.habitat, uniforms, sampling, target.isStill);
    } else {
      gl::bind(gl::Unit::Backdrop, contact_.colour());
    }
    compose(target.framebuffer, sampling.tile, hasBackdrop);
    if (!frame.motes.empty()) {
      if (!moteBrush_) moteBrush_.emplace();
      moteBrush_->draw(frame.motes);
    }
    if (kIsPlayer || frame.lines.empty()) return;
    if (!linePen_) linePen_.emplace();
    linePen_->draw(frame.lines);
  }

 private:
  void begin(const Frame& frame, const Target& target, const Uniforms& uniforms) {
    for (const GLenum capability : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER}) {
      glDisable(capability);
    }
    glClearColor(0, 0, 0, 0);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniformBuffer_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    store_.forgetTheDead();
    // Nine samples a pixel do the same job, and in software it would double the cost of shading.
    store_.setFiltering(target.needsMipmaps, uniforms.taps < 3);
    poses_.upload(frame.figures);
  }

  // Calls `prepare` with each surface's material before drawing it.
  template <class Prepare>
  void drawFigures(const Frame& frame, const gl::Program& program, Prepare prepare) {
    program.use();
    int firstRow = 0;
    for (const Figure& figure : frame.figures) {
      glUniform1i(program.setting(), firstRow);
      firstRow += PoseTexture::rowsOf(figure);
      for (const Surface& surface : figure.surfaces) {
        setEnabled(GL_CULL_FACE, !surface.material.isSheet);
        prepare(surface.material);
        store_.draw(surface);
      }
    }
    glDisable(GL_CULL_FACE);
  }

  void drawShadow(const Frame& frame, int size) {
    shadow_.open(size, size);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 2);
    drawFigures(frame, shadowProgram_, [](const Material&) {});
    glDisable(GL_POLYGON_OFFSET_FILL);
    gl::bind(gl::Unit::ShadowMap, shadow_.depth());
  }

  void drawSurfaces(const Frame& frame, const Sampling& sampling) {
    surfaces_.open(sampling.width, sampling.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawFigures(frame, surfaceProgram_, [this](const Material& material) {
      store_.bindMaps(material.maps);
      glUniform4f(surfaceProgram_.second(), material.wrap, material.wetness,
                  material.isSheet ? 1 : 0, material.isEye ? 1 : 0);
    });
    glDisable(GL_DEPTH_TEST);
  }

  void drawContact(const Frame& frame) {
    contact_.open(kContactSize, kContactSize);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    drawFigures(frame, contactProgram_, [](const Material&) {});
    glDisable(GL_BLEND);
  }

  void blurContact() {
    blurProgram_.use();
    const auto blur = [&](gl::Layer& into, const gl::Layer& from, int isVertical) {
      into.open(kContactSize, kContactSize);
      gl::bind(gl::Unit::Source, from.colour());
      glUniform1i(blurProgram_.setting(), isVertical);
      gl::coverViewport();
    };
    blur(halfBlurred_, contact_, 0);
    blur(contact_, halfBlurred_, 1);
  }

  void drawInk(const Sampling& sampling) {
    inked_.open(sampling.width, sampling.height);
    gl::bind(gl::Unit::Colours, surfaces_.colour());
    gl::bind(gl::Unit::Depths, surfaces_.depth());
    inkProgram_.use();
    gl::coverViewport();
  }

  void compose(GLuint framebuffer, const Region& tile, bool hasBackdrop) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, tile.width, tile.height);
    gl::bind(gl::Unit::Figures, inked_.colour());
    gl::bind(gl::Unit::Contact, contact_.colour());
    composeProgram_.use();
    glUniform1i(composeProgram_.setting(), hasBackdrop ? 1 : 0);
    gl::coverViewport();
  }

  gl::Buffer uniformBuffer_;
  gl::VertexArray noVertices_;
  SurfaceStore store_;
  PoseTexture poses_;
  Backdrop backdrop_;
  std::optional<MoteBrush> moteBrush_;
  std::optional<LinePen> linePen_;  // most visits never need it

  gl::Layer shadow_{GL_NONE, GL_DEPTH_COMPONENT16};
  gl::Layer contact_{GL_RGBA8, GL_NONE};
  gl::Layer halfBlurred_{GL_RGBA8, GL_NONE};
  gl::Layer surfaces_{GL_RGBA8, GL_DEPTH_COMPONENT24};
  gl::Layer inked_{GL_RGBA8, GL_NONE};

  gl::Program shadowProgram_{{kSkinGlsl, kShadowVert}, {kShadowFrag}, "firstRow"};
  gl::Program contactProgram_{{kSkinGlsl, kContactVert}, {kContactFrag}, "firstRow"};
  gl::Program blurProgram_{{kScreenVert}, {kSunlitGlsl, kBlurFrag}, "isVertical"};
  gl::Program surfaceProgram_{
      {kSkinGlsl, kSurfaceVert}, {kSunlitGlsl, kSurfaceFrag}, "firstRow", "material"};
  gl::Program inkProgram_{{kScreenVert}, {kInkFrag}};
  gl::Program composeProgram_{{kScreenVert}, {kComposeFrag}, "hasBackdrop"};
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

Result<std::unique_ptr<Renderer>> Renderer::create() {
  std::unique_ptr<Renderer> renderer(new Renderer);
  if (const std::optional<Failure> failure = renderer->passes_->failure()) return *failure;
  return renderer;
}

void Renderer::draw(const Frame& frame, const Target& target) {
  if (target.width > 0 && target.height > 0) passes_->draw(frame, target);
}

size_t Renderer::copyCount() const { return passes_->copyCount(); }

}  // namespace hatchery
