// A model: what was imported, and what the user has made of it since.
#pragma once

#include "assets/models/deforming.h"
#include "assets/models/model_content.h"
#include "assets/models/model_edits.h"

#include <memory>
#include <optional>

namespace corbel {

/// A file that went into a model besides its source.
struct SourceFile {
    QString path; ///< Relative to the source's folder.
    QString stamp;
    bool operator==(const SourceFile&) const = default;
};

/// Where a model came from.
struct ModelSource {
    QString path;  ///< Relative to the model's own folder.
    QString stamp; ///< Changes when that file is written.
    QStringList report;
    QString digest; ///< Changes only when its content does.
    std::vector<SourceFile> textures;
    std::vector<SourceFile> clipFiles;
};

struct Pose {
    std::vector<Transform> bones; ///< Each one's own transform.
    std::vector<float> morphs;    ///< Each one's weight.
    glm::vec3 shift;              ///< Of the whole, in the model's space.
};

/// What the name of a submesh says of it, by the rules of Unreal and Godot.
struct SubmeshRole {
    explicit SubmeshRole(const QString& name);

    bool collides = false;
    bool isConvex = false;
    bool isSeen = true;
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

    const std::vector<Submesh>& submeshes() const { return submeshes_; }
    bool shows(std::size_t submesh) const { return shown_[submesh]; }
    /// Of those that can be shown, each once.
    QStringList submeshNames() const;

    /// Each lies within its take.
    const std::vector<Clip>& clips() const { return clips_; }
    /// By its name, or else by its take's, so that what played it before it was renamed still does.
    const Clip* findClip(const QString& name) const;

    /// `time` is from the clip's start, and is held within it. With no clip it gives the rest pose. The clip's travel
    /// is in it, unless the clip plays in place.
    Pose pose(const Clip* clip, double time) const;
    /// How far one of its clips has carried it over the ground by that time, in the model's space.
    glm::vec3 travelAt(const Clip& clip, double time) const;
    /// How many metres it has lifted it.
    float riseAt(const Clip& clip, double time) const;
    /// From the space of its outermost bones into its own.
    const glm::mat4& root() const { return root_; }
    Skin skin(const Pose& pose) const;
    const Skin& restSkin() const { return restSkin_; }
    /// From the space of a socket, or else of a bone of that name, into the model's. It has no scale.
    std::optional<glm::dmat4> socketIn(const Skin& skin, const QString& name) const;

    /// Skinning on the CPU: where each vertex is.
    std::vector<glm::vec3> points(const Skin& skin) const;
    /// Exact, unlike the skin's own bounds. Hidden submeshes count.
    Box boundsOf(const Skin& skin) const;
    /// Of the submeshes that it shows.
    const Box& restBounds() const { return restBounds_; }
    /// The diagonal of the box around all of its submeshes at rest.
    double extent() const { return extent_; }

private:
    /// How one clip carries the model.
    struct Journey {
        const Take* take = nullptr;
        std::vector<std::pair<int, const Track*>> chain; ///< From the top to the bone that travels. May be empty.
        glm::vec3 start;
        glm::vec3 way; ///< Level, from start to end. Its length is 1 or 0.
    };

    void findSubmeshes();
    void measureDeformers();
    void findJourneys();
    glm::vec3 travellerAt(const Journey& journey, double takeTime) const;
    /// Fills in what a skin has besides its bones.
    void bindJoints(Skin& skin, const Pose& pose) const;

    std::shared_ptr<const ModelContent> content_;
    ModelEdits edits_;
    ModelSource source_;
    std::vector<Submesh> submeshes_;
    std::vector<bool> shown_;
    std::vector<Clip> clips_;
    std::vector<Journey> journeys_; ///< For each clip.
    std::vector<bool> still_;
    std::vector<float> restMorphs_;
    std::vector<std::pair<glm::vec3, glm::vec3>> jointBoxes_; ///< Around each joint's vertices, in their own space.
    std::vector<float> targetReaches_;                        ///< The farthest that each morph target moves a vertex.
    glm::mat4 root_{1};
    Skin restSkin_;
    Box restBounds_;
    double extent_ = 0;
};

/// The folder of a model's own images, given its name or its path without the ending.
inline QString textureFolderOf(const QString& model) {
    return model + "_textures";
}

/// The same for a model that may share that folder with the rest of its kit.
QString textureFolderOf(const ModelEdits& edits, const QString& model);

/// The name of the material of a model's part: the one that it was given, or its own image. Empty for a plain colour.
QString materialOf(const Model& model, const QString& name, const ModelPart& part);
/// The material that the part came with, with its images named as a level names them. Nothing if it was given another.
std::optional<Material> ownMaterialOf(const Model& model, const QString& name, const ModelPart& part);

/// Those that the materials of its parts name in its texture folder, each once.
QStringList ownImagesOf(const ModelContent& content);

/// Metres to one of the file's units.
float unitOf(const ModelContent& content);

} // namespace corbel
