#pragma once

#include <fulcrum/base/handle.hpp>

#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace fulcrum {

/// Owns values and hands out checked handles to them. Adding may move the values.
template <typename Id, typename T>
class SlotMap {
public:
    Id add(T value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        Slot& slot = slots_[index];
        slot.value.emplace(std::move(value));
        return {index, ++slot.generation};
    }

    void remove(Id id) {
        require(id);
        slots_[id.index].value.reset();
        free_.push_back(id.index);
    }

    bool contains(Id id) const {
        return id.index < slots_.size() && slots_[id.index].generation == id.generation &&
               slots_[id.index].value.has_value();
    }

    /// Throws std::out_of_range for a stale or empty handle.
    T& at(Id id) {
        require(id);
        return *slots_[id.index].value;
    }

    const T& at(Id id) const {
        require(id);
        return *slots_[id.index].value;
    }

    /// Calls `visit(id, value)` in slot order, which is the same for the same history.
    template <typename Visit>
    void for_each(Visit&& visit) const {
        for (std::uint32_t index = 0; index < slots_.size(); ++index) {
            if (const Slot& slot = slots_[index]; slot.value) {
                visit(Id{index, slot.generation}, *slot.value);
            }
        }
    }

    std::size_t size() const { return slots_.size() - free_.size(); }

private:
    struct Slot {
        std::optional<T> value;
        std::uint32_t generation = 0;
    };

    void require(Id id) const {
        if (!contains(id)) {
            refuse();
        }
    }

    /// Apart, so that the check is small enough to be inlined.
    [[noreturn, gnu::noinline]] static void refuse() {
        throw std::out_of_range("the handle names nothing, or something that was removed");
    }

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace fulcrum
