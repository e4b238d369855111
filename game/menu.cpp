#include <game/menu.hpp>

#include <limits>

namespace fulcrum::game {

namespace {

// A stick must come well back before it counts again, so that its noise is not taken for presses.
constexpr float lean_begins = 0.6F;
constexpr float lean_ends = 0.35F;
constexpr double first_repeat = 0.4;
constexpr double later_repeat = 0.11;

/// The nearest item that way, with a preference for those in line. Up and down wrap round.
std::size_t neighbour(const Page& page, std::size_t from, ivec2 way) {
    constexpr float cost_of_straying = 4;
    const Patch& start = page.items[from].patch;
    const int along = way.x != 0 ? 0 : 1;
    const int across = 1 - along;
    std::size_t nearest = from;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        const Patch& patch = page.items[index].patch;
        const vec2 offset = patch.centre() - start.centre();
        const vec2 gap = glm::abs(offset) - (patch.size + start.size) / 2.0F;
        const float ahead = glm::dot(offset, vec2{way});
        if (gap[along] < 0 || (ahead < 0 && along == 0)) {
            continue;
        }
        const float wrap = ahead < 0 ? 10 * page_size.y : 0;
        const float cost = wrap + ahead + cost_of_straying * std::max(gap[across], 0.0F);
        if (cost < least) {
            least = cost;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<Order> leaf_turn(const Page& page, int way) {
    return page.screen == Screen::levels ? std::optional{Order{Command::turn_leaf, way}} : std::nullopt;
}

}  // namespace

std::optional<Order> Menu::handle(const Page& page, const WindowEvent& event, const PageFit& fit) {
    focus_ = std::min(focus_, page.items.size() - 1);
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        prefers_pad_ = false;
        return press_key(page, *key);
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event); button != nullptr && button->down) {
        prefers_pad_ = true;
        return press_button(page, button->button);
    }
    if (const auto* axis = std::get_if<PadAxisEvent>(&event)) {
        return lean(page, *axis);
    }
    if (const auto* move = std::get_if<MouseMoveEvent>(&event); move != nullptr && move->motion != vec2{0}) {
        return point(page, fit.to_page(move->position));
    }
    if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
        return click(page, *button, fit.to_page(button->position));
    }
    if (const auto* wheel = std::get_if<WheelEvent>(&event); wheel != nullptr && wheel->notches.y != 0) {
        return leaf_turn(page, wheel->notches.y > 0 ? -1 : 1);
    }
    if (std::holds_alternative<PadUnpluggedEvent>(event) || std::holds_alternative<FocusEvent>(event)) {
        set_focus(focus_);
    }
    return std::nullopt;
}

std::optional<Order> Menu::advance(const Page& page, double elapsed) {
    if (!until_repeat_) {
        return std::nullopt;
    }
    *until_repeat_ -= elapsed;
    if (*until_repeat_ > 0) {
        return std::nullopt;
    }
    until_repeat_ = later_repeat;
    // A switch that flipped back and forth would be of no use.
    const bool flips = lean_way_.x != 0 && page.items.at(focus_).style == MenuItem::Style::toggle;
    return flips ? std::nullopt : go(page, lean_way_);
}

void Menu::set_focus(std::size_t focus) {
    focus_ = focus;
    dragging_ = false;
    leaning_.reset();
    until_repeat_.reset();
}

std::optional<Order> Menu::press_key(const Page& page, const KeyEvent& key) {
    switch (key.key) {
    case Key::left:
    case Key::a:
        return go(page, {-1, 0});
    case Key::right:
    case Key::d:
        return go(page, {1, 0});
    case Key::up:
    case Key::w:
        return go(page, {0, -1});
    case Key::down:
    case Key::s:
        return go(page, {0, 1});
    case Key::page_up:
    case Key::page_down:
        return leaf_turn(page, key.key == Key::page_up ? -1 : 1);
    case Key::enter:
    case Key::space:
        return key.repeat ? std::nullopt : std::optional{press(page)};
    case Key::escape:
    case Key::backspace:
        return key.repeat ? std::nullopt : std::optional{Order{Command::back}};
    default:
        return std::nullopt;
    }
}

std::optional<Order> Menu::press_button(const Page& page, PadButton button) const {
    switch (button) {
    case PadButton::south:
        return press(page);
    case PadButton::start:
        return page.screen == Screen::pause ? Order{Command::back} : press(page);
    case PadButton::east:
        return Order{Command::back};
    case PadButton::left_bumper:
    case PadButton::right_bumper:
        return leaf_turn(page, button == PadButton::left_bumper ? -1 : 1);
    default:
        return std::nullopt;
    }
}

std::optional<Order> Menu::lean(const Page& page, const PadAxisEvent& event) {
    const bool sideways = event.axis == PadAxis::left_x || event.axis == PadAxis::hat_x;
    if (!sideways && event.axis != PadAxis::left_y && event.axis != PadAxis::hat_y) {
        return std::nullopt;
    }
    const int sign = event.value > 0 ? 1 : -1;
    const ivec2 way = sideways ? ivec2{sign, 0} : ivec2{0, -sign};
    if (leaning_ == event.axis && (std::abs(event.value) < lean_ends || way != lean_way_)) {
        leaning_.reset();
        until_repeat_.reset();
    }
    if (leaning_ || std::abs(event.value) < lean_begins) {
        return std::nullopt;
    }
    prefers_pad_ = true;
    leaning_ = event.axis;
    lean_way_ = way;
    until_repeat_ = first_repeat;
    return go(page, way);
}

std::optional<Order> Menu::point(const Page& page, vec2 place) {
    prefers_pad_ = false;
    if (dragging_) {
        const MenuItem& slider = page.items[focus_];
        const float amount = (place.x - slider.track().corner.x) / slider.track().size.x;
        return Order{.command = slider.command, .amount = std::clamp(amount, 0.0F, 1.0F)};
    }
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        if (page.items[index].patch.contains(place)) {
            focus_ = index;
        }
    }
    return std::nullopt;
}

std::optional<Order> Menu::click(const Page& page, const MouseButtonEvent& button, vec2 place) {
    constexpr float knob_reach = 20;
    dragging_ = false;
    if (!button.down || button.button != MouseButton::left) {
        return std::nullopt;
    }
    point(page, place);
    const MenuItem& item = page.items[focus_];
    if (item.style == MenuItem::Style::slider) {
        dragging_ = item.track().grown(knob_reach).contains(place);
        return point(page, place);
    }
    return item.patch.contains(place) ? std::optional{press(page)} : std::nullopt;
}

std::optional<Order> Menu::go(const Page& page, ivec2 way) {
    dragging_ = false;
    if (const MenuItem& item = page.items.at(focus_); way.x != 0 && item.is_adjustable()) {
        return Order{item.command, item.index, way.x};
    }
    focus_ = neighbour(page, focus_, way);
    return std::nullopt;
}

Order Menu::press(const Page& page) const {
    return {page.items[focus_].command, page.items[focus_].index};
}

}  // namespace fulcrum::game
