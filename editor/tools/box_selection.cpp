#include "tools/box_selection.h"

#include "operations/objects.h"
#include "operations/view/target.h"
#include "tools/highlights.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

/// A view as a flat picture, in units of its own.
struct Picture {
    bool isPlan = false;
    Camera camera;

    /// Nothing for a point behind the camera.
    std::optional<Vec2> placeOf(const Vec3& point) const {
        if (isPlan) {
            return ground(point);
        }
        const Vec3 way = point - camera.eye;
        const double depth = glm::dot(way, camera.forward());
        if (depth <= 0) {
            return std::nullopt;
        }
        return Vec2(glm::dot(way, camera.right()), glm::dot(way, camera.up())) / depth;
    }

    Vec2 placeOf(const Pointer& pointer) const { return placeOf(pointer.pick.ray.at(1)).value_or(Vec2()); }

    Vec3 pointAt(const Vec2& place) const {
        if (isPlan) {
            return atHeight(place, 0);
        }
        return camera.eye + camera.forward() + camera.right() * place.x + camera.up() * place.y;
    }
};

class BoxSelection {
public:
    BoxSelection(const Editor& editor, const Pointer& press)
        : editor_(editor), picture_{press.pick.fromPlan(), editor.camera}, start_(picture_.placeOf(press)),
          kept_(press.control ? editor.document.selection() : Selection()) {
        findCandidates();
    }

    Preview plan(const Pointer& now) {
        const Vec2 low = glm::min(start_, picture_.placeOf(now));
        const Vec2 high = glm::max(start_, picture_.placeOf(now));
        Preview preview{.selection = kept_};
        for (Candidate& candidate : candidates_) {
            if (glm::clamp(candidate.place, low, high) == candidate.place && isInSight(candidate)) {
                preview.selection->objects.push_back(candidate.taken);
            }
        }
        const auto corner = [&](int index) {
            return picture_.pointAt(glm::mix(low, high, cornerSteps[index].point()));
        };
        for (int index = 0; index < 4; ++index) {
            preview.overlay.lines.push_back(
                {.from = corner(index), .to = corner(nextCorner(index)), .colour = guideColour, .isOnTop = true});
        }

        return preview;
    }

private:
    struct Candidate {
        Vec3 middle;
        Vec2 place;
        ObjectId taken = 0; ///< What a click on it would take.
        std::optional<bool> isInSight;
    };

    void findCandidates() {
        const World& world = editor_.document.committed();
        const Surfaces& surfaces = editor_.surfacesOf(world);
        std::vector<ObjectId> ids;
        world.forEachObject([&]<typename T>(const T& object) {
            if (T::anchor != Anchor::Point && object.heldCells().empty()) {
                return;
            }
            const std::span<const ObjectSurface> own = surfaces.of(object.id);
            const Vec3 pivot = pivotOf(world, object.id);
            const Box bounds = own.empty() ? Box{pivot, pivot} : own.front().bounds;
            const std::optional<Vec2> place = picture_.placeOf(bounds.centre());
            if (place && !editor_.hiding().hides(object.id, bounds) && !isLocked(world, object.id) &&
                object.id != world.editing().openInstance) {
                candidates_.push_back({bounds.centre(), *place});
                ids.push_back(object.id);
            }
        });
        ids = clickedObjects(editor_, ids);
        for (std::size_t index = 0; index < ids.size(); ++index) {
            candidates_[index].taken = ids[index];
        }
    }

    bool isInSight(Candidate& candidate) const {
        constexpr double maySink = 0.25; // Metres that its middle may lie inside a wall or a floor.
        if (!picture_.isPlan && !candidate.isInSight) {
            const World& world = editor_.document.committed();
            const Vec3 way = candidate.middle - picture_.camera.eye;
            const std::optional<Hit> hit = firstShownFace(world, editor_.masonryOf(world), editor_.hiding(),
                                                          {picture_.camera.eye, glm::normalize(way)});
            candidate.isInSight = !hit || hit->sky || hit->distance > glm::length(way) - maySink;
        }
        return candidate.isInSight.value_or(true);
    }

    const Editor& editor_;
    Picture picture_;
    Vec2 start_;
    Selection kept_;
    std::vector<Candidate> candidates_;
};

} // namespace

Gesture selectByBox(const Editor& editor, const Pointer& press) {
    return {.hint = Text::tr("Selects the objects in the box  ·  Esc: cancel"),
            .plan = std::bind_front(&BoxSelection::plan, std::make_shared<BoxSelection>(editor, press)),
            .marksOwnViewOnly = true};
}

} // namespace corbel
