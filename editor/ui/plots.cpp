#include <editor/ui/icons.hpp>
#include <editor/ui/plots.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr Color value_ink = theme::bright_accent;
constexpr Color target_ink = theme::okay;
constexpr Color effort_ink = theme::warning;
constexpr std::string_view plot_span_key = "plots.seconds";

float plot_seconds(const App& app) {
    return app.settings.number(plot_span_key, 5, 1, PlotHistory::seconds_kept);
}

std::string figure_text(double number, std::string_view unit = {}) {
    const double rounded = std::round(number * 1000) / 1000 + 0.0;
    const std::string digits =
        fmt::format(fmt::runtime(std::abs(rounded) < 1000 ? "{:.4g}" : "{:.0f}"), rounded);
    return unit.empty() || unit.starts_with("°") ? digits + std::string(unit)
                                                 : fmt::format("{} {}", digits, unit);
}

/// One series over a stretch of time, in a rectangle of the window.
class Chart {
public:
    Chart(const Series& series, const PlotHistory& history, float seconds, vec2 corner, vec2 size)
        : series_(series), rate_(history.rate()), span_(std::llround(seconds * static_cast<float>(rate_))),
          first_(std::max<std::int64_t>(history.tick() - span_, 0)) {
        const float line = ImGui::GetFontSize();
        low_ = corner + vec2{px(50), line * 1.9F};
        high_ = corner + size - vec2{px(has_effort() ? 52 : 16), line * 1.4F};
        const int steps = std::clamp(static_cast<int>((high_.y - low_.y) / (line * 2)), 2, 6);
        values_ = series.is_flag
                      ? PlotAxis{0, 1, 1}
                      : axis_of(&PlotReading::value,
                                series.has_target ? &PlotReading::target : &PlotReading::value, steps);
        efforts_ = axis_of(&PlotReading::effort, &PlotReading::effort, steps);
    }

    std::optional<std::int64_t> tick_at(vec2 pixel) const {
        if (pixel.x < low_.x || pixel.x > high_.x) {
            return std::nullopt;
        }
        return first_ + std::llround((pixel.x - low_.x) / (high_.x - low_.x) * static_cast<float>(span_));
    }

    void draw(std::optional<std::int64_t> pointed) const {
        draw_axes();
        list_.PushClipRect(to_imgui(low_ - 2.0F), to_imgui(high_ + 2.0F), true);
        if (has_effort()) {
            draw_line(&PlotReading::effort, efforts_, effort_ink.faded(0.8F), 1);
        }
        if (series_.has_target) {
            draw_line(&PlotReading::target, values_, target_ink, 1.5F);
        }
        draw_line(&PlotReading::value, values_, value_ink, 2);
        if (pointed) {
            list_.AddLine({x_of(*pointed), low_.y}, {x_of(*pointed), high_.y},
                          packed(theme::text.faded(0.6F)));
        }
        list_.PopClipRect();
    }

private:
    using Part = float PlotReading::*;

    bool has_effort() const { return !series_.effort_unit.empty(); }

    auto first_stretch() const {
        return std::ranges::lower_bound(series_.stretches, first_, {}, &Stretch::last);
    }

    PlotAxis axis_of(Part one, Part other, int steps) const {
        float least = unlimited;
        float most = -unlimited;
        for (auto stretch = first_stretch(); stretch != series_.stretches.end(); ++stretch) {
            least = std::min({least, stretch->reading.*one, stretch->reading.*other});
            most = std::max({most, stretch->reading.*one, stretch->reading.*other});
        }
        return least <= most ? axis_over(least, most, steps) : PlotAxis{};
    }

    float x_of(std::int64_t tick) const {
        return std::lerp(low_.x, high_.x, static_cast<float>(tick - first_) / static_cast<float>(span_));
    }

    float y_of(double value, const PlotAxis& axis) const {
        return std::lerp(high_.y, low_.y, static_cast<float>((value - axis.low) / (axis.high - axis.low)));
    }

