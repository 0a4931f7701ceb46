// Hands draws to OpenGL, with the uniforms and textures of their materials and objects.

#include "render/render_frame.h"

#include <QPoint>
#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

void setMaterial(const Frame& frame, const GlProgram& program, const Material& source, const Variant& variant) {
    GpuCache& cache = frame.gpu.cache;
    const ShaderSettings& on = variant.settings;
    const bool rain = variant.kind == ShaderKind::Rain;
    cache.bindImage(source.image, Unit::Image);
    if (on[Setting::Bump] > 0) {
        cache.bindImage(source.normalMap, Unit::NormalMap);
    }
    if (on[Setting::Parallax] > 0) {
        cache.bindImage(source.heightMap, Unit::HeightMap);
    }
    if (on[Setting::Specular] == static_cast<int>(Highlights::Mapped)) {
        cache.bindImage(source.specularMap, Unit::SpecularMap);
    }
    if (on[Setting::Specular] == static_cast<int>(Highlights::Physical)) {
        cache.bindPacked(packedMapsOf(source), Unit::SpecularMap);
        program.set("physical", Vec3(source.occlusion, source.roughness, source.metallic));
    }
    if (on[Setting::Paint] > 0) {
        const auto isSecond = [&](const char* map) { return source.onSecondUv.contains(QLatin1String(map)); };
        const bool isShineSecond = isSecond("roughness-map") || isSecond("metallic-map") || isSecond("specular-map");
        program.set("onSecondUv",
                    glm::vec4(isSecond("image"), isSecond("normal-map"), isShineSecond, isSecond("glow-map")));
        program.set("occlusionOnSecondUv", isSecond("occlusion-map") ? 1.0 : 0.0);
        program.set("vertexColours", source.vertexColours ? 1.0 : 0.0);
    }
    if (on[Setting::Glow] == static_cast<int>(Glowing::Mapped)) {
        cache.bindImage(source.glowMap, Unit::GlowMap);
    }
    if (rain) {
        cache.bindImage(source.blurMap, Unit::DetailMap);
    } else if (on[Setting::Detail] > 0) {
        cache.bindImage(source.detailMap, Unit::DetailMap);
    }
    program.set("glow", glm::vec4(source.glowFactor() * frame.exposure, source.glowsInOwnColour() ? 1 : 0));
    program.set("opacity", source.opacity);
    program.set("bump", source.bump);
    program.set("parallax", source.parallax);
    program.set("specular", source.specular);
    program.set("gloss", source.gloss);
    program.set("detailRepeats", source.detailRepeats);
    program.set("reflection", source.reflection);
    program.set("refraction", source.refraction);
}

void setGeometry(const Frame& frame, const GlProgram& program, const Draw& draw) {
    if (draw.model) {
        frame.gpu.joints.bind();
        draw.model->extras.bind();
    } else if (draw.patch) {
        const Patch& patch = *draw.patch->source;
        const Net& net = patch.net;
        draw.patch->points.bind();
        program.set("net", glm::vec4(net.columns, net.rows(), piecesOf(net, 0), piecesOf(net, 1)));
        program.set("stride", strideOf(net.basis));
        program.set("repeats", glm::vec4(patch.repeats, patch.repeats.x / patch.rulers[0].length(), 0));
    }
}

