// The real editor, ill used. scripts/ordeal runs these at full length.

#include "designer.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/base/random.hpp>
#include <support/setting.hpp>

#include <fmt/core.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <iterator>
#include <sstream>
#include <thread>

namespace fulcrum::test {
namespace {

/// A long comment makes the file take many writes.
std::string bulky_room() {
    std::string text = "fulcrum: 1\nspace: 2d\nentities:\n  box: {kind: crate, at: [0, 0]}\n";
    for (int line = 0; line < 5000; ++line) {
        text += fmt::format("# {:=<100}\n", line);
    }
    return text;
}

/// Presses Ctrl+S, and kills the editor this long after it first touches anything in the folder.
void kill_while_saving(Designer& designer, const std::filesystem::path& folder,
                       std::chrono::microseconds delay) {
    pollfd changes{.fd = inotify_init1(IN_CLOEXEC), .events = POLLIN};
    inotify_add_watch(changes.fd, folder.c_str(), IN_CREATE | IN_MODIFY | IN_DELETE | IN_MOVE);
    const Process keys = designer.desktop().start({"xdotool", "key", "ctrl+s"});
    constexpr int patience = 120'000;
    const bool began = poll(&changes, 1, patience) == 1;
    std::this_thread::sleep_for(delay);
    designer.editor().send(SIGKILL);
    close(changes.fd);
    REQUIRE(began);
    designer.editor().wait();
}

/// Those that are listed twice come twice as often.
constexpr const char* key_names =
    "ctrl+z ctrl+z ctrl+y ctrl+x ctrl+c ctrl+v ctrl+d ctrl+g ctrl+shift+g ctrl+a ctrl+s ctrl+l "
    "ctrl+shift+l ctrl+m ctrl+r ctrl+j ctrl+shift+p Delete Escape Escape Escape Return Return Tab End "
    "Home Left Up Down Right space F2 F4 shift+F4 F5 F5 shift+F5 F6 F7 F10 comma period shift+comma q w e "
    "r p t m u i o f g h shift+h j k 1 5 7 ";

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream{text};
    return {std::istream_iterator<std::string>{stream}, {}};
}

template <typename Choices>
std::string any_of(const Choices& choices, Random& random) {
    return choices.at(random.below(static_cast<int>(choices.size())));
}

/// One thing to do, as xdotool's arguments.
Arguments random_gesture(Random& random, ivec2 screen) {
    static const std::vector<std::string> keys = words_of(key_names);
    static constexpr std::array texts{"0",    "-1",         "0.001", "37",   "1e9", "nan",
                                      "hero", "box.travel", "%s%n",  "a: [", "##x", "crate"};
    const auto somewhere = [&] {
        return Arguments{"mousemove", std::to_string(random.below(screen.x)),
                         std::to_string(random.below(screen.y))};
    };
    const auto joined = [](Arguments first, const Arguments& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    };
    const std::string button = random.chance(0.8F) ? "1" : std::to_string(2 + random.below(4));
    const float draw = random.unit();
    if (draw < 0.35F) {
        return joined(somewhere(),
                      {"click", "--repeat", random.chance(0.2F) ? "2" : "1", "--delay", "1", button});
    }
    if (draw < 0.5F) {
        return joined(somewhere(), {"mousedown", button});
    }
    if (draw < 0.68F) {
        return joined(somewhere(), {"mouseup", "1", "mouseup", "2", "mouseup", "3"});
    }
    return draw < 0.95F ? Arguments{"key", any_of(keys, random)}
                        : Arguments{"type", "--", any_of(texts, random)};
}

/// Returns how many gestures it made. Chance may find Quit, and that ends it early.
int pester(Designer& designer, Random& random, ivec2 screen, std::chrono::steady_clock::time_point until) {
    int gestures = 0;
    while (std::chrono::steady_clock::now() < until && designer.editor().running()) {
        const float frames = designer.number("polls");
        const Arguments gesture = random_gesture(random, screen);
        designer.desktop().xdotool(gesture);
        ++gestures;
        designer.wait_until("another frame", [&] {
            return designer.number("polls") > frames || !designer.editor().running();
        });
    }
    return gestures;
}

}  // namespace

TEST_CASE("an editor that is killed as it saves leaves the old file or the new one, whole") {
    const std::string old_text = bulky_room();
    std::string new_text = old_text;
    new_text.replace(new_text.find("box"), 3, "bin");
    Random random{1};
    int kept = 0;
    int replaced = 0;
    for (long round = setting("FULCRUM_KILLS", 3); round > 0; --round) {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.path() / "room.yaml";
        write_file(file, old_text);
        Designer designer(editor_command({file.string(), "--select", "box"}), Space::two_d);
        designer.press("F2");
        designer.type_line("bin");
        const std::chrono::microseconds delay{random.below(1 << random.below(16))};
        kill_while_saving(designer, folder.path(), delay);

        const std::string left = read_file(file);
        kept += left == old_text ? 1 : 0;
        replaced += left == new_text ? 1 : 0;
        REQUIRE((left == old_text || left == new_text));
    }
    fmt::print("The old file was left {} times, and the new one {}.\n", kept, replaced);
}

// Chance can save anywhere that a file dialog leads, so this is run only in the sandbox of scripts/ordeal.
TEST_CASE("random clicks and keys never crash the editor or hang it" * doctest::skip()) {
    using Clock = std::chrono::steady_clock;
    constexpr ivec2 screen{1100, 640};
    constexpr std::chrono::seconds in_each_level{100};
    constexpr std::array levels{"three-rooms-2d.yaml", "three-rooms-3d.yaml", "pixel-grove-2d.yaml",
                                "first-steps-3d.yaml", "delivery-2d.yaml"};
    const auto end = Clock::now() + std::chrono::seconds{setting("FULCRUM_ORDEAL_SECONDS", 60)};
    for (long seed = setting("FULCRUM_ORDEAL_SEED", 1); Clock::now() < end; ++seed) {
        const ScratchFolder folder;
        std::filesystem::copy(source_folder() / "levels", folder.path(),
                              std::filesystem::copy_options::recursive);
        const std::string level = levels.at(seed % levels.size());
        Designer designer(editor_command({(folder.path() / level).string()}), Space::two_d, screen);
        Random random{static_cast<std::uint32_t>(seed) * 2654435761U};
        fmt::print("Seed {}, in {}: ", seed, level);
        fmt::print("{} gestures\n",
                   pester(designer, random, screen, std::min(end, Clock::now() + in_each_level)));
        std::fflush(stdout);

        const bool has_quit = !designer.editor().running();
        designer.editor().send(SIGTERM);
        const int status = designer.editor().wait();
        INFO("seed ", seed, ": ", designer.editor().errors());
        CHECK(status == (has_quit ? 0 : 128 + SIGTERM));
    }
}

}  // namespace fulcrum::test
