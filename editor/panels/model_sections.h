// The forms of the model editor, as rows. `name` is the model's.
#pragma once

#include "assets/models/model.h"
#include "document/inspector_section.h"

namespace corbel {

using Sections = std::vector<InspectorSection>;

Sections clipSections(const QString& name, const Clip& clip);
/// Its settings, materials and submeshes.
Sections modelSections(const QString& name, const Model& model);
Sections socketSections(const QString& name, const Model& model);
/// Of the model itself, or of the skeleton that the clip came from.
Sections boneMapSections(const QString& name, const Model& model, const Clip* clip);

/// The call that gives a clip these events.
Call callForEvents(const QString& name, const QString& clip, const std::vector<ClipEvent>& events);

} // namespace corbel
