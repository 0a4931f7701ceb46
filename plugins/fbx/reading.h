// The steps that turn an FBX document into a model, and what each leaves for the next.
#pragma once

#include "api/plugin.h"
#include "document.h"

namespace corbel::fbx {

/// An element, and the name of one of its properties.
using PropertyOf = std::pair<const Element*, std::string_view>;

struct Reading {
    /// Adds a sentence to the report, once.
    void note(bool applies, const QString& sentence);

    const Document& document;
    ImportedModel model;
    std::vector<const Element*> nodes; ///< For each bone.
    std::map<const Element*, int> bones;
    std::vector<glm::mat4> restMatrices;  ///< For each bone, roughly, in the file's space.
    Box extent;                           ///< Roughly around its bones and meshes, in that space.
    std::vector<PropertyOf> morphWeights; ///< For each morph. They are in percent.
    std::size_t morphOffsets = 0;         ///< How many all of those have.
};

Result<> readSkeleton(Reading& reading);
Result<> readMeshes(Reading& reading);
Result<> readTakes(Reading& reading);

Result<ImportedModel> readFbx(std::string_view bytes);

} // namespace corbel::fbx
