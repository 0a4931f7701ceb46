// A model: what was imported, and what the user has made of it since. The two are kept apart, and the edits go by
// name, so they outlast a new import.
#pragma once

#include "assets/deforming.h"
#include "core/property.h"

#include <map>
#include <memory>

namespace corbel {

enum class UpAxis { File, X, Y, Z };
enum class Origin { File, Feet, Centre };
enum class Collision { None, Box, Mesh };

/// A stretch of a take, under a name of its own.
struct Clip {
    QString name;
    QString take;
    double from = 0;
    double to = infinity; ///< Seconds into the take.

    double duration() const { return to - from; }
    bool operator==(const Clip&) const = default;
};

struct ModelEdits {
    double scale = 1;
    UpAxis up = UpAxis::File;
    double yaw = 0;
    Origin origin = Origin::File;
    Collision collision = Collision::None;
    bool interpolates = true;

    std::vector<Clip> cuts; ///< A take with none is one whole clip.
    QStringList skippedTakes;
    QStringList stillBones;               ///< These keep their rest pose, and still carry their children.
    std::map<QString, QString> materials; ///< A level's material for each part that has been given one.

    /// The single values.
    static const Properties<ModelEdits>& properties();
    bool operator==(const ModelEdits&) const = default;
};

/// Where a model came from.
struct ModelSource {
    QString path;  ///< Relative to the model's own folder.
    QString stamp; ///< Changes when that file does.
    QStringList report;
};

struct Pose {
    std::vector<Transform> bones; ///< Each one's own transform.
    std::vector<float> morphs;    ///< Each one's weight.
};

/// It never changes, so any thread may read it.
class Model {
public:
    /// The content must have passed checkContent().
    explicit Model(std::shared_ptr<const ModelContent> content, ModelEdits edits = {}, ModelSource source = {});

    const ModelContent& content() const { return *content_; }
    const std::shared_ptr<const ModelContent>& sharedContent() const { return content_; }
    const ModelEdits& edits() const { return edits_; }
    const ModelSource& source() const { return source_; }
    int triangles() const { return static_cast<int>(content_->indices.size() / 3); }

    /// Each lies within its take.
    const std::vector<Clip>& clips() const { return clips_; }
    /// By its name, or else by its take's, so that what played it before it was renamed still does.
    const Clip* findClip(const QString& name) const;

    /// `time` is from the clip's start, and is held within it. With no clip it gives the rest pose.
    Pose pose(const Clip* clip, double time) const;
    Skin skin(const Pose& pose) const;
    const Skin& restSkin() const { return restSkin_; }
    /// Skinning on the CPU: where each vertex is.
    std::vector<glm::vec3> points(const Skin& skin) const;
    /// Exact, unlike the skin's own bounds.
    Box boundsOf(const Skin& skin) const;
    const Box& restBounds() const { return restBounds_; }

private:
    /// Fills in what a skin has besides its bones.
    void bindJoints(Skin& skin, const Pose& pose) const;

    std::shared_ptr<const ModelContent> content_;
    ModelEdits edits_;
    ModelSource source_;

    std::vector<Clip> clips_;
    std::vector<bool> still_;
    std::vector<std::pair<glm::vec3, glm::vec3>> jointBoxes_; ///< Around each joint's vertices, in their own space.
    std::vector<float> targetReaches_;                        ///< The farthest that each morph target moves a vertex.
    glm::mat4 root_{1};
    Skin restSkin_;
    Box restBounds_;
};

/// The folder of a model's own images, given its name or its path without the ending.
inline QString textureFolderOf(const QString& model) {
    return model + "_textures";
}

/// The material of a model's part: the one that it was given, or its own image. Empty for a plain colour.
QString materialOf(const Model& model, const QString& name, const ModelPart& part);

/// Metres to one of the file's units.
float unitOf(const ModelContent& content);

} // namespace corbel
