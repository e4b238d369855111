#include <fulcrum/props/carry_fields.hpp>
#include <fulcrum/props/portable_body.hpp>

namespace fulcrum {

void PortableBody::add_fields(KindTable& table) {
    carry_fields::add(table);
}

PortableBody::PortableBody(Setup& setup, BodyId body)
    : cargo_(carry_fields::make_cargo(setup, body, 0)), portable_(setup.fields().flag("portable")) {}

std::shared_ptr<Cargo> PortableBody::cargo() const {
    return portable_ ? cargo_ : nullptr;
}

bool PortableBody::is_carried() const {
    return static_cast<bool>(cargo_->carrier());
}

void PortableBody::drive_cargo(float dt) {
    cargo_->update(dt);
}

void PortableBody::hash_cargo(Hasher& hasher) const {
    cargo_->hash(hasher);
}

void PortableBody::drop() {
    cargo_->let_fly();
}

}  // namespace fulcrum
