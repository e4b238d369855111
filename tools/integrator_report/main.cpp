#include <fmt/core.h>
#include <tools/integrator_report/report.hpp>

#include <fstream>

int main(int argc, char** argv) {
    constexpr int unusable = 2;
    std::error_code error;
    if (argc != 2 || !std::filesystem::is_directory(argv[1], error)) {
        fmt::print(stderr, "usage: fulcrum-integrator-report DOCS_FOLDER\n"
                           "Writes integrators.md and its plots into that folder, which must exist.\n");
        return unusable;
    }
    for (const fulcrum::report::File& file : fulcrum::report::integrator_report()) {
        const std::filesystem::path path = argv[1] / file.path;
        std::filesystem::create_directories(path.parent_path(), error);
        std::ofstream stream{path, std::ios::binary};
        if (!(stream << file.text << std::flush)) {
            fmt::print(stderr, "{}: error: cannot write the file\n", path.string());
            return unusable;
        }
    }
    return 0;
}
