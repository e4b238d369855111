#pragma once

#include <array>
#include <cstddef>

namespace fulcrum {

/// A short list that never allocates.
template <typename T, std::size_t Capacity>
class FixedVector {
public:
    /// False, with nothing added, when it is full.
    bool try_add(const T& item) {
        if (size_ == Capacity) {
            return false;
        }
        items_[size_++] = item;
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
    std::array<T, Capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace fulcrum
