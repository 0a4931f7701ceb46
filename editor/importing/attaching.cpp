#include "importing/attaching.h"

#include "core/text.h"
#include "importing/first_edits.h"
#include "importing/retargeting.h"

namespace corbel {

namespace {

/// An attached take gives way to the model's own.
QString besideOwnTakes(const ModelContent& content, QString name) {
    while (std::ranges::any_of(content.takes, [&](const Take& take) { return !take.attached && take.name == name; })) {
        name += '+';
    }
    return name;
}

/// Mixamo leaves an empty take beside the real one. Any other still take is a pose.
std::vector<const Take*> wantedTakesOf(const ModelContent& animation) {
    const bool hasMotion = std::ranges::any_of(animation.takes, movesAnything);
    std::vector<const Take*> takes;
    for (const Take& take : animation.takes) {
        const bool isUnnamed = take.name.contains("mixamo.com") || take.name == "Take 001";
        if (!hasMotion || !isUnnamed || movesAnything(take)) {
            takes.push_back(&take);
        }
    }
    return takes;
}

bool movesNamesakes(const ModelContent& animation, const ModelContent& content) {
    return std::ranges::any_of(animation.takes, [&](const Take& original) {
        const Take take = takeByNames(original, animation, content);
        return !take.tracks.empty() || !take.morphTracks.empty();
    });
}

/// The one that has this skeleton, which is added if it is new.
ModelContent& donorFor(ModelContent& content, const ModelContent& animation) {
    const auto isSameBone = [](const Bone& a, const Bone& b) {
        return a.name == b.name && a.parent == b.parent && a.rest.translation == b.rest.translation &&
               a.rest.rotation == b.rest.rotation && a.rest.scale == b.rest.scale;
    };
    for (ModelContent& donor : content.donors) {
        if (donor.fromFile == animation.fromFile && std::ranges::equal(donor.bones, animation.bones, isSameBone) &&
            std::ranges::equal(donor.morphs, animation.morphs, {}, &Morph::name, &Morph::name)) {
            return donor;
        }
    }
    ModelContent& donor = content.donors.emplace_back(
        ModelContent{.fromFile = animation.fromFile, .bones = animation.bones, .joints = animation.joints});
    for (const Morph& morph : animation.morphs) {
        donor.morphs.push_back({morph.name});
    }
    return donor;
}

void removeAttached(ModelContent& content, const QString& name) {
    std::erase_if(content.takes, [&](const Take& old) { return old.attached && old.name == name; });
    for (ModelContent& donor : content.donors) {
        std::erase_if(donor.takes, [&](const Take& old) { return old.name == name; });
    }
    std::erase_if(content.donors, [](const ModelContent& donor) { return donor.takes.empty(); });
}

} // namespace

bool canTakeClipsOf(const Model& model, const Model& animation) {
    constexpr std::size_t fewestOfAHumanoid = 10; // With as many bones, the user may yet say which is which.
    const ModelContent& given = animation.content();
    if (given.takes.empty()) {
        return false;
    }
    if (movesNamesakes(given, model.content())) {
        return true;
    }
    const bool mayBeHumanoid = given.bones.size() >= fewestOfAHumanoid || BoneMap(given).isHumanoid();
    return mayBeHumanoid && BoneMap(model.content(), model.edits().ownBones).isHumanoid();
}

Result<Model> withClipsOf(const Model& model, const Model& animation, const QString& stem) {
    if (!canTakeClipsOf(model, animation)) {
        QString message = Text::tr("“%1” has no animation for a bone of this model's names.").arg(stem);
        if (BoneMap(animation.content()).isHumanoid()) {
            message += ' ' + Text::tr("If the model is a humanoid too, name its bones in the bone map first.");
        }
        return fail(message);
    }
    const ModelContent& given = animation.content();
    ModelContent content = model.content();
    ModelEdits edits = model.edits();
    ModelSource source = model.source();
    const Retargeter retargeter(given, model.content(), edits);
    const bool goesByNames = !retargeter.isNeeded() && movesNamesakes(given, content);
    for (const Take* original : wantedTakesOf(given)) {
        Take take = retargeter.retargeted(*original);
        take.name = attachedName(model, animation, take.name, stem);
        if (goesByNames && take.tracks.empty() && take.morphTracks.empty()) {
            continue;
        }
        const std::size_t lacking = original->tracks.size() - take.tracks.size();
        if (retargeter.isNeeded()) {
            source.report.append(Text::tr("“%1” was retargeted from another skeleton.").arg(take.name));
        } else if (!goesByNames) {
            source.report.append(
                Text::tr("The bones of “%1” could not be guessed. Name them in the bone map.").arg(take.name));
        } else if (lacking > 0) {
            source.report.append(
                Text::tr("“%1” also moves bones that the model lacks: %2.").arg(take.name, QString::number(lacking)));
        }
        removeAttached(content, take.name);
        if (retargeter.isNeeded() || lacking > 0) {
            donorFor(content, given).takes.emplace_back(*original).name = take.name;
        }
        holdIfFinal(edits, take.name, take.name);
        content.takes.push_back(std::move(take));
    }
    source.report.removeDuplicates();
    return Model(std::make_shared<ModelContent>(std::move(content)), edits, source);
}

QString attachedName(const Model& model, const Model& animation, const QString& take, const QString& stem) {
    // Mixamo calls every clip "mixamo.com" and Maya "Take 001", so the file's name says more.
    return besideOwnTakes(model.content(), wantedTakesOf(animation.content()).size() == 1 ? stem : stem + ' ' + take);
}

Model withEditsOf(const Model& fresh, const Model& old) {
    ModelContent content = fresh.content();
    content.donors = old.content().donors;
    for (const Take& take : old.content().takes) {
        if (take.attached) {
            content.takes.push_back(takeByNames(take, old.content(), content));
            content.takes.back().name = besideOwnTakes(content, take.name);
        }
    }
    ModelEdits edits = old.edits();
    retargetDonors(content, edits);

    // Collision nodes are never seen, so the artist who adds the first ones would otherwise see nothing come of them.
    const auto collides = [](const Submesh& submesh) { return SubmeshRole(submesh.name).collides; };
    if (fresh.edits().collision == Collision::Nodes && std::ranges::none_of(old.content().submeshes, collides)) {
        edits.collision = Collision::Nodes;
    }
    for (const QString& submesh : fresh.edits().hiddenSubmeshes) {
        if (!old.submeshNames().contains(submesh) && !edits.hiddenSubmeshes.contains(submesh)) {
            edits.hiddenSubmeshes.append(submesh);
        }
    }
    ModelSource source = fresh.source();
    source.clipFiles = old.source().clipFiles;
    return Model(std::make_shared<ModelContent>(std::move(content)), edits, source);
}

Model withEdits(const Model& model, const ModelEdits& edits) {
    if (edits.ownBones == model.edits().ownBones && edits.donorBones == model.edits().donorBones) {
        return Model(model.sharedContent(), edits, model.source());
    }
    ModelContent content = model.content();
    retargetDonors(content, edits);
    return Model(std::make_shared<ModelContent>(std::move(content)), edits, model.source());
}

} // namespace corbel
