#include "render/finishing.h"

#include "render/render_frame.h"
#include "render/tone_curve.h"

namespace corbel {

Target Finishing::prepare(const Frame& frame, const Target& screen) {
    constexpr double mostSampledPixels = 4096.0 * 2400; // Past this, four samples would take over half a gigabyte.
    isSampled_ =
        frame.quality == Quality::High && static_cast<double>(screen.width) * screen.height <= mostSampledPixels;
    return isSampled_ ? sampled_.prepare(screen) : picture_.prepare(screen);
}

void Finishing::aimAt(const GlTexture& texture) {
    framebuffer_.bind();
    texture.attach(GL_COLOR_ATTACHMENT0);
    gl_.glViewport(0, 0, texture.size().x, texture.size().y);
}

// The picture is halved again and again, and on the way back each size is mixed with the blur of the smaller ones. That
// makes a bright core with a wide skirt, and neither adds light nor takes any.
void Finishing::drawBloom(Frame& frame, const View& view) {
    constexpr int smallestSide = 8;
    constexpr float shareOfSmaller = 0.62F;
    const GlProgram* program = frame.use(Variant(ShaderKind::BloomBlur), view);
    if (!program) {
        return;
    }
    std::size_t levels = 0;
    glm::ivec2 size = (glm::ivec2(view.target.width, view.target.height) + 3) / 4;
    for (; levels == 0 || std::min(size.x, size.y) >= smallestSide; ++levels, size = (size + 1) / 2) {
        if (levels == bloom_.size()) {
            bloom_.emplace_back(gl_, Unit::Bloom);
        }
        bloom_[levels].defineLinear({size, 1});
    }

    const auto blur = [&](const GlTexture& from, const GlTexture& to) {
        aimAt(to);
        from.bind();
        program->set("texel", glm::vec3(1.0 / from.size().x, 1.0 / from.size().y, 0));
        frame.drawScreen();
    };
    aimAt(bloom_[0]);
    gl_.glBindTexture(GL_TEXTURE_2D, 0); // It must not be readable while it is drawn into.
    program->set("isFirst", 1);
    frame.drawScreen();
    program->set("isFirst", 0);
    for (std::size_t level = 1; level < levels; ++level) {
        blur(bloom_[level - 1], bloom_[level]);
    }
    gl_.glEnable(GL_BLEND);
    gl_.glBlendColor(0, 0, 0, shareOfSmaller);
    gl_.glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::size_t level = levels - 1; level > 0; --level) {
        blur(bloom_[level], bloom_[level - 1]);
    }
    gl_.glDisable(GL_BLEND);
    bloom_[0].bind();
}

void Finishing::drawShafts(Frame& frame, const View& view) {
    const GlProgram* program = frame.use(Variant(ShaderKind::Shafts), view);
    if (!program) {
        return;
    }
    shafts_.defineLinear({(view.target.width + 1) / 2, (view.target.height + 1) / 2, 1});
    aimAt(shafts_);
    program->set("lights", frame.lights[*frame.sun].data);
    program->set("fromScreen", glm::mat4(glm::inverse(view.viewProjection)));
    program->set("dust", frame.scene.world().settings().shafts);
    program->set("reach", shaftReach);
    frame.drawScreen();
}

void Finishing::draw(Frame& frame, const View& view, const Target& screen, bool handsOnDepth) {
    if (isSampled_) {
        picture_.copyFrom(view.target, view.window, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    picture_.bind();
    gl_.glDisable(GL_DEPTH_TEST);
    gl_.glDisable(GL_CULL_FACE);

    const bool isFine = frame.quality != Quality::Low;
    const double bloom = isFine && !frame.isPlain() ? frame.scene.world().settings().bloom : 0;
    const bool hasShafts = frame.wantsShafts() && frame.sun;
    if (bloom > 0) {
        drawBloom(frame, view);
    }
    if (hasShafts) {
        drawShafts(frame, view);
    }

    gl_.glBindFramebuffer(GL_FRAMEBUFFER, screen.framebuffer);
    gl_.glViewport(0, 0, screen.width, screen.height);
    const bool isFalseColour = frame.options.shading == Shading::Brightness;
    const ShaderSettings settings =
        ShaderSettings()
            .with(Setting::Output, isFalseColour ? Output::FalseColour : frame.screenOutput())
            .with(Setting::Edges, isFine && !isSampled_)
            .with(Setting::Bloom, bloom > 0)
            .with(Setting::Shafts, hasShafts)
            .with(Setting::Depth, handsOnDepth);
    if (handsOnDepth) {
        gl_.glEnable(GL_DEPTH_TEST);
        gl_.glDepthFunc(GL_ALWAYS);
    }
    if (const GlProgram* program = frame.use(Variant(ShaderKind::Finish, settings), view)) {
        program->set("bloomShare", bloom);
        program->set("bands", brightnessBands);
        program->set("stopsToABand", stopsToABand);
        frame.drawScreen();
    }
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glDepthFunc(GL_LESS);
}

} // namespace corbel
