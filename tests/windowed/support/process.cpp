#include "process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

namespace fulcrum::test {

namespace {

using namespace std::chrono_literals;

constexpr int could_not_start = 127;
constexpr int ended_by_signal = 128;

bool holds_within(std::chrono::seconds patience, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

std::string contents(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    return text.str();
}

Arguments changed_environment(const Environment& changes) {
    Arguments variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string variable = *entry;
        if (!changes.contains(variable.substr(0, variable.find('=')))) {
            variables.push_back(variable);
        }
    }
    for (const auto& [name, value] : changes) {
        if (!value.empty()) {
            variables.emplace_back(name).append("=").append(value);
        }
    }
    return variables;
}

std::vector<char*> null_terminated(Arguments& strings) {
    std::vector<char*> pointers;
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

bool redirect(int descriptor, const char* file, int flags) {
    return dup2(open(file, flags | O_CLOEXEC, S_IRUSR | S_IWUSR), descriptor) == descriptor;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    return holds_within(120s, condition);
}

Process::Process(Arguments arguments, const Environment& environment, const std::filesystem::path& folder) {
    Arguments variables = changed_environment(environment);
    const std::vector<char*> argv = null_terminated(arguments);
    const std::vector<char*> envp = null_terminated(variables);
    const std::filesystem::path output_file = logs_.path() / "output";
    const std::filesystem::path error_file = logs_.path() / "errors";

    id_ = fork();
    if (id_ < 0) {
        throw std::system_error(errno, std::generic_category(), arguments.front());
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
            redirect(STDOUT_FILENO, output_file.c_str(), O_WRONLY | O_CREAT) &&
            redirect(STDERR_FILENO, error_file.c_str(), O_WRONLY | O_CREAT) &&
            (folder.empty() || chdir(folder.c_str()) == 0)) {
            execvpe(argv.front(), argv.data(), envp.data());
        }
        perror(argv.front());
        _exit(could_not_start);
    }
}

Process::~Process() {
    send(SIGTERM);
    if (!holds_within(5s, [this] { return !running(); })) {
        send(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

std::string Process::output() const {
    return contents(logs_.path() / "output");
}

std::string Process::errors() const {
    return contents(logs_.path() / "errors");
}

bool Process::prints(const std::string& text) {
    const auto printed = [&] { return output().find(text) != std::string::npos; };
    return eventually([&] { return printed() || !running(); }) && printed();
}

bool Process::running() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : ended_by_signal + WTERMSIG(status);
    }
    return !status_;
}

void Process::send(int signal) {
    // Once it has been waited for, its id may belong to something else.
    if (running()) {
        kill(id_, signal);
    }
}

int Process::wait() {
    if (!eventually([this] { return !running(); }) || !status_) {
        throw std::runtime_error("the process did not end: " + errors());
    }
    return *status_;
}

}  // namespace fulcrum::test
