#pragma once

#include <cstdlib>

namespace fulcrum::test {

/// A whole number from the environment, by which a quick test is made a long one.
inline long setting(const char* name, long fallback) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::strtol(text, nullptr, 10) : fallback;
}

}  // namespace fulcrum::test
