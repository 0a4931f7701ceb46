// Merges three versions of one cell, value or object, part by part. Merging levels and following a prefab both use it.
#pragma once

#include "core/property.h"
#include "world/cell.h"

namespace corbel {

/// Three versions of one thing. Where both of the later ones have changed it, the favoured one wins.
template <typename T>
struct Versions {
    const T& base;
    const T& favoured;
    const T& other;

    bool clash() const { return favoured != base && other != base && favoured != other; }
    const T& winner() const { return favoured == base ? other : favoured; }

    template <typename Member, typename Owner>
    Versions<Member> of(Member Owner::*member) const {
        return {base.*member, favoured.*member, other.*member};
    }
    auto at(std::size_t index) const {
        return Versions<typename T::value_type>{base[index], favoured[index], other[index]};
    }
};

/// Whether their parts mean the same, and so can be compared and mixed.
bool haveOneForm(const Cell& a, const Cell& b);

class PartMerger {
public:
    /// Whether favouring the other side might have given anything else so far.
    bool mayHaveClashed() const { return mayHaveClashed_; }

    template <typename T>
    T whole(const Versions<T>& versions) {
        mayHaveClashed_ = mayHaveClashed_ || versions.clash();
        return versions.winner();
    }

    Cell cell(const Versions<Cell>& cells);

    template <typename T>
    T properties(const Versions<T>& items) {
        T item = items.favoured;
        for (const Property<T>& property : T::properties()) {
            const Value base = property.get(items.base);
            const Value favoured = property.get(items.favoured);
            const Value other = property.get(items.other);
            property.set(item, value(property.field.type, {base, favoured, other}));
        }
        return item;
    }

private:
    Paint paint(const Versions<Paint>& paints);
    Value attributes(const Versions<Value>& lists);
    Value value(FieldType type, const Versions<Value>& values);

    bool mayHaveClashed_ = false;
};

} // namespace corbel
