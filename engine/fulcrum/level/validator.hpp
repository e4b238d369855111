#pragma once

#include <fulcrum/level/expansion.hpp>

namespace fulcrum {

/// Validates one level after another, as an editor makes them. It finds what `validate` would, but checks by
/// itself only each entity that is new to it.
class Validator {
public:
    /// `schema` must outlive it.
    explicit Validator(const Schema& schema);
    Validator(const Validator&) = delete;
    Validator& operator=(const Validator&) = delete;
    ~Validator();

    std::vector<Diagnostic> check(const Level& level);

    /// Of the level that was last checked.
    const Expansion& expansion() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Puts the level's own first, then those of each prefab, and each file's in its order.
void sort_diagnostics(std::vector<Diagnostic>& diagnostics, const Level& level);

}  // namespace fulcrum
