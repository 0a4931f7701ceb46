#include "scene/models.h"

#include "assets/box_model.h"
#include "assets/resources.h"
#include "core/text.h"
#include "formats/model_file.h"

#include <QDirIterator>

#include <mutex>

namespace corbel {

struct Models::Cache {
    std::mutex mutex;
    QHash<QString, Result<std::shared_ptr<const Model>>> models;
    std::map<std::array<double, 3>, std::shared_ptr<const Model>> boxes;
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
        Result<Model> model = path.isEmpty() ? fail(Text::tr("The model “%1” is missing.").arg(name)) : loadModel(path);
        cache_->models.insert(
            name, std::move(model).map([](Model&& read) { return std::make_shared<const Model>(std::move(read)); }));
    }
    return cache_->models[name];
}

Models Models::with(ModelTable edited) const {
    Models changed = *this;
    changed.edited_ = std::move(edited);
    return changed;
}

std::shared_ptr<const Model> Models::box(const Vec3& size) const {
    const std::lock_guard lock(cache_->mutex);
    if (cache_->boxes.size() > 4096) { // Dragging a size makes many.
        cache_->boxes.clear();
    }
    std::shared_ptr<const Model>& known = cache_->boxes[{size.x, size.y, size.z}];
    if (!known) {
        known = boxModel(size);
    }
    return known;
}

} // namespace corbel
