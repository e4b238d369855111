#include <fmt/core.h>
#include <tools/integrator_report/experiments.hpp>
#include <tools/integrator_report/plot.hpp>
#include <tools/integrator_report/report.hpp>

#include <cmath>
#include <numbers>

namespace fulcrum::report {
namespace {

constexpr int seconds = 2;
constexpr double period = 2;
constexpr double angular_frequency = 2 * std::numbers::pi / period;
constexpr double rounding = 1e-12;  // Errors below this are the arithmetic's, not the method's.

constexpr std::string_view page = R"(# Integrators

<!-- Written by `build/bin/fulcrum-integrator-report docs`. Edit tools/integrator_report, not this page. -->

A character moves by the method in its `integrator` field. Rigid bodies are integrated by Box2D or Bullet.

## Which to choose

| Method | Field value | Force evaluations | Choose it |
| --- | --- | --- | --- |
| Semi-implicit Euler | `semi_implicit` | 1 | By default. Its energy does not drift, and it falls in step with rigid bodies |
| Velocity Verlet | `verlet` | 2 | When the path must not depend on the rate. It is exact under constant gravity |
| Explicit Euler | `euler` | 1 | To match a game that uses it. It adds energy to every spring and orbit |
| RK4 | | 4 | As a reference for smooth forces. It cannot move a character |

A jump reaches its `jump_height` with any of the three, as the take-off speed allows for the method.

```cpp
#include <fulcrum/motion/point_mass.hpp>

fulcrum::PointMass<fulcrum::vec3> bob{{2}};  // 2 kg
bob.add_impulse({{4, 0, 0}});                // 2 m/s faster after the next step
bob.step(fulcrum::Integrator::verlet, dt, [](auto position, auto velocity) {{
    return -50.0F * position - 0.5F * velocity;  // newtons
}});
```

`integrate` and `integrate_rk4`, in `<fulcrum/motion/integrator.hpp>`, take an acceleration instead.

## Error

The greatest distance from the closed form over 2 s, in metres, computed in `double`. The projectile leaves at
(6, 10) m/s, and the drag on it is 1/s. The oscillators and the orbit have a size of 1 m and a period of 2 s,
and the damping ratio is 0.2. The order is measured between 240 and 480 Hz.

{errors}
Under constant gravity, explicit Euler ends g·t·dt/2 too high and semi-implicit Euler as much too low.

![Error against rate, on a circular orbit](images/integrator-error.svg)

![Two periods of a circular orbit](images/integrator-orbit.svg)

## Energy

A harmonic oscillator's energy over a million steps with ω·dt = 0.01, as a multiple of its first value.
Explicit Euler multiplies it by 1 + (ω·dt)² in every step.

{energy}
![An oscillator's energy over time](images/integrator-energy.svg)

## Stability

The longest step with which the motion stays bounded, found by bisection. ω is an oscillator's angular
frequency, and k the rate of a linear drag. For stiffer springs, use [`Spring`](controllers.md#spring).

{stability})";

template <typename Cell>
std::string row(std::string_view heading, Cell cell) {
    std::string line = fmt::format("| {} |", heading);
    for (const Method method : methods) {
        line += fmt::format(" {} |", cell(method));
    }
    return line + "\n";
}

std::string table_head(std::string_view heading) {
    return row(heading, name_of) + row("---", [](Method) { return "---:"; });
}

std::string error_table() {
    std::string table = table_head("Motion");
    for (const Problem& problem :
         {free_fall(), projectile(), linear_drag(1), oscillator(angular_frequency, 0),
          oscillator(angular_frequency, 0.2), circular_orbit(period)}) {
        const auto is_exact = [&](Method method) {
            return greatest_error(method, problem, 30, seconds) < rounding;
        };
        for (const int rate : {30, 60, 240}) {
            const std::string heading =
                rate == 30 ? fmt::format("**{}**, 30 Hz", problem.name) : fmt::format("{} Hz", rate);
            table += row(heading, [&](Method method) {
                return is_exact(method)
                           ? "exact"
                           : fmt::format("{:.1e}", greatest_error(method, problem, rate, seconds));
            });
        }
        table += row("*order*", [&](Method method) {
            return is_exact(method) ? ""
                                    : fmt::format("*{:.2f}*", measured_order(method, problem, 240, seconds));
        });
    }
    return table;
}

std::string energy_table() {
    std::string table = "| Method | Least | Greatest | Last |\n| --- | ---: | ---: | ---: |\n";
    for (const Method method : methods) {
        const EnergyRecord energy = record_energy(method, 1, 0.01, 1'000'000);
        table += fmt::format("| {} | {:.8g} | {:.8g} | {:.8g} |\n", name_of(method), energy.least,
                             energy.greatest, energy.last);
    }
    return table;
}

std::string stability_limit(Method method, const Problem& problem) {
    constexpr double shortest = 0.05;
    if (!stays_bounded(method, problem, shortest)) {
        return "none";
    }
    double stable = shortest;
    double unstable = 4;
    while (unstable - stable > 1e-4) {
        const double middle = (stable + unstable) / 2;
        (stays_bounded(method, problem, middle) ? stable : unstable) = middle;
    }
    return fmt::format("{:.2f}", stable);
}

std::string stability_table() {
    const auto limits = [](std::string_view heading, const Problem& problem) {
        return row(heading, [&](Method method) { return stability_limit(method, problem); });
    };
    return table_head("Motion") + limits("Harmonic oscillator, ω·dt", oscillator(1, 0)) +
           limits("Damping ratio 0.2, ω·dt", oscillator(1, 0.2)) +
           limits("Linear drag, k·dt", linear_drag(1));
}

Series series_for(Method method, Stroke stroke = Stroke::solid) {
    constexpr std::array colors{"#d55e00", "#0072b2", "#009e73", "#8e5bb5"};
    return {std::string{name_of(method)}, colors.at(static_cast<std::size_t>(method)), {}, stroke};
}

Axis linear_axis(std::string title, double low, double high, double spacing) {
    Axis axis{std::move(title), low, high};
    const auto first = static_cast<int>(std::ceil(low / spacing));
    for (int i = first; i * spacing <= high; ++i) {
        axis.ticks.push_back({i * spacing, fmt::format("{:g}", i * spacing)});
    }
    return axis;
}

Plot error_plot() {
    Plot plot{"Error over one period of a circular orbit",
              {.title = "Steps a second", .low = 25, .high = 1150, .is_logarithmic = true},
              {.title = "Greatest error",
               .low = 1e-12,
               .high = 10,
               .ticks = {{1, "1 m"}, {1e-3, "1 mm"}, {1e-6, "1 µm"}, {1e-9, "1 nm"}, {1e-12, "1 pm"}},
               .is_logarithmic = true}};
    constexpr std::array rates{30, 60, 120, 240, 480, 960};
    for (const int rate : rates) {
        plot.x.ticks.push_back({static_cast<double>(rate), std::to_string(rate)});
    }
    for (const Method method : methods) {
        Series& series = plot.series.emplace_back(series_for(method, Stroke::with_dots));
        for (const int rate : rates) {
            series.points.emplace_back(rate, greatest_error(method, circular_orbit(period), rate, seconds));
        }
    }
    return plot;
}

/// RK4 is dashed, as Verlet's curve lies almost under it.
template <typename Point>
void add_paths(Plot& plot, const Problem& problem, double dt, int steps, Point point_at) {
    for (const Method method : methods) {
        Series& series = plot.series.emplace_back(
            series_for(method, method == Method::rk4 ? Stroke::dashed : Stroke::solid));
        for (const State& state : path(method, problem, dt, steps)) {
            series.points.push_back(point_at(state, static_cast<double>(series.points.size()) * dt));
        }
    }
}

Plot orbit_plot() {
    constexpr double half_height = 2.4;
    constexpr double half_width = half_height * plot_aspect;
    Plot plot{"Two periods of a circular orbit, at 60 steps a period",
              linear_axis("x (m)", -half_width, half_width, 1),
              linear_axis("y (m)", -half_height, half_height, 1)};
    add_paths(plot, circular_orbit(period), period / 60, 120,
              [](const State& state, double) { return state.position; });
    return plot;
}

Plot energy_plot() {
    Plot plot{"Energy of a harmonic oscillator, at 60 steps a period", linear_axis("Time (s)", 0, 6, 1),
              linear_axis("Multiple of the first energy", 0.9, 1.25, 0.05)};
    add_paths(plot, oscillator(angular_frequency, 0), period / 60, 180, [](const State& state, double time) {
        return dvec2(time, relative_energy(state, angular_frequency));
    });
    return plot;
}

}  // namespace

std::vector<File> integrator_report() {
    return {
        {"integrators.md",
         fmt::format(page, fmt::arg("errors", error_table()), fmt::arg("energy", energy_table()),
                     fmt::arg("stability", stability_table()))},
        {"images/integrator-error.svg", to_svg(error_plot())},
        {"images/integrator-orbit.svg", to_svg(orbit_plot())},
        {"images/integrator-energy.svg", to_svg(energy_plot())},
    };
}

}  // namespace fulcrum::report
