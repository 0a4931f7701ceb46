#include "world/objects/solid.h"

namespace corbel {

namespace {

constexpr qsizetype pegsToAFace = 3;

void appendRounded(QList<double>& numbers, const Vec3& triple, int count) {
    const Vec3 rounded = storedPoint(triple);
    for (int part = 0; part < count; ++part) {
        numbers.append(rounded[part]);
    }
}

bool listsAgree(const Solid& solid) {
    const qsizetype faces = solid.planes.size() / (3 * pegsToAFace);
    const auto fits = [](const auto& list, qsizetype size) { return list.empty() || list.size() == size; };
    return solid.planes.size() == faces * 3 * pegsToAFace && fits(solid.texture, faces * 2 * pegsToAFace) &&
           fits(solid.normals, solid.planes.size()) && fits(solid.faceMaterials, faces);
}

} // namespace

const Properties<Solid>& Solid::properties() {
    static const Properties<Solid> all = withHeader<Solid>({
        materialProperty("material", Text::tr("Material"), &Solid::material),
        property(flagField("texture-lock", Text::tr("Texture lock")), &Solid::locksTexture),
        property(flagField("hidden", Text::tr("Unseen in play")), &Solid::isUnseen).baked(),
        property(flagField("solid", Text::tr("Blocks bodies")), &Solid::blocksBodies).baked(),
        property(coordinatesField("planes"), &Solid::planes).baked().internal(),
        property(coordinatesField("texture"), &Solid::texture).internal(),
        property(coordinatesField("normals"), &Solid::normals).baked().internal(),
        property(typedField("face-materials", Text::tr("Materials of faces"), FieldType::Texts), &Solid::faceMaterials)
            .naming(AssetKind::Material)
            .baked()
            .internal(),
    });
    return all;
}

std::vector<Facet> Solid::faces() const {
    const auto tripleAt = [](const QList<double>& numbers, qsizetype peg) {
        return Vec3(numbers[3 * peg], numbers[3 * peg + 1], numbers[3 * peg + 2]);
    };
    std::vector<Facet> all;
    all.reserve(planes.size() / (3 * pegsToAFace));
    for (int face = 0; listsAgree(*this) && face < planes.size() / (3 * pegsToAFace); ++face) {
        std::array<Peg, pegsToAFace> pegs;
        for (int index = 0; index < pegsToAFace; ++index) {
            const qsizetype peg = face * pegsToAFace + index;
            pegs[index].point = tripleAt(planes, peg);
            pegs[index].texture = texture.empty() ? Vec2() : Vec2(texture[2 * peg], texture[2 * peg + 1]);
            pegs[index].normal = normals.empty() ? Vec3() : tripleAt(normals, peg);
        }
        const QString own = faceMaterials.value(face);
        Facet& facet = all.emplace_back(Facet::pegged(pegs, {}, {own.isEmpty() ? material : own, face}));
        const auto leansAway = [&](const Peg& peg) { return glm::dot(peg.normal, facet.plane.normal) <= 0; };
        if (std::ranges::any_of(pegs, leansAway)) {
            std::ranges::for_each(facet.pegs, [](Peg& peg) { peg.normal = {}; });
        }
        if (texture.empty()) {
            facet.align({});
        }
    }
    return all;
}

std::optional<Block> Solid::block() const {
    return Block::within(faces());
}

void Solid::setFaces(const std::vector<Facet>& faces) {
    planes.clear();
    texture.clear();
    normals.clear();
    faceMaterials.clear();
    const bool isCurved = std::ranges::any_of(faces, &Facet::isCurved);
    const bool isPlain = std::ranges::all_of(faces, [&](const Facet& face) { return face.material == material; });
    for (const Facet& face : faces) {
        const Vec2 wholeImages = glm::floor(face.pegs[0].texture + 1e-7);
        for (const Peg& peg : face.pegs) {
            appendRounded(planes, peg.point, 3);
            appendRounded(texture, Vec3(peg.texture - wholeImages, 0), 2);
            appendRounded(normals, peg.normal, isCurved ? 3 : 0);
        }
        if (!isPlain) {
            faceMaterials.append(face.material == material ? QString() : face.material);
        }
    }
}

Vec3 Solid::pivot(const WorldSettings& /*settings*/) const {
    const std::optional<Block> own = block();
    if (!own) {
        return {};
    }
    const std::vector<Vec3> corners = own->corners();
    const Vec3 middle = middleOf(Polygon(corners.begin(), corners.end()));
    return storedPoint(atHeight(ground(middle), own->bounds.min.y));
}

void Solid::transform(const Motion& motion) {
    std::vector<Facet> moved = faces();
    for (Facet& face : moved) {
        const Alignment alignment = locksTexture ? Alignment() : face.alignment();
        face.transform(motion.matrix);
        if (!locksTexture) {
            face.align(alignment);
        }
    }
    const QStringList materials = faceMaterials;
    setFaces(moved);
    faceMaterials = materials;
}

Fabric Solid::fabric() const {
    Fabric made{.isUnseen = isUnseen, .isPassable = !blocksBodies, .canRide = true};
    addBlock(made.blocks, block());
    return made;
}

Result<> Solid::checkForm(const CellRect& /*grid*/) const {
    if (!listsAgree(*this)) {
        return fail(Text::tr("The lists of a solid's faces differ in length."));
    }
    if (planes.size() > solidFaceLimit * 3 * pegsToAFace) {
        return fail(Text::tr("A solid can have at most %1 faces.").arg(solidFaceLimit));
    }
    if (!block()) {
        return fail(Text::tr("A solid must enclose some space, within %1 m of the grid's corner.").arg(masonryReach));
    }
    return {};
}

} // namespace corbel
