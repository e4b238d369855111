#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/import/roles.hpp>
#include <fulcrum/level/schema.hpp>

namespace fulcrum::importing {

inline constexpr double least_scale = 0.001;
inline constexpr double most_scale = 100'000;

/// What the author has asked for, in place of the guesses.
class Mapping {
public:
    /// `schema` must outlive it.
    Mapping(const Schema& schema, Space space) : schema_(schema), space_(space) {}

    std::optional<double> scale;  ///< The map's pixels, or units, to a metre.

    // Of two rules that fit, the later counts. Both throw FileError.

    void read(const std::filesystem::path& file);
    /// From `NAME=ROLE`.
    void add_flag(const std::string& flag);

    /// By a rule, or else by a property `kind` or `fulcrum` that names a role. `alias` is one more name.
    Role find(const Labels& labels, std::string_view alias = {});

    /// A warning for each rule that nothing has fitted.
    std::vector<Diagnostic> unused() const;

    bool names_role(const std::string& property, const Value& value) const;

private:
    struct Rule {
        std::string pattern;
        Role role;
        Diagnostic if_unused;
        bool is_used = false;
    };

    std::string role_named(const std::string& word) const;
    void add(const std::string& pattern, const Value& written, const std::string& file,
             SourcePosition position);

    const Schema& schema_;
    Space space_;
    std::vector<Rule> rules_;
};

}  // namespace fulcrum::importing
