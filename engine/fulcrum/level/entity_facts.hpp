#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <map>

namespace fulcrum {

/// A number for each layer's name, from 0, so that counting a level's layers compares no text.
using LayerNumbers = std::map<std::string, std::size_t, std::less<>>;

/// What checking a level needs of one entity, and can know without the others.
struct EntityFacts {
    /// A name or a signal in a field whose value is otherwise good.
    struct Mention {
        std::string_view word;
        const Field* field = nullptr;
        const FieldSpec* spec = nullptr;
    };

    struct LayerUse {
        const LayerNumbers::value_type* layer = nullptr;
        SourcePosition position;
    };

    std::shared_ptr<const Entity> entity;
    const KindTable* table = nullptr;
    std::vector<Diagnostic> mistakes;
    std::vector<Mention> mentions;
    std::vector<LayerUse> layers;
    Pose local_pose;
};

EntityFacts facts_of(std::shared_ptr<const Entity> entity, const Schema& schema, Setting setting,
                     LayerNumbers& layer_numbers);

}  // namespace fulcrum
