#include "document/model_files.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"

#include <QFile>

namespace corbel {
namespace {

QString modelFileIn(const QString& folder, const QString& name) {
    return folder + '/' + name + modelEnding;
}

} // namespace

Result<> ModelFiles::track(const QString& name, const QString& folder) {
    if (tracks(name)) {
        return {};
    }
    // It is read afresh, and after its digest, so that no change by another program goes unseen.
    const QByteArray digest = digestOfFile(modelFileIn(folder, name));
    const Result<std::shared_ptr<const Model>> model = Models(folder).load(name);
    CORBEL_TRY(model);
    records_[name] = {.original = *model, .isBuiltIn = digest.isEmpty(), .stored = *model, .digest = digest};
    return {};
}

void ModelFiles::trackRecovered(const QString& name, const std::shared_ptr<const Model>& model, const QString& folder) {
    if (!track(name, folder)) {
        records_[name] = {.original = model};
    }
}

ModelTable ModelFiles::current(const World& world) const {
    ModelTable models;
    for (const auto& [name, record] : records_) {
        const auto edited = world.editedModels().find(name);
        models[name] = edited == world.editedModels().end() ? record.original : edited->second;
    }
    return models;
}

ModelTable ModelFiles::unsaved(const World& world) const {
    ModelTable models = current(world);
    std::erase_if(models, [this](const auto& entry) { return entry.second == records_.at(entry.first).stored; });
    return models;
}

QString ModelFiles::changedOutside(const ModelTable& models, const QString& folder) const {
    for (const auto& [name, model] : models) {
        const QByteArray digest = digestOfFile(modelFileIn(folder, name));
        if (!digest.isEmpty() && digest != records_.at(name).digest) {
            return name;
        }
    }
    return {};
}

Result<> ModelFiles::write(const ModelTable& models, const QString& folder) {
    for (const auto& [name, model] : models) {
        Record& record = records_.at(name);
        const QString path = modelFileIn(folder, name);
        if (record.isBuiltIn && model == record.original && liesInside(path, folder)) {
            QFile::remove(path);
        } else {
            CORBEL_TRY(writeInside(folder, name + modelEnding, writeModel(*model)));
        }
        record.stored = model;
        record.digest = digestOfFile(path);
    }
    return {};
}

void ModelFiles::update(const ModelFiles& writer) {
    for (const auto& [name, written] : writer.records_) {
        const auto record = records_.find(name);
        if (record != records_.end() && record->second.original == written.original) {
            record->second = written;
        }
    }
}

QStringList ModelFiles::releaseChanged(const World& world, const QString& folder) {
    QStringList names;
    for (const auto& [name, model] : current(world)) {
        const Record& record = records_.at(name);
        if (model == record.stored && digestOfFile(modelFileIn(folder, name)) != record.digest) {
            records_.erase(name);
            names.append(name);
        }
    }
    return names;
}

void ModelFiles::move(const World& saved, const QString& folder, const std::map<QString, QString>& names,
                      const Conversion& convert) {
    std::map<QString, Record> moved;
    for (const auto& [name, model] : current(saved)) {
        const Record& record = records_.at(name);
        const QString newName = names.contains(name) ? names.at(name) : name;
        moved[newName] = {.original = convert(name, record.original),
                          .stored = convert(name, model),
                          .digest = digestOfFile(modelFileIn(folder, newName))};
    }
    records_ = std::move(moved);
}

} // namespace corbel
