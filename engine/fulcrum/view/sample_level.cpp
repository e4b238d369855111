#include <fulcrum/base/paths.hpp>
#include <fulcrum/base/system.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/view/sample_level.hpp>

namespace fulcrum {
namespace {

constexpr const char* way_to_installed = "../share/fulcrum";

}  // namespace

std::filesystem::path sample_level() {
    const std::filesystem::path name = "levels/first-steps-2d.yaml";
    for (const char* way : {".", way_to_installed, "../..", "../../.."}) {
        const std::filesystem::path file = executable_folder() / way / name;
        if (std::error_code unreadable; std::filesystem::exists(file, unreadable)) {
            return file.lexically_normal();
        }
    }
    return std::filesystem::absolute(name);
}

bool is_installed_sample(const std::filesystem::path& file) {
    return lies_under(true_path(file), true_path(executable_folder() / way_to_installed));
}

}  // namespace fulcrum
