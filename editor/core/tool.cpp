#include <editor/core/edits.hpp>
#include <editor/core/tool.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {

std::string describe(vec3 vector, Space space, std::string_view separator) {
    const std::string flat = fmt::format("{}{}{}", tidy(vector.x), separator, tidy(vector.y));
    return space == Space::two_d ? fmt::format("{} m", flat)
                                 : fmt::format("{}{}{} m", flat, separator, tidy(vector.z));
}

}  // namespace fulcrum::editor
