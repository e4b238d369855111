#include <fulcrum/view/mesh_pool.hpp>

#include <algorithm>

namespace fulcrum {

static_assert(sizeof(MeshVertex) == 5 * sizeof(vec4), "the vertex shader reads five texels for a corner");

std::vector<std::uint32_t> MeshPool::add(const Triangles& triangles) {
    std::vector<std::uint32_t> chunks;
    for (std::size_t first = 0; first < triangles.size(); first += chunk_corners) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(corners_.size() / chunk_corners));
            corners_.resize(corners_.size() + chunk_corners);
        }
        const std::size_t chunk = chunks.emplace_back(free_.back());
        free_.pop_back();
        // The last chunk is filled up with triangles that have no area.
        for (std::size_t corner = 0; corner < chunk_corners; ++corner) {
            corners_[chunk * chunk_corners + corner] =
                triangles[std::min(first + corner, triangles.size() - 1)];
        }
    }
    unsent_.insert(unsent_.end(), chunks.begin(), chunks.end());
    return chunks;
}

void MeshPool::remove(std::span<const std::uint32_t> chunks) {
    free_.insert(free_.end(), chunks.begin(), chunks.end());
}

void MeshPool::bind() {
    constexpr std::size_t chunk_bytes = chunk_corners * sizeof(MeshVertex);
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
    if (corners_.size() > room_on_card_) {
        room_on_card_ = 2 * corners_.size();
        glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(room_on_card_ * sizeof(MeshVertex)), nullptr,
                     GL_DYNAMIC_DRAW);
        glBufferSubData(GL_TEXTURE_BUFFER, 0, static_cast<GLsizeiptr>(corners_.size() * sizeof(MeshVertex)),
                        corners_.data());
        unsent_.clear();
    }
    for (const std::size_t chunk : unsent_) {
        glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(chunk * chunk_bytes), chunk_bytes,
                        &corners_[chunk * chunk_corners]);
    }
    unsent_.clear();
    glActiveTexture(GL_TEXTURE0 + texture_unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace fulcrum
