#pragma once

#include <fulcrum/import/labels.hpp>

#include <optional>

namespace fulcrum::importing {

/// Every other role is the name of a kind.
namespace role {

inline constexpr std::string_view solid = "solid";
inline constexpr std::string_view one_way = "one_way";
inline constexpr std::string_view scenery = "scenery";  ///< Drawn, and nothing more.
inline constexpr std::string_view skip = "skip";

}  // namespace role

/// What something in a map becomes.
struct Role {
    std::string name;    ///< Empty if nothing is known of it.
    std::string reason;  ///< For the report: "layer `Walls`, by its name".
    Value::Map fields;
    bool is_asked = false;  ///< The author named it for Fulcrum, and it is no guess.

    explicit operator bool() const { return !name.empty(); }
    bool is_ground() const { return name == role::solid || name == role::one_way; }
    /// Whether it says more than "solid" or "not solid".
    bool is_specific() const { return !name.empty() && name != role::solid && name != role::scenery; }
    /// The kind whose fields it takes. Empty if it makes no entity.
    std::string kind() const;
};

/// As "layer `Walls`".
std::string subject_of(const Labels& labels);

/// The role that the usual words in a name stand for, or "".
std::string_view role_in_words(std::string_view name);

/// From its type, its name and its tags.
Role guess_by_words(const Labels& labels);
Role guess_by_properties(const Labels& labels);
/// From both, preferring the one that says more.
Role guess_role(const Labels& labels);

/// Whether a property is one that roles are guessed from, and so is not lost.
bool tells_role(const std::string& name, const Value& value);

}  // namespace fulcrum::importing
