#pragma once

#include <support/folders.hpp>

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fulcrum::test {

/// Polls until the condition holds. False if it never did, after far longer than a busy machine needs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

using Arguments = std::vector<std::string>;

/// Changes to this process's environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

/// A child process, started with no shell. It is ended at the end of the scope, or if the test dies.
class Process {
public:
    /// The first argument is the program. It starts in `folder`, if one is given.
    explicit Process(Arguments arguments, const Environment& environment = {},
                     const std::filesystem::path& folder = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// All that it has written so far.
    std::string output() const;
    std::string errors() const;

    /// Waits for the text to appear on standard output. False if the process ends without it.
    [[nodiscard]] bool prints(const std::string& text);

    bool running();
    void send(int signal);

    /// Waits for the exit status, which is 128 plus the signal if one ended it. Throws if it does not end.
    int wait();

private:
    ScratchFolder logs_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

}  // namespace fulcrum::test
