#include "views/model_view.h"

#include "render/renderer.h"
#include "tools/highlights.h"

#include <QMouseEvent>

namespace corbel {

double frontYaw(const Model& model) {
    return (model.edits().front == Front::None ? 30 : 210) + model.edits().yaw;
}

void ModelView::setModel(std::shared_ptr<const Model> model, const QString& name, const World& level,
                         const QString& folder) {
    if (!model_) {
        orbit_.yaw = frontYaw(*model);
    }
    model_ = std::move(model);
    name_ = name;
    collision_.reset();
    skin_ = model_->restSkin();
    framed_ = model_->restBounds();
    for (const Clip& clip : model_->clips()) {
        for (int step = 0; step < 8; ++step) {
            const Box box = model_->skin(model_->pose(&clip, clip.duration() * step / 8)).bounds;
            framed_.add(box);
        }
    }
    for (int bone = 0; bone < std::ssize(skin_.bones) && model_->triangles() == 0; ++bone) {
        framed_.add(skin_.bones[bone][3]);
    }
    studio_.emplace(model_->restBounds(), level, folder);
    studio_->scene.assetRevision = ++revision_;
    update();
}

void ModelView::setPose(const Pose& pose) {
    skin_ = model_->skin(pose);
    update();
}

Figure ModelView::person() const {
    const Vec3 beside(model_->restBounds().max.x + 0.6, std::min(model_->restBounds().min.y, 0.0),
                      model_->restBounds().centre().z);
    const WorldSettings usual;
    const double facing = model_->edits().front == Front::None ? 180 : 0;
    return Figure::person(studio_->middle + beside, facing, usual.playerWidth, usual.playerHeight);
}

Vec3 ModelView::placeOf(int bone) const {
    return studio_->middle + Vec3(skin_.bones[bone][3]);
}

/// The longest axis of each is the one that a torch stands along.
void ModelView::markSockets(Overlay& overlay) const {
    for (const Socket& socket : model_->edits().sockets) {
        const std::optional<glm::dmat4> matrix = model_->socketIn(skin_, socket.name);
        for (int axis = 0; matrix && axis < 3; ++axis) {
            const Vec3 origin = studio_->middle + Vec3((*matrix)[3]);
            const double length = model_->extent() * (axis == 1 ? 0.1 : 0.04);
            overlay.lines.push_back({origin, origin + Vec3((*matrix)[axis]) * length, axisColours[axis], 2});
        }
    }
}

void ModelView::markCollision(Overlay& overlay) {
    constexpr std::size_t mostLines = 30'000;
    if (!collision_) {
        collision_ = collisionMeshOf(*model_, model_->restSkin());
    }
    const auto corner = [this](std::size_t index) {
        return studio_->middle + Vec3(collision_->positions[collision_->indices[index]]);
    };
    for (std::size_t index = 0; index < std::min(collision_->indices.size(), mostLines); ++index) {
        overlay.lines.push_back({corner(index), corner(index / 3 * 3 + (index + 1) % 3), faded(hoverColour, 0.7F), 1});
    }
}

Camera ModelView::camera() const {
    Box box{framed_.min + studio_->middle, framed_.max + studio_->middle};
    if (showsPerson) {
        box.add(person().bounds());
    }
    Camera view = cameraOn(box, orbit_.yaw, orbit_.pitch, static_cast<double>(width()) / height());
    view.eye = box.centre() + pan_ + (view.eye - box.centre()) * zoom_;
    return view;
}

void ModelView::paintWith(Renderer& renderer, const Target& target) {
    if (!model_) {
        return;
    }
    Overlay overlay;
    overlay.models.push_back(studio_->stand(model_, name_, skin_));
    overlay.models[0].weighedBone = showsWeights ? chosenBone : -1;
    if (showsPerson) {
        overlay.figures.push_back(person());
        for (int axis = 0; axis < 3; ++axis) { // The origin.
            overlay.lines.push_back({studio_->middle, studio_->middle + glm::dmat3(0.5)[axis], axisColours[axis], 2});
        }
    }
    if (showsCollision) {
        markCollision(overlay);
    }
    if (showsBones) {
        markSockets(overlay);
    }
    const std::vector<Bone>& bones = model_->content().bones;
    for (int bone = 0; bone < std::ssize(bones) && showsBones; ++bone) {
        const auto colourOf = [&](int each) {
            if (each == chosenBone) {
                return selectedColour;
            }
            return model_->edits().stillBones.contains(bones[each].name) ? Rgba(0.5F, 0.5F, 0.55F, 1) : Rgba(1);
        };
        overlay.handles.push_back({placeOf(bone), colourOf(bone), bone == chosenBone ? 5.0F : 2.5F});
        if (bones[bone].parent >= 0) {
            overlay.lines.push_back({placeOf(bones[bone].parent), placeOf(bone), colourOf(bones[bone].parent), 2});
        }
    }
    overlay.hiddenOpacity = showsBones ? 0.9F : 0.3F;
    renderer.draw(studio_->scene, camera(), overlay, target, {});
}

void ModelView::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
    dragged_ = false;
}

void ModelView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPosition_;
    dragged_ = dragged_ || moved.manhattanLength() > 3;
    if (!dragged_ || !model_) {
        return;
    }
    lastPosition_ = event->position();
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        const Camera view = camera();
        pan_ += (view.up() * moved.y() - view.right() * moved.x()) * view.pixelSpread(height()) *
                glm::distance(view.eye, studio_->middle + framed_.centre() + pan_);
    } else {
        orbit_.turn(-0.4 * moved.x(), -0.4 * moved.y());
    }
    update();
}

void ModelView::mouseReleaseEvent(QMouseEvent* event) {
    int nearest = -1;
    double least = 14;
    for (int bone = 0; bone < std::ssize(skin_.bones) && showsBones && !dragged_; ++bone) {
        const Vec2 pixel = camera().pixelOf(placeOf(bone), {width(), height()}).value_or(Vec2(infinity));
        if (const double miss = glm::distance(pixel, {event->position().x(), event->position().y()}); miss <= least) {
            least = miss;
            nearest = bone;
        }
    }
    if (nearest >= 0) {
        Q_EMIT bonePicked(nearest);
    }
}

void ModelView::wheelEvent(QWheelEvent* event) {
    zoom_ = std::clamp(zoom_ * std::pow(0.85, event->angleDelta().y() / 120.0), 0.05, 10.0);
    update();
}

} // namespace corbel

#include "moc_model_view.cpp"
