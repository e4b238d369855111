#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace fulcrum {

/// A short list that never allocates.
template <typename T, std::size_t Capacity>
class FixedVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    FixedVector() {}  // The room for items is left as it is: clearing it would cost more than most uses.

    /// False, with nothing added, when it is full.
    bool try_add(const T& item) {
        if (size_ == Capacity) {
            return false;
        }
        std::construct_at(items_.data() + size_++, item);
        return true;
    }

    void clear() { size_ = 0; }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }

    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    union {
        std::array<T, Capacity> items_;
    };
};

}  // namespace fulcrum
