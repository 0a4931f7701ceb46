#include "scene/models.h"

#include "assets/models/box_model.h"
#include "assets/resources.h"
#include "core/text.h"
#include "formats/model_file.h"

#include <QDirIterator>

#include <mutex>

namespace corbel {

struct Models::Cache {
    std::mutex mutex;
    QHash<QString, Result<std::shared_ptr<const Model>>> models;
    std::map<std::tuple<double, double, double, bool>, std::shared_ptr<const Model>> boxes;
    /// For each model, by the submeshes that they hide.
    std::map<std::weak_ptr<const Model>, std::map<QStringList, std::shared_ptr<const Model>>, std::owner_less<>>
        variants;
};

namespace {

QFileInfoList modelsUnder(const QString& root) {
    const QStringList pattern{QString('*') + modelEnding};
    QFileInfoList files = QDir(root).entryInfoList(pattern, QDir::Files);
    for (QDirIterator inside(root + '/' + modelFolder, pattern, QDir::Files, QDirIterator::Subdirectories);
         inside.hasNext();) {
        files.append(inside.nextFileInfo());
    }
    return files;
}

} // namespace

Models::Models(QString folder) : folder_(std::move(folder)), cache_(std::make_shared<Cache>()) {}

QFileInfoList Models::ownFiles() const {
    return folder_.isEmpty() ? QFileInfoList() : modelsUnder(folder_);
}

QStringList Models::names() const {
    QStringList all;
    for (const QString& root : {folder_, resourcePath({})}) {
        if (root.isEmpty()) {
            continue;
        }
        for (const QFileInfo& file : modelsUnder(root)) {
            all.append(QDir(root).relativeFilePath(file.path() + '/' + file.completeBaseName()));
        }
    }
    all.sort();
    all.removeDuplicates();
    return all;
}

QString Models::pathOf(const QString& name) const {
    return findModelFile(name, folder_);
}

Result<std::shared_ptr<const Model>> Models::load(const QString& name) const {
    if (const auto edited = edited_.find(name); edited != edited_.end()) {
        return edited->second;
    }
    const std::lock_guard lock(cache_->mutex);
    if (!cache_->models.contains(name)) {
        const QString path = pathOf(name);
        Result<Model> model =
            path.isEmpty()
                ? fail(Text::tr("The model “%1” is missing. Put its file back, or choose another.").arg(name))
                : loadModel(path);
        cache_->models.insert(
            name, std::move(model).map([](Model&& read) { return std::make_shared<const Model>(std::move(read)); }));
    }
    return cache_->models[name];
}

std::shared_ptr<const Model> Models::find(const QString& name, const QStringList& hidden,
                                          const QStringList& shown) const {
    std::shared_ptr<const Model> model = find(name);
    if (!model || (hidden.empty() && shown.empty())) {
        return model;
    }
    QStringList submeshes = model->edits().hiddenSubmeshes + hidden;
    submeshes.removeIf([&](const QString& submesh) { return shown.contains(submesh); });

    const std::lock_guard lock(cache_->mutex);
    std::erase_if(cache_->variants, [](const auto& entry) { return entry.first.expired(); });
    std::shared_ptr<const Model>& variant = cache_->variants[model][submeshes];
    if (!variant) {
        ModelEdits edits = model->edits();
        edits.hiddenSubmeshes = submeshes;
        variant = std::make_shared<Model>(model->sharedContent(), edits, model->source());
    }
    return variant;
}

Models Models::with(ModelTable edited) const {
    Models changed = *this;
    changed.edited_ = std::move(edited);
    return changed;
}

std::shared_ptr<const Model> Models::box(const Vec3& size, bool hasRungs) const {
    const std::lock_guard lock(cache_->mutex);
    if (cache_->boxes.size() > 4096) { // Dragging a size makes many.
        cache_->boxes.clear();
    }
    std::shared_ptr<const Model>& known = cache_->boxes[{size.x, size.y, size.z, hasRungs}];
    if (!known) {
        known = hasRungs ? ladderModel(size) : boxModel(size);
    }
    return known;
}

} // namespace corbel