    void draw_scale(const PlotAxis& axis, bool at_left) const {
        const auto marks = static_cast<int>(std::lround((axis.high - axis.low) / axis.step));
        const bool crowded = (high_.y - low_.y) / static_cast<float>(marks) < ImGui::GetFontSize();
        for (int mark = 0; mark <= marks; ++mark) {
            const double value = axis.low + mark * axis.step;
            const float y = y_of(value, axis);
            if (at_left) {
                list_.AddLine({low_.x, y}, {high_.x, y}, packed(theme::field));
            }
            if (!crowded || mark == 0 || mark == marks) {
                const std::string words = series_.is_flag ? (mark == 0 ? "off" : "on") : figure_text(value);
                const float x = at_left ? low_.x - text_width(words) - px(5) : high_.x + px(5);
                paint_text(words, {x, y}, px(60), at_left ? theme::dim : effort_ink);
            }
        }
    }

    void draw_axes() const {
        draw_scale(values_, true);
        if (has_effort()) {
            draw_scale(efforts_, false);
        }
        const int steps = std::max(static_cast<int>((high_.x - low_.x) / px(50)), 1);
        const double step = axis_over(0, static_cast<double>(span_) / rate_, steps).step;
        for (auto mark = static_cast<int>(std::ceil(static_cast<double>(first_) / rate_ / step));; ++mark) {
            const float x = x_of(std::llround(mark * step * rate_));
            if (x > high_.x + 1) {
                return;
            }
            const std::string words = figure_text(mark * step, "s");
            list_.AddLine({x, low_.y}, {x, high_.y}, packed(theme::field));
            paint_text(words, {x - text_width(words) / 2, high_.y + ImGui::GetFontSize() * 0.8F}, px(60),
                       theme::dim);
        }
    }

    void draw_line(Part part, const PlotAxis& axis, Color color, float width) const {
        std::optional<ImVec2> pen;
        std::int64_t last = 0;
        for (auto stretch = first_stretch(); stretch != series_.stretches.end(); ++stretch) {
            const float y = y_of(stretch->reading.*part, axis);
            const ImVec2 from{x_of(std::max(stretch->first, first_)), y};
            const ImVec2 to{x_of(stretch->last), y};
            if (pen && stretch->first == last + 1) {
                list_.AddLine(*pen, from, packed(color), px(width));
            }
            if (to.x > from.x) {
                list_.AddLine(from, to, packed(color), px(width));
            }
            pen = to;
            last = stretch->last;
        }
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    const Series& series_;
    int rate_;
    std::int64_t span_;
    std::int64_t first_;
    vec2 low_{0};
    vec2 high_{0};
    PlotAxis values_;
    PlotAxis efforts_;
};

struct Legend {
    const char* role;
    std::string figure;
    Color color;
};

std::vector<Legend> legends_of(const Series& series, const PlotReading& reading) {
    const char* state = reading.value >= on_threshold ? "on" : "off";
    std::vector<Legend> legends{
        {"value", series.is_flag ? state : figure_text(reading.value, series.unit), value_ink}};
    if (series.has_target) {
        legends.push_back({"target", figure_text(reading.target, series.unit), target_ink});
    }
    if (!series.effort_unit.empty()) {
        legends.push_back({"effort", figure_text(reading.effort, series.effort_unit), effort_ink});
    }
    return legends;
}

/// Its name, and from the right what it reads.
void draw_plot_title(const Series& series, std::int64_t tick, vec2 left, float width) {
    float right = left.x + width;
    if (const std::optional<PlotReading> reading = series.at(tick)) {
        std::vector<Legend> legends = legends_of(series, *reading);
        std::reverse(legends.begin(), legends.end());
        for (const Legend& legend : legends) {
            right -= text_width(legend.figure) + px(8);
            paint_text(legend.figure, {right, left.y}, width, legend.color);
        }
    }
    paint_text(series.name, left, right - left.x - px(6), theme::text);
}

void draw_readout(const Series& series, std::int64_t tick, int rate) {
    if (const std::optional<PlotReading> reading = series.at(tick)) {
        ImGui::BeginTooltip();
        text(fmt::format("{:.3f} s, tick {}", static_cast<double>(tick) / rate, tick), theme::dim);
        for (const Legend& legend : legends_of(series, *reading)) {
            text(fmt::format("{} {}", legend.role, legend.figure), legend.color);
        }
        ImGui::EndTooltip();
    }
}

/// Returns the tick under the mouse, if that is over this plot.
std::optional<std::int64_t> draw_plot(App& app, const Series& series, vec2 size,
                                      std::optional<std::int64_t> pointed) {
    PlotHistory& history = app.trying.plots;
    const vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    if (!ImGui::IsRectVisible(to_imgui(size))) {
        ImGui::Dummy(to_imgui(size));
        return std::nullopt;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                                              packed(theme::backdrop), ImGui::GetStyle().FrameRounding);
    ImGui::BeginGroup();
    const bool pinned = history.is_pinned(series.name);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(pinned ? theme::bright_accent : theme::dim));
    if (icon_button(icons::pin)) {
        history.toggle_pin(series.name);
    }
    ImGui::PopStyleColor();
    app.report.add_widget("pin", series.name);
    tooltip(pinned ? "Unpin" : "Pin", "", "A pinned plot stays, whatever is selected.");
    const ItemBox pin;
    ImGui::SetCursorScreenPos({corner.x, pin.high.y});
    ImGui::Dummy({size.x, corner.y + size.y - pin.high.y});
    app.report.add_widget("plot", series.name);
    const bool hovered = ImGui::IsItemHovered();
    ImGui::EndGroup();

