// The one folder of images that the models of a kit share.
#pragma once

#include "scene/models.h"

namespace corbel {

/// The images of a model that its reimport may replace: those that no other model of the kit uses, unless that has it
/// from the same file.
QStringList replaceableImagesOf(const Models& models, const QString& name);

/// Renames a model's images, in `files` and in its content, wherever `folder` holds another of that name which it may
/// not replace. One that has no file is named after `stem`, so that it never shows another model's. Gives the new name
/// for each old one.
std::map<QString, QString> fitIntoKit(std::map<QString, QByteArray>& files, ModelContent& content,
                                      const QString& folder, const QString& stem, const QStringList& replaceable);

} // namespace corbel
