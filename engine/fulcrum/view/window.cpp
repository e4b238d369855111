#include <fulcrum/view/display_check.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/screenshot.hpp>
#include <fulcrum/view/sfml_events.hpp>
#include <fulcrum/view/window.hpp>

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <fmt/core.h>

#include <bitset>

namespace fulcrum {

namespace {

/// Frames a second, for displays that do not make `present` wait.
constexpr unsigned software_frame_limit = 60;
constexpr unsigned hardware_frame_limit = 360;

sf::String from_utf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

}  // namespace

struct Window::Impl {
    std::shared_ptr<void> display = require_display();
    sf::Window window;
    std::bitset<key_count> keys_down;
    std::optional<vec2> mouse;
    bool focused = true;
    bool captured = false;
    std::optional<ivec2> warping_to;  ///< The motion that arrives there is ours, not the user's.

    void capture(bool wanted) {
        if (wanted != captured) {
            captured = wanted;
            window.setMouseCursorVisible(!captured);
            window.setMouseCursorGrabbed(captured);
        }
    }

    void track(MouseMoveEvent& move, ivec2 size) {
        if (warping_to == ivec2{move.position}) {
            warping_to.reset();
        } else {
            move.motion = move.position - mouse.value_or(move.position);
        }
        mouse = move.position;

        const ivec2 centre = size / 2;
        const float leash = static_cast<float>(std::min(size.x, size.y)) / 8;
        if (captured && !warping_to && glm::distance(move.position, vec2{centre}) > leash) {
            warping_to = centre;
            sf::Mouse::setPosition({centre.x, centre.y}, window);
        }
    }

    void track(KeyEvent& key) {
        const auto index = static_cast<std::size_t>(key.key);
        key.repeat = key.down && keys_down[index];
        keys_down[index] = key.down;
    }

    void track(const FocusEvent& focus) {
        focused = focus.focused;
        keys_down.reset();
        warping_to.reset();
        capture(captured && focused);
    }
};

Window::Window(const WindowDef& def) {
    sf::err().rdbuf(nullptr);  // It warns of every setting that a driver adjusts.
    impl_ = std::make_unique<Impl>();

    sf::ContextSettings settings;
    settings.depthBits = 24;
    settings.majorVersion = 3;
    settings.minorVersion = 3;
    settings.attributeFlags = sf::ContextSettings::Core;
    sf::Window& window = impl_->window;
    if (def.full_screen && !sf::VideoMode::getFullscreenModes().empty()) {
        window.create(sf::VideoMode::getDesktopMode(), from_utf8(def.title), sf::Style::Fullscreen, settings);
    } else {
        window.create(sf::VideoMode(def.size.x, def.size.y), from_utf8(def.title), sf::Style::Default,
                      settings);
    }

    const sf::ContextSettings& granted = window.getSettings();
    if (!window.setActive() || std::pair{granted.majorVersion, granted.minorVersion} <
                                   std::pair{settings.majorVersion, settings.minorVersion}) {
        throw ViewError(fmt::format("OpenGL 3.3 is needed, but the graphics driver offers {}.{}",
                                    granted.majorVersion, granted.minorVersion));
    }
    window.setVerticalSyncEnabled(true);
    window.setFramerateLimit(gl::is_software() ? software_frame_limit : hardware_frame_limit);
}

Window::~Window() = default;

std::optional<WindowEvent> Window::poll() {
    sf::Event raw{};
    while (impl_->window.pollEvent(raw)) {
        std::optional<WindowEvent> event = translate(raw);
        // X also reports a loss when the focus passes from whatever is under the mouse to this very window.
        if (!event || (raw.type == sf::Event::LostFocus && impl_->window.hasFocus())) {
            continue;
        }
        if (auto* key = std::get_if<KeyEvent>(&*event)) {
            impl_->track(*key);
        } else if (auto* move = std::get_if<MouseMoveEvent>(&*event)) {
            impl_->track(*move, size());
        } else if (const auto* focus = std::get_if<FocusEvent>(&*event)) {
            impl_->track(*focus);
        } else if (std::holds_alternative<PadButtonEvent>(*event) && !impl_->focused) {
            continue;  // Pads speak to every window at once.
        }
        return event;
    }
    return std::nullopt;
}

void Window::present() {
    impl_->window.display();
}

ivec2 Window::size() const {
    const sf::Vector2u size = impl_->window.getSize();
    return {size.x, size.y};
}

void Window::set_title(const std::string& title) {
    impl_->window.setTitle(from_utf8(title));
}

std::string Window::clipboard() const {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

void Window::set_clipboard(const std::string& text) {
    sf::Clipboard::setString(from_utf8(text));
}

void Window::capture_mouse(bool captured) {
    impl_->capture(captured && impl_->focused);
}

void Window::save_screenshot(const std::filesystem::path& file) const {
    save_png(viewport(), file);
}

}  // namespace fulcrum
