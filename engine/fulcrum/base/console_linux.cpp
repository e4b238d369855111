#include <fulcrum/base/console.hpp>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace fulcrum {

std::optional<int> console_width(const std::ostream& stream) {
    constexpr int usual_width = 80;
    const int descriptor = &stream == &std::cerr ? STDERR_FILENO : STDOUT_FILENO;
    const bool is_standard = &stream == &std::cerr || &stream == &std::cout;
    const char* type = std::getenv("TERM");
    // Some CI services give a job a terminal, and keep all that is written to it as a log.
    if (!is_standard || isatty(descriptor) == 0 || type == nullptr || std::string_view(type) == "dumb" ||
        std::getenv("CI") != nullptr) {
        return std::nullopt;
    }
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual_width;
}

MutedErrors::MutedErrors() : standard_error_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

MutedErrors::~MutedErrors() {
    dup2(standard_error_, STDERR_FILENO);
    close(standard_error_);
}

}  // namespace fulcrum
