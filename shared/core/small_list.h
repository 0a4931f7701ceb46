// A short list on the stack, for the inner loops of meshing, lighting and collision.
#pragma once

#include <QtGlobal>

#include <array>
#include <initializer_list>

namespace corbel {

template <typename T, int Capacity>
class SmallList {
public:
    SmallList() = default;
    SmallList(std::initializer_list<T> items) {
        for (const T& item : items) {
            add(item);
        }
    }

    void add(const T& item) {
        Q_ASSERT(size_ < Capacity);
        items_[size_++] = item;
    }

    void clear() { size_ = 0; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    const T& back() const { return items_[size_ - 1]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    std::array<T, Capacity> items_;
    int size_ = 0;
};

} // namespace corbel
