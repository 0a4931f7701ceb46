// Making, changing and replacing materials.

#include "assets/material_maps.h"
#include "core/text.h"
#include "operations/files/asset_names.h"
#include "operations/operations.h"
#include "scene/used_assets.h"

namespace corbel {

namespace {

Result<Value> store(World& world, Material material, const Arguments& arguments) {
    CORBEL_TRY(world.materialId(material.name));
    if (!material.seeThrough() && withArguments(material, arguments).seeThrough() && material.specular == 0) {
        // Glass starts out clear and polished.
        if (material.colour == Material().colour) {
            material.colour = Vec3(1);
        }
        material.specular = 1;
        material.gloss = 400;
    }
    if (material.metallicMap.isEmpty() && material.metallic == 0 && arguments.has("metallic-map")) {
        material.metallic = arguments["metallic-map"].text().isEmpty() ? 0 : 1; // It multiplies the map.
    }
    if (material.opacity == 1 && !material.cutOut && arguments.has("opacity") && arguments["opacity"].number() < 1) {
        material.blends = true;
    }
    world.setMaterial(withArguments(material, arguments));
    return {};
}

Result<Material> materialNamed(const Editor& editor, const QString& name) {
    if (!materialExists(editor.world(), name, editor.document.folder())) {
        return fail(Text::tr("The material “%1” is missing. Put its file back, or choose another.").arg(name));
    }
    const Material* stored = editor.world().findMaterial(name);
    if (stored) {
        return *stored;
    }
    return imageMaterial(name, editor.document.folder());
}

Result<Value> replaceMaterial(World& world, const Arguments& arguments) {
    return replaceMaterials(world, {{arguments["old"].text(), arguments["new"].text()}}).map([] { return Value(); });
}

void addMaterialQueries(Editor& editor, const Field& name) {
    editor.addQuery("material get",
                    Text::tr("A dict of a material's properties, with the maps that it is paired with."), {name},
                    [&editor](const World& world, const Arguments& arguments) {
                        return materialNamed(editor, arguments["name"].text()).map([&](const Material& material) {
                            return Value(describe(resolveMaterial(world, material.name, editor.document.folder()),
                                                  Material::properties()));
                        });
                    });
    editor.addQuery("material list", Text::tr("The names of all materials that can be used."), {},
                    [&editor](const World& world, const Arguments&) {
                        QStringList names = imagesAtHand(world, editor.models());
                        std::ranges::transform(world.materials(), std::back_inserter(names), &Material::name);
                        names.removeDuplicates();
                        return Value(listOf(names));
                    });
    editor.addQuery("material used", Text::tr("The names of the materials that the level uses."), {},
                    [](const World& world, const Arguments&) { return Value(listOf(world.usedMaterials())); });
}

} // namespace

void addMaterialCommands(Editor& editor) {
    const Field name = propertyNamed<Material>("name").field;
    editor.addEdit(
        {.id = "material add",
         .title = Text::tr("New Material"),
         .help = Text::tr(
             "Stores a material in the world, in place of any of that name. With no options it is plain and matte."),
         .parameters = withOptions<Material>({name})},
        [&editor](World& world, const Arguments& arguments) {
            Material material = arguments.has("image")
                                    ? imageMaterial(arguments["image"].text(), editor.document.folder())
                                    : Material();
            material.name = arguments["name"].text();
            return store(world, material, arguments);
        });
    editor.addEdit({.id = "material set",
                    .title = Text::tr("Change Material"),
                    .help = Text::tr("Changes a material. For an image, that stores one of its name in the world."),
                    .parameters = withOptions<Material>({name})},
                   [&editor](World& world, const Arguments& arguments) {
                       return materialNamed(editor, arguments["name"].text()).and_then([&](const Material& material) {
                           return store(world, material, arguments);
                       });
                   });
    editor.addEdit(
        {.id = "material remove",
         .title = Text::tr("Remove Material"),
         .help = Text::tr("Forgets a material that the world stores. An image of that name is then as it comes."),
         .parameters = {name}},
        [](World& world, const Arguments& arguments) {
            world.removeMaterial(arguments["name"].text());
            return Value();
        });
    Field old = materialField("old");
    Field replacement = materialField("new");
    old.title = Text::tr("Replace");
    replacement.title = Text::tr("With");
    editor.addEdit({.id = "material replace",
                    .title = Text::tr("Replace Everywhere…"),
                    .help = Text::tr("Puts one material wherever another is."),
                    .parameters = {old, replacement},
                    .menu = "paint/materials",
                    .suggest =
                        [&editor] {
                            return Arguments{{"old", editor.world().usedMaterials().value(0)}, {"new", editor.brush}};
                        }},
                   replaceMaterial);
    addMaterialQueries(editor, name);
}

} // namespace corbel