    const Chart chart{series, history, plot_seconds(app), corner, size};
    const auto here = hovered ? chart.tick_at(from_imgui(ImGui::GetIO().MousePos)) : std::nullopt;
    chart.draw(here ? here : pointed);
    draw_plot_title(series, here.value_or(pointed.value_or(history.tick())), pin.left(pin.width()),
                    size.x - pin.width());
    if (here) {
        draw_readout(series, *here, history.rate());
    }
    return here;
}

}  // namespace

void Plots::draw_choosers(App& app) {
    PlotHistory& history = app.trying.plots;
    const float width = px(104);
    ImGui::BeginGroup();
    ImGui::PushID("pin");
    ImGui::SetNextItemWidth(width);
    const Chooser pins{.shown = "Pin a plot", .options = [&] { return history.names(); }};
    if (const auto name = choose(pins, "pin a plot", app.report, search_);
        name && !history.is_pinned(*name)) {
        history.toggle_pin(*name);
    }
    ImGui::PopID();
    ImGui::PushID("span");
    ImGui::SetNextItemWidth(width);
    const Chooser spans{.shown = fmt::format("Last {:g} s", plot_seconds(app)), .options = [] {
                            return std::vector<std::string>{"1 s", "2 s", "5 s", "15 s", "60 s"};
                        }};
    if (const auto seconds = choose(spans, "plot span", app.report, search_)) {
        app.settings.set_number(plot_span_key, std::stof(*seconds));
    }
    ImGui::PopID();
    ImGui::EndGroup();
}

void Plots::operator()(App& app) {
    draw_choosers(app);
    ImGui::SameLine();
    const std::vector<const Series*> shown = app.trying.plots.shown(app.document().selection());
    const float height = ImGui::GetContentRegionAvail().y;
    ImGui::BeginChild("plots", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (shown.empty()) {
        wrapped_text("Play, and select a player, a mechanism or anything with an output. Its controllers and "
                     "signals are plotted here, and stay after Stop.",
                     theme::dim);
    }
    // One row that scrolls sideways, or more where the dock is tall enough.
    const float gap = px(6);
    const auto count = static_cast<int>(shown.size());
    const int rows = std::clamp(static_cast<int>(height / px(150)), 1, std::max(count, 1));
    const int columns = std::max((count + rows - 1) / rows, 1);
    const vec2 cells{columns, rows};
    const vec2 room = from_imgui(ImGui::GetContentRegionAvail()) - gap * (cells - 1.0F);
    const vec2 size = glm::max(glm::floor(room / cells), px(vec2{330, 80}));

    const vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    std::optional<std::int64_t> pointed;
    for (int index = 0; index < count; ++index) {
        const int column = index / rows;
        ImGui::SetCursorScreenPos(to_imgui(corner + vec2{column, index % rows} * (size + gap)));
        ImGui::PushID(index);
        if (const auto tick = draw_plot(app, *shown[static_cast<std::size_t>(index)], size, pointed_tick_)) {
            pointed = tick;
        }
        ImGui::PopID();
    }
    pointed_tick_ = pointed;
    ImGui::EndChild();
}

}  // namespace fulcrum::editor
