#include "assets/models/mesh_building.h"
#include "core/text.h"

#include <numeric>
#include <span>

namespace corbel {

bool Influences::add(int joint, float weight) {
    constexpr float heaviest = 1e6F;
    weight = std::min(weight, heaviest);
    auto carried = static_cast<std::uint16_t>(joint);
    for (int slot = 0; slot < weightsPerVertex && weight > 0; ++slot) {
        if (weight > weights_[slot]) {
            std::swap(weight, weights_[slot]);
            std::swap(carried, joints_[slot]);
        }
    }
    return weight > 0;
}

void Influences::writeTo(ModelVertex& vertex) const {
    const float sum = std::reduce(weights_.begin(), weights_.end());
    int left = fullWeight;
    for (int slot = weightsPerVertex - 1; slot >= 0; --slot) {
        const int share = slot == 0 ? left : static_cast<int>(weights_[slot] / sum * fullWeight);
        vertex.weights[slot] = static_cast<std::uint16_t>(share);
        left -= share;
    }
    vertex.joints = joints_;
}

int JointList::indexOf(const Joint& joint) {
    const auto [first, end] = byBone_.equal_range(joint.bone);
    const auto known = std::find_if(first, end, [&](const auto& entry) { return joints_[entry.second] == joint; });
    if (known != end) {
        return known->second;
    }
    joints_.push_back(joint);
    return byBone_.emplace(joint.bone, joints_.size() - 1)->second;
}

void PartLayouts::add(const UvLayout& layout, MapUse use, Material& material, QStringList& report) {
    if (layouts_.size() < 2 && std::ranges::count(layouts_, layout) == 0) {
        layouts_.push_back(layout);
    }
    if (second() && *second() == layout) {
        material.onSecondUv += slotsOf(use);
    } else if (layout != first()) {
        report.append(
            Text::tr("A material lays out its maps in more than two ways. The others lie as the first does."));
        report.removeDuplicates();
    }
}

void setEmission(Material& material, const Vec3& light) {
    material.glow = std::max({light.x, light.y, light.z, 0.0});
    material.glowColour = material.glow > 0 ? light / material.glow : Vec3();
}

void paintLastVertex(ModelContent& content, const VertexPaint& paint) {
    if (paint != VertexPaint()) {
        content.paints.resize(content.vertices.size());
        content.paints.back() = paint;
    }
}

void finishPaints(ModelContent& content) {
    if (content.paints.empty()) {
        return;
    }
    content.paints.resize(content.vertices.size());
    for (ModelPart& part : content.parts) {
        const std::span indices = std::span(content.indices).subspan(part.firstIndex, part.indexCount);
        glm::vec4 brightest(0);
        for (const std::uint32_t index : indices) {
            brightest = glm::max(brightest, content.paints[index].colour);
        }
        if (glm::vec3(brightest) == glm::vec3(0)) {
            part.material.vertexColours = false;
        }
        for (std::size_t corner = 0; corner < indices.size() && brightest.w == 0; ++corner) {
            content.paints[indices[corner]].colour.w = 1;
        }
    }
}

void endSubmesh(ModelContent& content, const QString& name) {
    ModelPart& part = content.parts.back();
    const int first = part.firstIndex + part.indexCount;
    const int count = static_cast<int>(content.indices.size()) - first;
    part.indexCount += count;
    if (count > 0) {
        content.submeshes.push_back({.name = name,
                                     .part = static_cast<int>(content.parts.size()) - 1,
                                     .firstIndex = first,
                                     .indexCount = count});
    }
}

void addTangents(ModelContent& content) {
    std::vector<glm::mat2x3> sums(content.vertices.size(), glm::mat2x3(0));
    for (std::size_t first = 0; first < content.indices.size(); first += 3) {
        const auto corner = [&](int index) -> const ModelVertex& {
            return content.vertices[content.indices[first + index]];
        };
        const glm::mat2x3 edges(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        const glm::mat2 steps(corner(1).uv - corner(0).uv, corner(2).uv - corner(0).uv);
        const glm::mat2 adjugate(steps[1].y, -steps[0].y, -steps[1].x, steps[0].x);
        for (int index = 0; index < 3; ++index) {
            sums[content.indices[first + index]] += edges * adjugate * glm::sign(glm::determinant(steps));
        }
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        ModelVertex& vertex = content.vertices[index];
        const glm::vec3 along = sums[index][0] - vertex.normal * glm::dot(vertex.normal, sums[index][0]);
        vertex.tangent = {glm::length(along) > 1e-18F ? glm::normalize(along) : glm::vec3(1, 0, 0),
                          glm::dot(glm::cross(vertex.normal, along), sums[index][1]) > 0 ? -1 : 1};
    }
}

namespace {

/// Vertices that differ only in their texture coordinates are one spot, so that no seam shows between them.
class NormalTurner {
public:
    explicit NormalTurner(const ModelContent& content)
        : content_(content), spotOfVertex_(content.vertices.size()), moves_(content.vertices.size()) {
        std::map<std::array<std::int32_t, 6>, std::size_t> known;
        for (std::uint32_t index = 0; index < content.vertices.size(); ++index) {
            const glm::ivec3 place = glm::floatBitsToInt(content.vertices[index].position);
            const glm::ivec3 way = glm::floatBitsToInt(content.vertices[index].normal);
            const std::array bits{place.x, place.y, place.z, way.x, way.y, way.z};
            spotOfVertex_[index] = known.try_emplace(bits, known.size()).first->second;
            spots_.resize(known.size());
            spots_[spotOfVertex_[index]].vertices.push_back(index);
        }
        for (std::size_t index = 0; index < content.indices.size(); ++index) {
            spots_[spotOfVertex_[content.indices[index]]].triangles.push_back(index / 3);
        }
    }

    void turn(std::vector<MorphOffset>& offsets) {
        std::map<std::size_t, glm::vec3> turns;
        for (const MorphOffset& offset : offsets) {
            for (const std::size_t triangle : spots_[spotOfVertex_[offset.vertex]].triangles) {
                for (std::size_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                    turns.try_emplace(spotOfVertex_[content_.indices[corner]]);
                }
            }
        }
        for (auto& [spot, before] : turns) {
            before = normalAt(spot);
        }
        for (const MorphOffset& offset : offsets) {
            moves_[offset.vertex] += offset.position;
        }
        std::vector<MorphOffset> turned;
        for (const auto& [spot, before] : turns) {
            const glm::vec3 turn = normalAt(spot) - before;
            for (const std::uint32_t vertex : spots_[spot].vertices) {
                if (turn != glm::vec3() || moves_[vertex] != glm::vec3()) {
                    turned.push_back({vertex, moves_[vertex], turn});
                }
            }
        }
        for (const MorphOffset& offset : offsets) {
            moves_[offset.vertex] = {};
        }
        offsets = std::move(turned);
    }

private:
    struct Spot {
        std::vector<std::uint32_t> vertices;
        std::vector<std::size_t> triangles;
    };

    glm::vec3 normalAt(std::size_t spot) const {
        glm::vec3 sum;
        for (const std::size_t triangle : spots_[spot].triangles) {
            const auto corner = [&](std::size_t which) {
                const std::uint32_t vertex = content_.indices[3 * triangle + which];
                return content_.vertices[vertex].position + moves_[vertex];
            };
            sum += glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        }
        return glm::length(sum) > 0 ? glm::normalize(sum) : sum;
    }

    const ModelContent& content_;
    std::vector<Spot> spots_;
    std::vector<std::size_t> spotOfVertex_;
    std::vector<glm::vec3> moves_;
};

} // namespace

void addMorphNormals(ModelContent& content) {
    std::optional<NormalTurner> turner;
    const auto turns = [](const MorphOffset& offset) { return offset.normal != glm::vec3(); };
    for (Morph& morph : content.morphs) {
        for (MorphTarget& target : morph.targets) {
            if (std::ranges::any_of(target.offsets, turns)) {
                continue;
            }
            if (!turner) {
                turner.emplace(content);
            }
            turner->turn(target.offsets);
        }
    }
}

} // namespace corbel
