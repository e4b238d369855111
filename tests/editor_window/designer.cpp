#include "designer.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <fstream>
#include <iterator>
#include <sstream>

namespace fulcrum::test {
namespace {

Arguments with_report(Arguments command, const ScratchFolder& folder) {
    command.insert(command.end(), {"--report", (folder.path() / "report").string()});
    return command;
}

}  // namespace

Arguments editor_command(Arguments arguments) {
    arguments.insert(arguments.begin(), (program_folder() / "fulcrum-editor").string());
    return arguments;
}

std::string saved_field(const std::filesystem::path& file, std::string_view entity, std::string_view field) {
    const Level level = read_level(file, builtin_kinds()).level;
    const Entity* found = level.find(entity);
    if (found == nullptr) {
        return "no such entity";
    }
    return found->find(field) != nullptr ? to_yaml(*found->find(field)) : "unset";
}

Designer::Designer(Arguments command, Space space, ivec2 screen)
    : space_(space), desktop_(screen.x, screen.y),
      editor_(desktop_.start(with_report(std::move(command), folder_))) {
    desktop_.focus_window(editor_, "Fulcrum Editor");
    wait_until("the first frame", [&] { return !report_.empty(); });
    settle();
}

void Designer::press(const std::string& keys) {
    desktop_.press(keys);
    settle();
}

void Designer::hold(const std::string& key, bool down) {
    desktop_.hold(key, down);
    settle();
}

void Designer::type(const std::string& text) {
    desktop_.type(text);
    settle();
}

void Designer::type_line(const std::string& text) {
    desktop_.type(text);
    press("Return");
}

void Designer::point(vec2 pixel) {
    const ivec2 nearest{glm::round(pixel)};
    desktop_.move_mouse(nearest.x, nearest.y);
    settle();
}

void Designer::hold_button(bool down) {
    desktop_.hold_button(1, down);
    settle();
}

void Designer::click(vec2 pixel) {
    const ivec2 nearest{glm::round(pixel)};
    desktop_.click(nearest.x, nearest.y);
    settle();
}

void Designer::choose_kind(const std::string& kind) {
    if (reported("widget/palette/" + kind).empty()) {
        click("category/" + builtin_kinds().find(kind)->category);
    }
    click("palette/" + kind);
}

void Designer::drag(vec2 from, vec2 to) {
    point(from);
    hold_button(true);
    point(to);
    hold_button(false);
}

void Designer::enter(const std::string& field, const std::string& text) {
    click("field/" + field);
    desktop_.press("ctrl+a");
    type_line(text);
}

vec2 Designer::pixel_of(const std::string& widget) const {
    const std::vector<float> pixel = numbers("widget/" + widget);
    return {pixel.at(0), pixel.at(1)};
}

vec2 Designer::pixel_of(vec3 point) const {
    const std::vector<float> sides = numbers("camera/area");
    const PixelRect area{ivec2{sides.at(0), sides.at(1)}, ivec2{sides.at(2), sides.at(3)}};
    const std::optional<vec2> pixel = camera().pixel_of(point, area);
    if (!pixel || !area.contains(*pixel)) {
        throw std::runtime_error(std::string(doctest::toString(point).c_str()) + " is out of view");
    }
    return *pixel;
}

Camera Designer::camera() const {
    const std::vector<float> pose = numbers("camera/pose");
    const std::vector<float> lens = numbers("camera/lens");
    return {.pose = {{pose.at(0), pose.at(1), pose.at(2)}, {pose.at(6), pose.at(3), pose.at(4), pose.at(5)}},
            .projection = space_ == Space::two_d ? Projection::orthographic : Projection::perspective,
            .field_of_view = lens.at(0),
            .height = lens.at(1)};
}

std::string Designer::reported(const std::string& key) const {
    const auto line = report_.find(key);
    return line != report_.end() ? line->second : "";
}

vec3 Designer::position(const std::string& entity) const {
    const std::vector<float> at = numbers("entity/" + entity);
    return {at.at(0), at.at(1), at.at(2)};
}

void Designer::wait_until(const std::string& what, const std::function<bool()>& condition) {
    bool holds = false;
    const bool in_time = eventually([&] {
        read_report();
        holds = condition();
        return holds || !editor_.running();
    });
    if (!in_time || !holds) {
        throw std::runtime_error("gave up waiting for " + what + ". " + editor_.errors());
    }
}

void Designer::wait_for(const std::string& key, const std::string& value) {
    wait_until(key + " to be " + value, [&] { return reported(key) == value; });
}

void Designer::play_for(float seconds) {
    read_report();
    const float end = number("time") + seconds;
    wait_until("the game's clock", [&] { return number("time") >= end; });
}

void Designer::read_report() {
    std::ifstream file(folder_.path() / "report");
    report_.clear();
    for (std::string key, value; std::getline(file, key, '\t') && std::getline(file, value);) {
        report_[key] = value;
    }
}

// The next report may be of a poll that came before our input. The one after it cannot be.
void Designer::settle() {
    read_report();
    const float enough = number("polls") + 2;
    wait_until("the editor to catch up",
               [&] { return number("polls") >= enough && reported("settled") == "true"; });
}

std::vector<float> Designer::numbers(const std::string& key) const {
    std::istringstream words(reported(key));
    std::vector<float> found{std::istream_iterator<float>(words), std::istream_iterator<float>()};
    if (found.empty()) {
        throw std::runtime_error("the editor does not report " + key);
    }
    return found;
}

}  // namespace fulcrum::test
