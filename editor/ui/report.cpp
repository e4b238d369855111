#include <editor/ui/report.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/base/diagnostic.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace fulcrum::editor {

void Report::add(std::string_view key, std::string_view value) {
    if (wanted()) {
        std::string line = fmt::format("{}\t{}", key, value);
        std::ranges::replace(line, '\n', ' ');
        frame_ += line + '\n';
    }
}

void Report::add(std::string_view key, std::initializer_list<float> numbers) {
    if (wanted()) {
        add(key, fmt::format("{}", fmt::join(numbers, " ")));
    }
}

void Report::add_camera(const Camera& camera, const PixelRect& area) {
    const auto& [at, turn] = camera.pose;
    const vec2 corner{area.corner};
    const vec2 size{area.size};
    add("camera/pose", {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w});
    add("camera/lens", {camera.field_of_view, camera.height});
    add("camera/area", {corner.x, corner.y, size.x, size.y});
}

void Report::add_widget(std::string_view group, std::string_view name) {
    if (!wanted()) {
        return;
    }
    const vec2 centre = (from_imgui(ImGui::GetItemRectMin()) + from_imgui(ImGui::GetItemRectMax())) / 2.0F;
    if (ImGui::IsRectVisible(to_imgui(centre), to_imgui(centre + 1.0F))) {
        add(fmt::format("widget/{}/{}", group, name), {centre.x, centre.y});
    }
}

void Report::write(bool settled) {
    if (!wanted()) {
        return;
    }
    std::filesystem::path draft = file_;
    draft += ".draft";
    std::ofstream stream(draft);
    stream << fmt::format("polls\t{}\nsettled\t{}\n", ++polls_, settled) << frame_;
    stream.close();
    std::error_code error;
    if (stream) {
        std::filesystem::rename(draft, file_, error);
    }
    if (!stream || error) {
        throw FileError({{.file = file_.string(), .cause = "the report cannot be written"}});
    }
}

}  // namespace fulcrum::editor
