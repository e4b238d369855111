#pragma once

#include <fulcrum/import/asset_store.hpp>
#include <fulcrum/import/mapping.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/sim/kinds.hpp>

#include <set>

namespace fulcrum::importing {

/// What all the levels of one import share.
struct Job {
    const Kinds& kinds;
    Mapping& mapping;
    Pictures& pictures;
    AssetStore& store;
    ImportReport& report;
};

/// The entities of a level, as they are being made.
class Draft {
public:
    /// `empty` gives the space and the assets. No entity will take a `reserved` name.
    Draft(const Job& shared, Level empty, std::set<std::string> reserved, const Origin& origin);

    const Job& job;
    std::vector<Entity> entities;

    Space space() const { return empty_.space; }
    Setting setting() const { return empty_.setting(); }
    const Origin& origin() const { return origin_; }

    /// Returns its name, which is as near to `stem` as can be. Of two fields of one name, the later counts.
    std::string add(std::string_view stem, std::string_view kind, const Value::Map& fields);

    /// The properties that are fields of the role's kind, then the role's own fields. The other properties
    /// are listed as left out. Of several `sources`, the later counts.
    Value::Map fields_for(const Role& role, std::initializer_list<const Labels*> sources);

    void note_guess(const Role& role, std::size_t count = 1);

    /// Lists and removes the entities that no level could hold, with those that ride on them.
    void drop_invalid();

    /// With the entities that pass the test, or all.
    Level level(const std::function<bool(const Entity&)>& keeps = {}) const;

private:
    Level empty_;
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
    Origin origin_;
};

/// To a tenth of a millimetre, or to so many decimal places.
Value rounded(double number, int places = 4);
Value rounded(vec2 vector);
Value rounded(vec3 vector);

/// The fields of a player or a walker of this height, where they are not the defaults.
Value::Map body_fields(std::string_view kind, float height, float widest);

void append(Value::Map& fields, const Value::Map& more);

}  // namespace fulcrum::importing