void setLight(const Frame& frame, const GlProgram& program, const Draw& draw, const Variant& variant) {
    const Vec3 ambient = frame.scene.world().settings().ambient;
    const bool paged = draw.page && variant.kind == ShaderKind::Surface;
    if (paged) {
        draw.page->light.bind();
        if (draw.page->hasDirections) {
            draw.page->directions.bind();
        }
        std::vector<glm::vec4> levels;
        levels.reserve(draw.page->flickers.size());
        for (const ObjectId lamp : draw.page->flickers) {
            levels.emplace_back(frame.gpu.cache.wavering().at(lamp), 0);
        }
        program.set("flickerCount", static_cast<int>(levels.size()));
        program.set("flickers", levels);
    } else if (!draw.posed) {
        program.set("cube", frame.lightOn(draw.bounds));
    } else if (draw.posed->isKeyLit) {
        program.set("crossed", draw.posed->crossed);
    }
    const bool baked = paged && draw.page->baked;
    program.set("baked", baked ? 1 : 0);
    program.set("ambient", baked ? ambient : Vec3()); // The draft's pages hold it already.
    program.set("tint", glm::vec3(draw.material->source.colour) * draw.tint);

    if (variant.settings[Setting::Rooms] > 0) {
        frame.gpu.reflections.setRooms(frame, program, draw);
    }

    std::vector<glm::vec4> lights;
    for (const std::vector<int>* indices : {&draw.lights, &draw.shadowedBy}) {
        for (const int index : *indices) {
            lights.insert(lights.end(), frame.lights[index].data.begin(), frame.lights[index].data.end());
        }
    }
    program.set("shadowerCount", static_cast<int>(draw.shadowedBy.size()));
    program.set("lightCount", static_cast<int>(draw.lights.size()));
    if (draw.lights.size() + draw.shadowedBy.size() > uniformLights) {
        frame.gpu.lightTable.upload(lights);
    } else if (!lights.empty()) {
        program.set("lights", lights);
    }
}

/// surface.vert.glsl unpacks it.
std::array<glm::vec4, vectorsOfAModelCopy> dataOfCopy(const Posed& posed, const Vec3& eye) {
    glm::dmat4 placement = posed.instance->placement;
    placement[3] -= glm::dvec4(eye, 0);
    const glm::mat4 rows(glm::transpose(placement));
    const AmbientCube cube = posed.light.value_or(AmbientCube{});
    return {rows[0],
            rows[1],
            rows[2],
            glm::vec4(cube[0], cube[5].x),
            glm::vec4(cube[1], cube[5].y),
            glm::vec4(cube[2], cube[5].z),
            glm::vec4(cube[3], posed.firstJoint),
            glm::vec4(cube[4], 0)};
}

/// The alpha below which a pixel is left out. For one that blends, that from which its core has drawn it.
double cutOffOf(const Draw& draw, ShaderKind kind) {
    const Material& source = draw.material->source;
    return source.blends && !draw.cluster && kind == ShaderKind::Surface ? opaqueAlpha : source.cutOff;
}

void cull(Gl& gl, Culled culled) {
    cullBackFaces(gl, culled != Culled::None);
    gl.glCullFace(culled == Culled::Fronts ? GL_FRONT : GL_BACK);
}

/// A door may have slid into the rock.
Vec3 airNear(const Scene& scene, Vec3 point) {
    constexpr double clearance = 0.05;
    if (const std::optional<Gap> gap = nearestGap(scene.masonry().world(), point)) {
        point.y = std::max(std::min(point.y, gap->ceiling - clearance), gap->floor + clearance);
    }
    return point;
}

/// From the cube in the middle of a box, that for the box, with the exposure applied. One that is like a wall has
/// another light on each side, which `around` gives.
AmbientCube cubeOver(const Frame& frame, const Box& bounds, AmbientCube cube, const auto& around) {
    const Masonry& masonry = frame.scene.masonry();
    const Vec3 half = bounds.max - bounds.centre();
    const bool likeAWall = std::min(half.x, half.z) < half.y && half.x + half.z > 0.9;
    for (int face = 0; face < 6; ++face) {
        const Vec3 outside = bounds.centre() + Vec3(cubeAxis(face)) * (half + 0.3);
        if (likeAWall && nearestGap(masonry.world(), outside) && !masonry.contains(outside)) {
            cube[face] = around(airNear(frame.scene, outside))[face];
        }
        cube[face] *= static_cast<float>(frame.exposure);
    }
    return cube;
}

} // namespace

QRect View::rectOf(const Box& box, const Vec3& eye) const {
    Box seen;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec4 clip = viewProjection * glm::dvec4(box.corner(corner) - eye, 1);
        if (clip.w < 0.01) {
            return window;
        }
        seen.add(glm::clamp(Vec3(clip) / clip.w * 0.5 + 0.5, 0.0, 1.0) * Vec3(target.width, target.height, 0));
    }
    const glm::ivec3 low(seen.min - 2.0);
    const glm::ivec3 high(seen.max + 2.0);
    return QRect(QPoint(low.x, low.y), QPoint(high.x, high.y)) & window;
}

