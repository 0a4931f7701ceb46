#pragma once
// A merge's conflicts as JSON, and one side of a conflict to and from a level.

#include "world/world.h"

#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

/// What files and scripts call it.
QString wordOf(Subject::Kind kind);

QJsonArray conflictsJson(const World& world);
/// Takes a list, or nothing.
Result<> readConflicts(World& world, const QJsonValue& json);

/// A conflict for each subject, with all that `theirs` has of it as their side.
std::vector<Conflict> conflictsOver(const std::vector<Subject>& subjects, const World& theirs);
/// The properties of the object, the material or the settings in a side. Empty if that side has deleted it.
QJsonObject itemOfSide(const QByteArray& side);
/// Makes the subject as that side has it. Of an object or a material, only the subject's properties change.
Result<> applySide(World& world, const Subject& subject, const QByteArray& side);

} // namespace corbel
