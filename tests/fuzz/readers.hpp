#pragma once

#include <span>
#include <string_view>

namespace fulcrum::test {

/// Gives any bytes to one of the readers, as a program would, and goes on to use what comes back. It returns
/// whether they were accepted. A refusal is a FileError; whatever else is thrown is a fault, and is passed
/// on.
struct Reader {
    std::string_view name;  ///< Also that of its folder in `samples`.
    bool (*feed)(std::string_view bytes);
};

std::span<const Reader> readers();

}  // namespace fulcrum::test
