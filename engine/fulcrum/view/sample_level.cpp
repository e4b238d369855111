#include <fulcrum/base/system.hpp>
#include <fulcrum/view/sample_level.hpp>

namespace fulcrum {

std::filesystem::path sample_level() {
    const std::filesystem::path name = "levels/first-steps-2d.yaml";
    for (const char* way : {".", "../share/fulcrum", "../..", "../../.."}) {
        const std::filesystem::path file = executable_folder() / way / name;
        if (std::error_code unreadable; std::filesystem::exists(file, unreadable)) {
            return file.lexically_normal();
        }
    }
    return std::filesystem::absolute(name);
}

}  // namespace fulcrum
