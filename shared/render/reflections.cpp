#include "render/reflections.h"

#include "geometry/visibility.h"
#include "render/effect_draws.h"
#include "render/render_frame.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace corbel {
namespace {

constexpr int roomFaceSide = 128;
// rooms.glsl agrees with these two.
constexpr int roomPictureSide = 256;
constexpr int roomPictureLevels = 5;

/// In the order of cubeFace() in cube_face.glsl.
void addViewsOfRoom(Frame& frame, const Room& room, std::vector<View>& views) {
    const std::array<Vec3, 6> ups{{{0, 1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {0, 1, 0}}};
    const World& world = frame.scene.masonry().world();
    const Visibility visibility(world, frame.scene.meshes(), std::nullopt, {ground(room.eye) / world.cellSize()}, {},
                                room.eye);
    const auto mayShow = std::bind_front(&Visibility::mayShow, &visibility);
    Draws all = gatherDraws(frame, visibility.clusters(), mayShow);
    addDecals(frame, mayShow, {}, all);
    std::erase_if(all.solid, [&](const Draw& draw) {
        return draw.moves() || (draw.posed && draw.bounds.distanceTo(room.eye) == 0);
    });

    const Vec3 viewer = room.eye - frame.camera.eye;
    for (int face = 0; face < 6; ++face) {
        const glm::dmat4 look = glm::lookAt(viewer, viewer + Vec3(cubeAxis(face)), ups[face]);
        View view{.kind = ViewKind::Room,
                  .target = {0, roomFaceSide, roomFaceSide},
                  .viewProjection = glm::perspective(glm::radians(90.0), 1.0, 0.05, 20000.0) * look,
                  .viewer = viewer,
                  .window = {0, 0, roomFaceSide, roomFaceSide}};
        const Frustum frustum(glm::translate(view.viewProjection, -frame.camera.eye));
        const auto isSeen = [&](const Draw& draw) { return frustum.mayContain(draw.bounds); };
        std::ranges::copy_if(all.solid, std::back_inserter(view.draws.solid), isSeen);
        std::ranges::copy_if(all.sky, std::back_inserter(view.draws.sky), isSeen);
        views.push_back(std::move(view));
    }
}

} // namespace

bool reflectsRoom(const Draw& draw) {
    constexpr double roughestShine = 0.75; // On anything rougher, the light around it does as well as a picture.
    const Material& source = draw.material->source;
    if (draw.water || source.kind == MaterialKind::Glass) {
        return true;
    }
    const bool isShiny = source.roughness < roughestShine || source.metallic > 0 || !source.roughnessMap.isEmpty();
    return isShiny && draw.material->settings[Setting::Specular] == static_cast<int>(Highlights::Physical);
}

std::vector<Room> Reflections::roomsOf(const Scene& scene, const Draw& draw) {
    if (draw.batch) {
        return rooms_.before(scene, draw.cluster->index, *draw.batch);
    }
    constexpr double clearance = 0.3;
    const Vec3 middle = draw.bounds.centre();
    for (const Vec3& point : {middle, atHeight(ground(middle), draw.bounds.max.y + clearance)}) {
        if (const std::optional<Room> room = rooms_.around(scene, point)) {
            return {*room};
        }
    }
    return {};
}

void Reflections::chooseDue(Frame& frame, const std::vector<Room>& wanted) {
    const std::pair revision(frame.scene.revision(), frame.scene.assetRevision);
    std::vector<const Room*> missing;
    std::vector<int> stale;
    for (const Room& room : wanted) {
        const auto slot = std::ranges::find(slots_, room, &Slot::room);
        if (slot == slots_.end()) {
            missing.push_back(&room);
            continue;
        }
        slot->usedAt = frame_;
        if (slot->revision != revision) {
            stale.push_back(static_cast<int>(slot - slots_.begin()));
        }
    }
    std::ranges::stable_sort(stale, {}, [this](int slot) { return slots_[slot].takenAt; });

    const std::size_t budget = frame.options.mayDefer ? 1 : slots_.size();
    for (const Room* room : std::span(missing).first(std::min(missing.size(), budget))) {
        const auto slot = std::ranges::min_element(slots_, {}, &Slot::usedAt);
        *slot = {.room = *room, .usedAt = frame_};
        due_.push_back(static_cast<int>(slot - slots_.begin()));
    }
    stale.insert(stale.begin(), due_.begin(), due_.end());
    due_.assign(stale.begin(), stale.begin() + static_cast<std::ptrdiff_t>(std::min(stale.size(), budget)));
    frame.stats.hasDeferred = frame.stats.hasDeferred || missing.size() > budget || stale.size() > budget;
    for (const int slot : due_) {
        slots_[slot].revision = revision;
        slots_[slot].takenAt = frame_;
    }
}

std::vector<View> Reflections::find(Frame& frame, std::span<View> views) {
    constexpr double farthest = 60; // Metres from the eye. Beyond, the light around a thing stands in.
    ++frame_;
    due_.clear();
    if (frame.quality == Quality::Low || frame.unlit) {
        return {};
    }
    const Vec3& eye = frame.camera.eye;
    std::vector<std::pair<Draw*, std::vector<Room>>> shiny;
    forEachDraw(views, [&](Draw& draw) {
        if (reflectsRoom(draw) && draw.bounds.distanceTo(eye) < farthest) {
            rooms_.update(frame.scene);
            shiny.emplace_back(&draw, roomsOf(frame.scene, draw));
            shiny.back().second.resize(std::min(shiny.back().second.size(), draw.rooms.size()));
        }
    });
    std::ranges::stable_sort(shiny, {}, [&](const auto& entry) { return entry.first->bounds.distanceTo(eye); });
    std::vector<Room> wanted;
    for (const auto& [draw, rooms] : shiny) {
        std::ranges::copy_if(rooms, std::back_inserter(wanted), [&](const Room& room) {
            return wanted.size() < slots_.size() && std::ranges::count(wanted, room) == 0;
        });
    }
    chooseDue(frame, wanted);

    for (const auto& [draw, rooms] : shiny) {
        for (const Room& room : rooms) {
            if (const auto slot = std::ranges::find(slots_, room, &Slot::room); slot != slots_.end()) {
                *std::ranges::find(draw->rooms, -1) = static_cast<int>(slot - slots_.begin());
            }
        }
    }
    std::vector<View> faces;
    for (const int slot : due_) {
        addViewsOfRoom(frame, slots_[slot].room, faces);
    }
    frame.stats.roomsPictured = static_cast<int>(due_.size());
    return faces;
}

void Reflections::blurInto(Frame& frame, const View& view, int slot) {
    if (pictures_.defineLinear({roomPictureSide, roomPictureSide, slots_.size()})) {
        pictures_.set(GL_TEXTURE_MAX_LEVEL, roomPictureLevels - 1);
        pictures_.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        for (int level = 1; level < roomPictureLevels; ++level) {
            const int side = roomPictureSide >> level;
            gl_.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA16F, side, side, pictures_.size().z, 0, GL_RGBA,
                             GL_HALF_FLOAT, nullptr);
        }
    }
    faces_.bind();
    faces_.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl_.glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    const GlProgram* program = frame.use(Variant(ShaderKind::RoomBlur), view);
    gl_.glDisable(GL_CULL_FACE);
    picturesFramebuffer_.bind();
    for (int level = 0; program && level < roomPictureLevels; ++level) {
        pictures_.attach(GL_COLOR_ATTACHMENT0, slot, level);
        gl_.glViewport(0, 0, roomPictureSide >> level, roomPictureSide >> level);
        program->set("level", level);
        frame.drawScreen();
    }
}

