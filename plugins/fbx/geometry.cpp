#include "geometry.h"

#include "core/text.h"
#include "triangulation.h"

namespace corbel::fbx {

std::vector<glm::vec3> triplesOf(const Record& record) {
    const std::vector<float> numbers = record.numbers<float>();
    std::vector<glm::vec3> triples(numbers.size() / 3);
    for (std::size_t index = 0; index < triples.size(); ++index) {
        triples[index] = {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
    }
    return triples;
}

CornerValues::CornerValues(const Record& element, std::string_view values, std::string_view indices, int size)
    : numbers_(element[values].numbers<float>()), size_(size) {
    const std::string_view mapping = element["MappingInformationType"].value().text;
    if (mapping == "ByPolygonVertex") {
        mapping_ = &CornerPlace::corner;
    } else if (mapping == "ByPolygon") {
        mapping_ = &CornerPlace::polygon;
    } else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") {
        mapping_ = &CornerPlace::point;
    }
    if (element["ReferenceInformationType"].value().text.starts_with("Index")) {
        indices_ = element[indices].numbers<int>();
    }
    std::ranges::replace_if(
        numbers_, [](float number) { return !std::isfinite(number); }, 0.0F);
}

glm::vec4 CornerValues::allAt(const CornerPlace& place) const {
    std::int64_t index = mapping_ ? place.*mapping_ : 0;
    if (!indices_.empty()) {
        index = index < std::ssize(indices_) ? indices_[index] : -1;
    }
    if (index < 0 || (index + 1) * size_ > std::ssize(numbers_)) {
        return glm::vec4(0);
    }
    const float* first = &numbers_[index * size_];
    const auto number = [&](int axis) { return axis < size_ ? first[axis] : 0; };
    return {first[0], number(1), number(2), number(3)};
}

Result<Geometry> Geometry::of(const Record& record) {
    Geometry geometry{triplesOf(record["Vertices"]), record["PolygonVertexIndex"].numbers<int>()};
    for (std::size_t index = 0; index < geometry.corners.size(); ++index) {
        int& point = geometry.corners[index];
        if (point < 0 ||
            index + 1 == geometry.corners.size()) { // The last corner of a polygon has its bits turned over.
            const int size = static_cast<int>(index) + 1 - geometry.starts.back();
            if (size > polygonCornerLimit) {
                return fail(Text::tr("It has a polygon with more than the limit of %1 corners. Simplify or split it in "
                                     "the program that made it.")
                                .arg(polygonCornerLimit));
            }
            point = point < 0 ? ~point : point;
            geometry.triangles += std::max(size - 2, 0);
            geometry.starts.push_back(static_cast<int>(index) + 1);
        }
        if (point >= std::ssize(geometry.points)) {
            return fail(Text::tr("Its mesh is damaged. Export it again from the program that made it."));
        }
    }
    return geometry;
}

std::vector<glm::vec3> Geometry::madeNormals() const {
    constexpr float smoothest = 0.643F;     // The cosine of 50 degrees.
    constexpr std::size_t mostAround = 256; // The tip of a larger fan is shaded flat.
    std::vector<glm::vec3> flat(corners.size());
    std::vector<std::vector<glm::vec3>> around(points.size());
    for (int polygon = 0; polygon < polygonCount(); ++polygon) {
        const glm::vec3 area = areaOfPolygon(points, cornersOf(polygon));
        const glm::vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : glm::vec3(0, 1, 0);
        for (int corner = starts[polygon]; corner < starts[polygon + 1]; ++corner) {
            flat[corner] = normal;
            around[corners[corner]].push_back(normal);
        }
    }
    std::vector<glm::vec3> normals = flat;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (const std::vector<glm::vec3>& others = around[corners[corner]]; others.size() <= mostAround) {
            glm::vec3 sum(0);
            for (const glm::vec3& other : others) {
                sum += glm::dot(other, flat[corner]) > smoothest ? other : glm::vec3(0);
            }
            normals[corner] = glm::normalize(sum);
        }
    }
    return normals;
}

} // namespace corbel::fbx
