#pragma once

#include <fulcrum/level/names.hpp>
#include <fulcrum/level/value.hpp>
#include <fulcrum/sim/input.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace fulcrum {

/// One member of Input, as runs name it.
struct InputSpec {
    std::string_view name;
    std::variant<bool Input::*, vec2 Input::*, vec3 Input::*> member;
    bool is_turn = false;  ///< A vector that may be written as its z alone, as it is in 2D.

    /// Why a value does not suit it; nothing if it does. A point may leave out z, except in 3D.
    std::optional<std::string> fault(const Value& value, Space space) const;

    /// The value must suit it.
    void set(Input& input, const Value& value) const;
    Value get(const Input& input, Space space) const;
};

/// Reading, writing, playing and recording all go by this table.
inline constexpr std::array input_table{
    InputSpec{"move", &Input::move},      //
    InputSpec{"jump", &Input::jump},      //
    InputSpec{"crouch", &Input::crouch},  //
    InputSpec{"dash", &Input::dash},      //
    InputSpec{"aim", &Input::aim},        //
    InputSpec{"grab", &Input::grab},       InputSpec{"carry", &Input::carry},
    InputSpec{"throw", &Input::throwing},  InputSpec{"look", &Input::look},
    InputSpec{"turn", &Input::turn, true}, InputSpec{"pushing", &Input::pushing},
    InputSpec{"push", &Input::push},       InputSpec{"skip", &Input::skip},
    InputSpec{"fix", &Input::fix},
};

/// Whether an input's name is of the form that only a game's own actions have.
inline bool is_game_action(std::string_view name) {
    const std::size_t colon = name.find(':');
    return colon != std::string_view::npos && is_valid_name(name.substr(0, colon)) &&
           is_valid_name(name.substr(colon + 1));
}

}  // namespace fulcrum
