#include "panels/model_sections.h"

#include "core/text.h"
#include "importing/humanoid.h"

namespace corbel {

namespace {

InspectorRow rowThatSets(const Field& field, const Value& value, const Call& call, const std::string& argument) {
    return {field, value, [call, argument](const Value& changed, int) {
                std::vector calls{call};
                calls[0].arguments.set(argument, changed);
                return calls;
            }};
}

template <typename Owner>
std::vector<InspectorRow> rowsOfProperties(const Owner& owner, const Call& call) {
    std::vector<InspectorRow> rows;
    for (const Property<Owner>& each : Owner::properties()) {
        if (each.isShown(owner)) {
            rows.push_back(rowThatSets(each.field, each.get(owner), call, each.field.name));
        }
    }
    return rows;
}

Field boneField(const std::string& id, const QString& title, const ModelContent& skeleton) {
    Field field = choiceField(id, title, {QString()});
    field.choiceTitles.append(Text::tr("None"));
    for (const Bone& bone : skeleton.bones) {
        field.choices.append(bone.name);
        field.choiceTitles.append(bone.name.section(':', -1));
    }
    return field;
}

InspectorSection eventSection(const QString& name, const Clip& clip) {
    InspectorSection section{
        Text::tr("Events"), {}, Text::tr("Scripts hear these with “on clip”. An empty name removes one.")};
    for (std::size_t index = 0; index < clip.events.size(); ++index) {
        const auto change = [name, clip, index](const Value& value, int) {
            std::vector<ClipEvent> events = clip.events;
            if (value.isNumber()) {
                events[index].time = value.number();
            } else {
                events[index].name = value.text();
            }
            return std::vector{callForEvents(name, clip.name, events)};
        };
        const std::string id = "event " + std::to_string(index);
        section.rows.push_back({textField(id, Text::tr("Name")), clip.events[index].name, change});
        section.rows.push_back(
            {numberField(id + " time", Text::tr("At"), 0, 1e6, Text::tr("s"), 0.05), clip.events[index].time, change});
    }
    return section;
}

/// Fingers are listed only where the skeleton has them.
InspectorSection jointSection(const QString& title, const ModelContent& skeleton, const BoneMap& map,
                              const Call& call) {
    InspectorSection section{title};
    for (const HumanoidJoint& joint : humanoidJoints()) {
        const int bone = map[joint.word];
        if (joint.isFinger && bone < 0) {
            continue;
        }
        Call mapping = call;
        mapping.arguments.set("joint", joint.word);
        const std::string id = (call.arguments.has("of") ? "donor " : "joint ") + joint.word.toStdString();
        section.rows.push_back(rowThatSets(boneField(id, joint.title, skeleton),
                                           bone < 0 ? QString() : skeleton.bones[bone].name, mapping, "bone"));
    }
    return section;
}

} // namespace

Call callForEvents(const QString& name, const QString& clip, const std::vector<ClipEvent>& events) {
    List pairs;
    for (const ClipEvent& event : events) {
        pairs.insert(pairs.end(), {QString::number(event.time), event.name});
    }
    return {"clip events", {{"model", name}, {"clip", clip}, {"events", pairs}}};
}

Sections clipSections(const QString& name, const Clip& clip) {
    Sections sections{{Text::tr("Clip", "of an animation"),
                       rowsOfProperties(clip, {"clip set", {{"model", name}, {"clip", clip.name}}})}};
    if (!clip.events.empty()) {
        sections.push_back(eventSection(name, clip));
    }
    return sections;
}

Sections modelSections(const QString& name, const Model& model) {
    const ModelEdits& edits = model.edits();
    const Value front = propertyNamed<ModelEdits>("front").get(edits);
    Sections sections{{Text::tr("Model"), rowsOfProperties(edits, {"model set", {{"model", name}, {"front", front}}})},
                      {Text::tr("Materials")}};
    for (const ModelPart& part : model.content().parts) {
        const Field field =
            typedField("material " + part.name.toStdString(), part.name, FieldType::Material).optional();
        const QString given = edits.materials.contains(part.name) ? edits.materials.at(part.name) : QString();
        sections.back().rows.push_back(
            rowThatSets(field, given, {"model material", {{"model", name}, {"part", part.name}}}, "material"));
    }
    if (model.submeshNames().size() < 2) {
        return sections;
    }
    sections.push_back({Text::tr("Submeshes shown")});
    for (const QString& submesh : model.submeshNames()) {
        const auto change = [name, submesh](const Value& shown, int) {
            return std::vector<Call>{
                {"model hide", {{"model", name}, {"submeshes", List{submesh}}, {"hidden", !shown.flag()}}}};
        };
        sections.back().rows.push_back(
            {flagField("submesh " + submesh.toStdString(), submesh), !edits.hiddenSubmeshes.contains(submesh), change});
    }
    return sections;
}

Sections socketSections(const QString& name, const Model& model) {
    Sections sections{
        {Text::tr("Sockets"), {}, Text::tr("Props and lights attach to these. The bone “None” removes one.")}};
    for (const Socket& socket : model.edits().sockets) {
        const Arguments which{{"model", name}, {"socket", socket.name}};
        InspectorSection& section =
            sections.emplace_back(InspectorSection{socket.name, rowsOfProperties(socket, {"model socket", which})});
        InspectorRow& bone = *section.rowNamed("bone");
        bone.field = boneField("bone", bone.field.title, model.content());
        bone.change = [which, move = bone.change](const Value& value, int axis) {
            return value.text().isEmpty() ? std::vector<Call>{{"model unsocket", which}} : move(value, axis);
        };
    }
    return sections;
}

Sections boneMapSections(const QString& name, const Model& model, const Clip* clip) {
    Sections sections;
    for (const ModelContent& donor : model.content().donors) {
        if (clip && std::ranges::count(donor.takes, clip->take, &Take::name) > 0) {
            sections.push_back(jointSection(Text::tr("The skeleton of “%1”").arg(clip->name), donor,
                                            BoneMap(donor, model.edits().donorBones),
                                            {"model map", {{"model", name}, {"of", clip->name}}}));
        }
    }
    sections.push_back(jointSection(Text::tr("This model's skeleton"), model.content(),
                                    BoneMap(model.content(), model.edits().ownBones),
                                    {"model map", {{"model", name}}}));
    sections[0].note = Text::tr("Clips from other humanoids are retargeted by these.");
    return sections;
}

} // namespace corbel