void Frame::draw(const GlMesh& mesh, int first, int count) {
    if (count > 0) {
        mesh.draw(first, count);
        ++stats.drawCalls;
        stats.triangles += count / 3;
    }
}

void Frame::drawCopies(std::span<const Draw> copies, bool needsLight) {
    std::vector<glm::vec4> data;
    data.reserve(copies.size() * vectorsOfAModelCopy);
    for (const Draw& copy : copies) {
        Posed& model = *copy.posed;
        if (needsLight && !model.light) {
            model.light = lightOn(copy.bounds);
        }
        std::ranges::copy(dataOfCopy(model, camera.eye), std::back_inserter(data));
        if (copy.prop) {
            data.insert(data.end(), {model.pageRect, glm::vec4(model.flicker, 0)});
        }
    }
    const Draw& first = copies.front();
    first.mesh->drawCopies(first.first, first.count, data);
    ++stats.drawCalls;
    stats.triangles += first.count / 3 * static_cast<int>(copies.size());
}

void Frame::submit(const View& view, std::span<const Draw> draws, ShaderKind kind) {
    const bool shapeOnly = kind == ShaderKind::Caster || kind == ShaderKind::GlassBack;
    std::optional<Variant> current;
    std::optional<Culled> culled;
    const GlProgram* program = nullptr;
    const GpuMaterial* material = nullptr;
    for (auto first = draws.begin(), end = first; first != draws.end(); first = end) {
        const Draw& each = *first;
        end = std::find_if_not(first + 1, draws.end(), [&](const Draw& next) { return next.isCopyOf(each); });
        if (const Variant variant = variantOf(each, kind, view); variant != current) {
            current = variant;
            program = use(variant, view);
            material = nullptr;
        }
        if (kind == ShaderKind::Surface && each.culled != culled) {
            culled = each.culled;
            cull(gpu.gl, each.culled);
        }
        if (!program) {
            continue;
        }
        if (material != each.material) {
            material = each.material;
            if (!shapeOnly || each.alpha() != Alpha::Ignored) {
                setMaterial(*this, *program, material->source, *current);
                program->set("cutOff", cutOffOf(each, kind));
            }
        }
        setGeometry(*this, *program, each);
        if (!shapeOnly) {
            setLight(*this, *program, each, *current);
        }
        if (each.posed) {
            // The cube of a prop lights only the backs of its triangles.
            const bool isLitByPage = each.prop && each.posed->charts->isClosed && kind == ShaderKind::Surface;
            drawCopies({first, end}, !shapeOnly && !isLitByPage);
        } else {
            draw(*each.mesh, each.first, each.count);
        }
    }
    if (culled == Culled::Fronts) {
        gpu.gl.glCullFace(GL_BACK);
    }
}

AmbientCube Frame::lightOn(const Box& bounds, float least) const {
    if (options.shading == Shading::FullBright) {
        return evenLight(Vec3(1));
    }
    const auto around = [this](const Vec3& point) { return scene.lightAround(point, &gpu.cache.wavering()); };
    AmbientCube cube = cubeOver(*this, bounds, around(airNear(scene, bounds.centre())), around);
    for (glm::vec3& face : cube) {
        face = glm::max(face, least);
    }
    return cube;
}

std::optional<FillLight> Frame::fillOn(const Box& bounds) const {
    const std::optional<FillLight> middle = scene.fillAround(airNear(scene, bounds.centre()), &gpu.cache.wavering());
    if (!middle) {
        return std::nullopt;
    }
    const auto around = [&](const Vec3& point) {
        return scene.fillAround(point, &gpu.cache.wavering()).value_or(*middle).cube;
    };
    FillLight fill{cubeOver(*this, bounds, middle->cube, around), middle->crossed};
    for (glm::vec3& term : fill.crossed) {
        term *= static_cast<float>(exposure);
    }
    return fill;
}

} // namespace corbel
