#pragma once

// A prefab's member is called `instance/member`, and `instance/inner/member` where prefabs nest.

#include <fulcrum/base/text.hpp>
#include <fulcrum/level/level.hpp>

namespace fulcrum {

inline constexpr std::string_view prefab_kind = "prefab";

inline bool is_instance(const Entity& entity) {
    return entity.kind.size() == prefab_kind.size() && equal_ignoring_case(entity.kind, prefab_kind);
}

inline bool is_member(std::string_view name) {
    return name.find('/') != std::string_view::npos;
}

/// The entity of the level's own that this name is, or is a member of.
inline std::string_view instance_of(std::string_view name) {
    return name.substr(0, name.find('/'));
}

/// What that instance's prefab calls a member.
inline std::string_view inner_name(std::string_view member) {
    return member.substr(member.find('/') + 1);
}

/// At any depth.
inline bool is_member_of(std::string_view name, std::string_view instance) {
    return name.size() > instance.size() && name[instance.size()] == '/' && name.starts_with(instance);
}

}  // namespace fulcrum
