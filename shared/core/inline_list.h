// A list that needs no allocation while it is short.
#pragma once

#include <QVarLengthArray>

namespace corbel {

/// Use it in place of QVarLengthArray, whose move assignment in Qt 6.4 leaks the storage of a list that has outgrown
/// `Room`.
template <typename T, qsizetype Room>
class InlineList : public QVarLengthArray<T, Room> {
public:
    using QVarLengthArray<T, Room>::QVarLengthArray;

    InlineList() = default;
    InlineList(const InlineList&) = default;
    InlineList(InlineList&&) noexcept = default;
    ~InlineList() = default;
    InlineList& operator=(const InlineList&) = default;

    InlineList& operator=(InlineList&& other) noexcept {
        if (this->capacity() > Room && this != &other) {
            this->clear();
            this->squeeze();
        }
        QVarLengthArray<T, Room>::operator=(std::move(other));
        return *this;
    }
};

} // namespace corbel
