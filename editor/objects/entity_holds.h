// Entities and lights that a socket holds, in the editor.
#pragma once

#include "document/kind_editing.h"

namespace corbel {

/// `object attach`, and its item in the menu.
void addHoldCommands(Editor& editor);

/// Puts all that is held where its socket is.
void followSockets(World& world, const Models& models);
/// What was moved by itself sits differently from now on. What a changed carrier holds goes with that.
Result<> settleHolds(const Editor& editor, World& world, const EditTrace& trace);

void renameSocket(World& world, const QString& model, const QString& from, const QString& to);
/// What is held by a socket that its carrier's model lacks.
void findLostHolds(const World& world, const Models& models, std::vector<Problem>& problems);

/// Of the sockets that hold nothing yet. Empty if there is none.
QString freeSocketNear(const World& world, const Models& models, const Entity& carrier, const Vec3& point);

/// Adds a row for the socket, if the object rides on an entity that has a model.
void offerSockets(InspectorSection& section, const Editor& editor, const Holdable& object);

} // namespace corbel