void Reflections::draw(Frame& frame, std::span<View> views) {
    for (std::size_t index = 0; index < views.size(); ++index) {
        const int face = static_cast<int>(index % 6);
        depth_.define(GL_DEPTH_COMPONENT24, {roomFaceSide, roomFaceSide, 1}, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
        faces_.defineLinear({roomFaceSide, roomFaceSide, 6});
        gl_.glBindTexture(GL_TEXTURE_2D_ARRAY, 0); // It must not be readable while it is drawn into.
        views[index].target.framebuffer = facesFramebuffer_.bind();
        faces_.attach(GL_COLOR_ATTACHMENT0, face);
        depth_.attach(GL_DEPTH_ATTACHMENT);
        drawView(frame, views[index]);
        if (face == 5) {
            blurInto(frame, views[index], due_[index / 6]);
        }
    }
    pictures_.bind();
}

void Reflections::setRooms(const Frame& frame, const GlProgram& program, const Draw& draw) const {
    std::vector<glm::vec4> data;
    for (const int slot : draw.rooms) {
        if (slot >= 0) {
            const Room& room = slots_[slot].room;
            data.emplace_back(room.box.min - frame.camera.eye, 0);
            data.emplace_back(room.box.max - frame.camera.eye, 0);
            data.emplace_back(room.eye - frame.camera.eye, slot);
        }
    }
    program.set("roomCount", static_cast<int>(data.size() / 3));
    program.set("roomData", data);
}

} // namespace corbel
