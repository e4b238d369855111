#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace fulcrum {

/// FNV-1a over the bits of numbers. Structs are added member by member, so that padding never counts.
class Hasher {
public:
    template <typename Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        for (const std::uint8_t byte : std::bit_cast<std::array<std::uint8_t, sizeof(Number)>>(number)) {
            value_ = (value_ ^ byte) * prime;
        }
    }

    std::uint64_t value() const { return value_; }

private:
    static constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace fulcrum
