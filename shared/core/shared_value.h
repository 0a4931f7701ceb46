// A value that copies share until one of them writes.
#pragma once

#include <atomic>
#include <memory>

namespace corbel {

/// Any thread may read its own copy. While an older copy is held, a write changes identity(), which is how caches
/// find out what an edit touched.
template <typename T>
class SharedValue {
public:
    SharedValue() : value_(std::make_shared<T>()) {}
    explicit SharedValue(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    const void* identity() const { return value_.get(); }

    T& write() {
        if (value_.use_count() > 1) {
            value_ = std::make_shared<T>(*value_);
        }
        // use_count() orders nothing, and another thread may have read until it let go just now.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *value_;
    }

    bool operator==(const SharedValue& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

} // namespace corbel
