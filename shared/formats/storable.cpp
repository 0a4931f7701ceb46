#include "formats/storable.h"

#include "formats/object_json.h"
#include "world/objects/family.h"

namespace corbel {
namespace {

template <typename T>
Result<> checkChanged(const World& before, const World& after) {
    if (&before.all<T>() == &after.all<T>()) {
        return {};
    }
    CORBEL_TRY(checkObjectRoom(after.all<T>().size()));
    if (after.highestId() >= idLimit) {
        return fail(Text::tr("The level has run out of ids. Copy all of it into a new level."));
    }
    bool hasNewParents = false;
    for (const T& object : after.all<T>()) {
        if (const T* old = before.find<T>(object.id); !old || *old != object) {
            CORBEL_TRY(checkProperties(object));
            CORBEL_TRY(object.checkForm(after.bounds()));
            if (object.parent != (old ? old->parent : 0)) {
                hasNewParents = true;
            }
        }
    }
    return hasNewParents ? checkFamilies(after) : Result<>();
}

Result<> checkMaterials(const World& before, const World& after) {
    if (&before.materials() == &after.materials()) {
        return {};
    }
    if (after.materials().size() > materialLimit) {
        return fail(Text::tr("A world can name at most %1 materials. Remove or replace some.").arg(materialLimit));
    }
    for (const Material& material : after.materials()) {
        CORBEL_TRY(checkProperties(material));
    }
    return {};
}

} // namespace

Result<> checkStorable(const World& before, const World& after) {
    Result<> result = checkProperties(after.settings()).and_then([&] { return checkMaterials(before, after); });
    Kinds::forEach([&]<typename T>() { result = result.and_then([&] { return checkChanged<T>(before, after); }); });
    return result.map_error([](const Error& cause) {
        return Error{Text::tr("That would make a level that cannot be opened again. %1").arg(cause.message)};
    });
}

} // namespace corbel
