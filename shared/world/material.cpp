
#include "world/material.h"
#include "core/property.h"
#include "core/text.h"

namespace corbel {

const Properties<Material>& Material::properties() {
    const auto map = [](const char* id, const QString& title, QString Material::*member) {
        return property(typedField(id, title, FieldType::Material).optional(), member).naming(AssetKind::Image);
    };
    const auto amount = [](const char* id, const QString& title, Amount Material::*member) {
        return property(
            titledChoiceField(id, title,
                              {{"none", Text::tr("None")}, {"some", Text::tr("Some")}, {"full", Text::tr("Full")}}),
            member);
    };
    static const Properties<Material> all{
        property(typedField("name", Text::tr("Name"), FieldType::Material), &Material::name),
        property(typedField("color", Text::tr("Colour"), FieldType::Colour), &Material::colour).baked(),
        property(numberField("glow", Text::tr("Glow"), 0, 1000, {}, 1), &Material::glow).baked(),
        property(typedField("glow-color", Text::tr("Glow colour"), FieldType::Colour), &Material::glowColour).baked(),
        property(titledChoiceField(
                     "kind", Text::tr("Kind"),
                     {{"solid", Text::tr("Solid")}, {"glass", Text::tr("Glass")}, {"rain", Text::tr("Rainy glass")}}),
                 &Material::kind)
            .baked(),
        map("image", Text::tr("Colour image"), &Material::image).baked(),
        property(flagField("cut-out", Text::tr("Cut out by alpha")), &Material::cutOut).baked(),
        property(numberField("cut-off", Text::tr("Least alpha"), 0, 1, {}, 0.05), &Material::cutOff).baked(),
        property(flagField("blend", Text::tr("Blend by alpha")), &Material::blends).baked(),
        property(numberField("opacity", Text::tr("Opacity"), 0, 1, {}, 0.05), &Material::opacity).baked(),
        property(numberField("roughness", Text::tr("Roughness"), 0, 1, {}, 0.05), &Material::roughness),
        map("roughness-map", Text::tr("Roughness map"), &Material::roughnessMap),
        property(numberField("metallic", Text::tr("Metallic"), 0, 1, {}, 0.05), &Material::metallic),
        map("metallic-map", Text::tr("Metallic map"), &Material::metallicMap),
        map("occlusion-map", Text::tr("Occlusion map"), &Material::occlusionMap),
        property(numberField("occlusion", Text::tr("Occlusion"), 0, 1), &Material::occlusion),
        map("normal-map", Text::tr("Normal map"), &Material::normalMap),
        property(numberField("bump", Text::tr("Bump"), 0, 10, {}, 0.25), &Material::bump),
        map("height-map", Text::tr("Height map"), &Material::heightMap),
        property(numberField("parallax", Text::tr("Parallax"), 0, 0.5, Text::tr("m"), 0.01), &Material::parallax),
        map("specular-map", Text::tr("Specular map"), &Material::specularMap),
        property(numberField("specular", Text::tr("Specular"), 0, 10), &Material::specular),
        property(numberField("gloss", Text::tr("Gloss"), 1, 2000, {}, 10), &Material::gloss),
        map("glow-map", Text::tr("Glow map"), &Material::glowMap).baked(),
        map("detail-map", Text::tr("Detail map"), &Material::detailMap),
        property(numberField("detail-repeats", Text::tr("Detail repeats"), 0, 256, {}, 1), &Material::detailRepeats),
        property(numberField("reflection", Text::tr("Reflection"), 0, 1), &Material::reflection),
        property(numberField("refraction", Text::tr("Refractive index"), 1, 3, {}, 0.05), &Material::refraction),
        map("blur-map", Text::tr("Blurriness map"), &Material::blurMap),
        amount("rain-drops", Text::tr("Drops"), &Material::rainDrops),
        amount("rain-refraction", Text::tr("Refraction"), &Material::rainRefraction),
        amount("rain-blur", Text::tr("Blur"), &Material::rainBlur),
        amount("rain-halos", Text::tr("Halos of lights"), &Material::rainHalos),
        amount("rain-shine", Text::tr("Shine"), &Material::rainShine),
        property(typedField("footsteps", Text::tr("Footsteps"), FieldType::Sound).optional(), &Material::footsteps),
        property(flagField("two-sided", Text::tr("Two-sided")), &Material::twoSided),
        property(flagField("vertex-colors", Text::tr("Vertex colours")), &Material::vertexColours),
        property(typedField("second-uv", {}, FieldType::Texts), &Material::onSecondUv),
    };
    return all;
}

bool Material::isPhysical() const {
    return roughness < 1 || metallic > 0 || !roughnessMap.isEmpty() || !occlusionMap.isEmpty();
}

void fitToRanges(Material& material) {
    const Material usual;
    for (const Property<Material>& each : Material::properties()) {
        const Field& field = each.field;
        if (field.type == FieldType::Number) {
            const double number = each.get(material).number();
            each.set(material, std::isfinite(number) ? std::clamp(number, field.min, field.max) : each.get(usual));
        } else if (field.type == FieldType::Colour) {
            const Vec3 colour = each.get(material).triple();
            each.set(material, std::isfinite(glm::length(colour)) ? glm::clamp(colour, 0.0, 1.0) : each.get(usual));
        }
    }
}

} // namespace corbel
