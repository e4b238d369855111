#pragma once

#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/sim/kinds.hpp>

/// What the kinds of logic have in common.
namespace fulcrum::logic {

inline constexpr rows::Quantity any_number{-1e9, 1e9};

/// An input field whose constant may be any number, and not only a fraction.
FieldSpec number_input(const char* help);

/// A kind that is a small labelled chip in the editor, and unseen in the game.
Kind chip(KindTable table, std::vector<FieldSpec> fields,
          std::function<std::unique_ptr<Prop>(Setup&)> create);

}  // namespace fulcrum::logic
