// An object that the socket of an entity's model can hold, so that it moves with a bone.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// Its placement is where it is at the start of the carrier's clip.
struct Holdable : Object {
    /// The socket or the bone of its parent that holds it. Empty if none does.
    QString socket;
    /// How it sits in that: its three axes and its origin. Empty if it sits squarely in it.
    QList<double> seat;

    /// From its own space into the socket's.
    glm::dmat4 seatMatrix() const;
    void setSeat(const glm::dmat4& matrix);
    bool operator==(const Holdable&) const = default;
};

/// A kind's own properties, with those of the header and of a hold around them.
template <typename T>
Properties<T> withHold(Properties<T> own) {
    own = withHeader<T>(std::move(own));
    own.push_back(propertyOf<T>(textField("socket", Text::tr("Held by")), &T::socket).internal());
    own.push_back(propertyOf<T>(typedField("seat", {}, FieldType::Numbers), &T::seat).internal());
    return own;
}

} // namespace corbel
