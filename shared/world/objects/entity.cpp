#include "world/objects/entity.h"

namespace corbel {

namespace {

Field sizeField() {
    Field field = typedField("size", Text::tr("Size"), FieldType::Point);
    field.min = 0;
    field.max = boxSizeLimit;
    return field;
}

/// The player start always looks the same.
bool hasOwnLook(const Entity& entity) {
    return !entity.isPlayerStart();
}

bool hasModel(const Entity& entity) {
    return hasOwnLook(entity) && !entity.model.isEmpty();
}

} // namespace

const Properties<Entity>& Entity::properties() {
    const auto submeshes = [](const char* id, QStringList Entity::*member) {
        return property(typedField(id, {}, FieldType::Texts), member).baked(hasModel).shown(Property<Entity>::never);
    };
    static const Properties<Entity> all = withHold<Entity>({
        property(textField("class", Text::tr("Class")), &Entity::className),
        propertyOf<Entity>(placementField("position"), &Entity::position).baked(),
        propertyOf<Entity>(placementField("yaw"), &Entity::yaw).baked(),
        propertyOf<Entity>(placementField("pitch"), &Entity::pitch).baked().shown(hasOwnLook),
        propertyOf<Entity>(placementField("roll"), &Entity::roll).baked().shown(hasOwnLook),
        property(textField("model", Text::tr("Model")), &Entity::model)
            .naming(AssetKind::Model)
            .baked()
            .shown(hasOwnLook),
        property(textField("clip", Text::tr("Clip", "of an animation")), &Entity::clip).baked(hasModel).shown(hasModel),
        propertyOf<Entity>(placementField("scale"), &Entity::scale).baked().shown(hasOwnLook),
        propertyOf<Entity>(placementField("stretch"), &Entity::stretch).baked().shown(hasOwnLook),
        property(sizeField(), &Entity::size).baked(&Entity::isBox).shown(hasOwnLook),
        property(typedField("material", Text::tr("Material"), FieldType::Material).optional(), &Entity::material)
            .naming(AssetKind::Material)
            .baked()
            .shown(hasOwnLook),
        property(flagField("hidden", Text::tr("Unseen in play")), &Entity::hidden).shown(hasOwnLook),
        submeshes("hide", &Entity::hiddenSubmeshes),
        submeshes("show", &Entity::shownSubmeshes),
        property(flagField("static", Text::tr("Baked shadow")), &Entity::isStatic).shown(hasOwnLook),
        property(typedField("targets", Text::tr("Links to"), FieldType::Ids), &Entity::targets).shown(hasOwnLook),
        pairsProperty(typedField("attributes", Text::tr("Attributes"), FieldType::Pairs), &Entity::attributes),
    });
    return all;
}

void Entity::transform(const Motion& motion) {
    const Placement before = *this;
    apply(motion);
    if (isPlayerStart()) {
        static_cast<Placement&>(*this) = {.position = position, .yaw = yaw};
        return;
    }
    if (!isBox()) {
        return;
    }
    const double spread = motion.newCellSize / motion.oldCellSize; // A door goes on filling its doorway.
    const Vec3 growth = glm::abs(stretch / before.stretch) * (scale / before.scale) * Vec3(spread, 1, spread);
    scale = before.scale;
    stretch = before.stretch;
    if (growth != Vec3(1)) {
        const Vec3 thinnest = glm::sign(size) * smallestScale;
        size = glm::clamp(snapped(size * growth), thinnest, Vec3(boxSizeLimit));
    }
}

void Entity::addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const {
    if (!showsInPlay()) {
        recipes.push_back({.role = {.owner = id, .shown = Shown::InEditor}, .form = figure(settings)});
        if (hidden && isBox()) { // Bodies still run into it.
            const SurfaceRole unseen{.owner = id, .shown = Shown::Never, .isSolid = true};
            recipes.push_back({.role = unseen, .form = BoxForm{size}, .placement = *this});
        }
        return;
    }
    SurfaceRecipe& recipe = recipes.emplace_back(SurfaceRecipe{
        .role = {.owner = id, .isStatic = isStatic, .isSolid = true}, .placement = *this, .material = material});
    if (isBox()) {
        recipe.form = BoxForm{size, className == QLatin1String(ladderClass)};
    } else if (model.isEmpty()) {
        recipe.form = figure(settings);
    } else {
        recipe.form = ModelForm{.name = model, .clip = clip, .hidden = hiddenSubmeshes, .shown = shownSubmeshes};
    }
}

Result<> Entity::checkForm(const CellRect& /*grid*/) const {
    if (glm::any(glm::lessThan(glm::abs(stretch), Vec3(smallestScale)))) {
        return fail(Text::tr("A stretch must be at least %1 along each axis.").arg(smallestScale));
    }
    return {};
}

Entity Entity::at(const Vec3& feet, double heading) const {
    Entity moved = *this;
    moved.position = feet;
    moved.yaw = heading;
    return moved;
}

Figure Entity::figure(const WorldSettings& settings) const {
    if (isPlayerStart()) {
        return Figure::person(position, yaw, settings.playerWidth, settings.playerHeight);
    }
    const Vec3 amber(0.9, 0.6, 0.1);
    return Figure::marker(*this, hidden ? amber : Vec3(0.8));
}

} // namespace corbel
