// A stored bake must count as stale after any change that would give other light. The baker itself says which do, so a
// new property is covered without anyone listing it.
#include "formats/lightmap_file.h"
#include "formats/storable.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/random_objects.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

namespace {

Lightmap baked(const World& world) {
    return bakeWorld({world, BakeSettings::of(world.settings(), BakeQuality::Final)}, 1).value();
}

std::vector<std::uint32_t> allTexels(const Lightmap& lightmap) {
    std::vector<std::uint32_t> texels;
    for (const auto& cluster : lightmap.clusters) {
        if (cluster) {
            std::ranges::copy(cluster->page.texels, std::back_inserter(texels));
        }
    }
    for (const auto& [id, patch] : lightmap.surfaces) {
        std::ranges::copy(patch->page.texels, std::back_inserter(texels));
    }
    return texels;
}

Value anotherValue(const Field& field, const Value& value) {
    switch (field.type) {
    case FieldType::Flag:
        return !value.flag();
    case FieldType::Integer:
        return value.integer() * 2;
    case FieldType::Number:
        return std::clamp(value.number() * 0.5 + 0.3, field.min, field.max);
    case FieldType::Id:
        return 0;
    case FieldType::Choice:
        return field.choices[(field.choices.indexOf(value.text()) + 1) % field.choices.size()];
    case FieldType::Colour:
    case FieldType::Point:
        return value.triple() + 0.2;
    case FieldType::Material:
    case FieldType::Sound:
        return "brick/red";
    case FieldType::Text:
        return "models/crate";
    case FieldType::Numbers: {
        List numbers = value.list();
        if (!numbers.empty()) {
            numbers[0] = numbers[0].number() + 0.5;
        }
        return numbers;
    }
    default:
        return value;
    }
}

} // namespace

class StaleTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder_;
    const QString path_ = folder_.filePath("level.corbel");
    World world_;
    std::vector<std::uint32_t> texels_;

    /// Changes each property in turn, and has `put` bring that into a copy of the level.
    /// Returns how many of them changed the light.
    template <typename Owner>
    int verifyEachProperty(const Owner& owner, const std::function<void(World&, const Owner&)>& put) {
        int changedTheLight = 0;
        for (const Property<Owner>& property : Owner::properties()) {
            Owner other = owner;
            property.set(other, anotherValue(property.field, property.get(owner)));
            World changed = world_;
            put(changed, other);
            if (!checkStorable(world_, changed) || allTexels(baked(changed)) == texels_) {
                continue;
            }
            ++changedTheLight;
            if (loadLightmap(changed, path_, folder_.path()).state != LightmapState::Stale) {
                QTest::qFail(property.field.name.c_str(), __FILE__, __LINE__);
            }
        }
        return changedTheLight;
    }

    void store() {
        const Lightmap lightmap = baked(world_);
        texels_ = allTexels(lightmap);
        VERIFY_OK(saveLightmap(lightmap, world_, path_, folder_.path()));
        QVERIFY(loadLightmap(world_, path_, folder_.path()).state == LightmapState::Fresh);
    }

private Q_SLOTS:
    void init() {
        world_ = greyWorld("cells open 2 2 8 8 -floor 0 -ceiling 3; cells set 2 2 4 8 -sky 1; grey\n"
                           "world set bake-density 4; world set bake-samples 16; world set bake-bounces 1\n"
                           "material add floor -glow 0.1; cells paint 2 2 8 8 floor floor\n"
                           "light add spot 3 2.5 3 -cone 120 -pitch -70 -range 4 -size 0.3\n"
                           "entity add prop 3.5 0 3 -size {1 1 0.5} -static 1\n"
                           "entity add prop 2 0 3.5 -model models/warden -clip fallen -static 1\n"
                           "curve add bezier {2 1 2 2.5 1.5 2 3 1.5 2 4 1 2} -sweep pipe -radius 0.2 -tessellation 2");
        store();
    }

    void everySettingThatChangesTheLightMakesItStale() {
        const auto put = [](World& world, const WorldSettings& settings) { world.editSettings() = settings; };
        QVERIFY(verifyEachProperty<WorldSettings>(world_.settings(), put) >= 3);
    }

    void soDoesEverySuchPropertyOfAMaterial() {
        QVERIFY(verifyEachProperty<Material>(*world_.findMaterial("floor"), &World::setMaterial) >= 3);
    }

    void soDoesTheMaterialOfAPropOrAPatch() {
        Scripted level(world_);
        level.tcl("material add paint -color {1 0 0}; material add hose -color {0 1 0}\n"
                  "entity set [entity list] -material paint; curve set [curve list] -material hose");
        world_ = level.world();
        store();
        for (const char* name : {"paint", "hose"}) {
            QVERIFY(verifyEachProperty<Material>(*world_.findMaterial(name), &World::setMaterial) >= 3);
        }
    }

    void soDoesEverySuchPropertyOfAnObject() {
        const World chosen = world_; // Each of these has a part in the light.
        chosen.forEachObject(
            [&]<typename T>(const T& object) { QVERIFY(verifyEachProperty<T>(object, &World::put<T>) >= 3); });
    }

    void soDoesEverySuchPropertyOfEveryKind() {
        Scripted bare(greyWorld("cells open 2 2 17 17 -floor 0 -ceiling 3; grey; light add point 5 2.5 5\n"
                                "world set bake-density 1; world set bake-samples 16; world set bake-bounces 1"));
        world_ = bare.world();
        Random random(1);
        addRandomObjects(world_, random);

        // Masonry has many faces to bake, so only the piece that is being changed stands in the level.
        const World all = world_;
        World withoutMasonry = all;
        all.forEachObject([&]<typename T>(const T& object) {
            if (Builds<T>) {
                withoutMasonry.remove(object.id);
            }
        });
        all.forEachObject([&]<typename T>(const T& object) {
            world_ = withoutMasonry;
            world_.put(object);
            store();
            verifyEachProperty<T>(object, &World::put<T>);
        });
    }

    void whatCannotChangeTheLightLeavesItFresh() {
        Scripted level(world_);
        level.tcl("group add [concat [light list] [entity list] [curve list]]; light set [light list] -name Lamp\n"
                  "curve set [curve list] -solid 0; material set floor -gloss 5; entity add health 3 0 3\n"
                  "light add point 3 1 3 -mode dynamic; world set exposure 1");
        QVERIFY(loadLightmap(level.world(), path_, folder_.path()).state == LightmapState::Fresh);
    }
};

QTEST_GUILESS_MAIN(StaleTest)
#include "stale_test.moc"
