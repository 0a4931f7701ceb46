#include "operations/merging/words.h"

#include "commands/script_text.h"
#include "core/text.h"
#include "formats/conflict_json.h"
#include "formats/files.h"
#include "formats/property_json.h"
#include "operations/objects.h"

#include <QLocale>

namespace corbel {

namespace {

QString cellsTitle(const Region& cells) {
    const CellRect bounds = cells.bounds();
    if (cells.count() == 1) {
        return Text::tr("Cell %1, %2").arg(bounds.x).arg(bounds.z);
    }
    return Text::tr("%1 cells from %2, %3 to %4, %5")
        .arg(cells.count())
        .arg(bounds.x)
        .arg(bounds.z)
        .arg(bounds.endX() - 1)
        .arg(bounds.endZ() - 1);
}

QString materialTitle(const QString& name) {
    return Text::tr("Material “%1”").arg(name);
}

QString fieldTitle(const Field& field) {
    return field.title.isEmpty() ? QString::fromStdString(field.name) : field.title;
}

QString linkText(const World& world, const Value& id) {
    if (id.id() == 0) {
        return Text::tr("none");
    }
    return world.contains(id.id()) ? titleOf(world, id.id()) : toText(id);
}

QString numberText(double number) {
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QString fullText(const World& world, const Field& field, const Value& value) {
    if (value.is<Vec3>()) {
        const Vec3& triple = value.triple();
        return QString("(%1 %2 %3)").arg(numberText(triple.x), numberText(triple.y), numberText(triple.z));
    }
    if (value.is<double>()) {
        return numberText(value.number()) + ' ' + field.unit;
    }
    if (value.is<bool>()) {
        return value.flag() ? Text::tr("yes") : Text::tr("no");
    }
    if (field.type == FieldType::Id) {
        return linkText(world, value);
    }
    if (field.type == FieldType::Ids) {
        QStringList titles;
        for (const Value& id : value.list()) {
            titles.append(linkText(world, id));
        }
        return titles.join(", ");
    }
    return toText(value);
}

/// Short enough for a line of a list.
QString valueText(const World& world, const Field& field, const Value& value) {
    constexpr int longest = 60;
    QString text = fullText(world, field, value).simplified();
    if (text.isEmpty()) {
        return Text::tr("none");
    }
    if (text.size() > longest) {
        return text.left(longest) + u'…';
    }
    return text;
}

/// A prefab's text is known by the start of its digest.
template <typename T>
QString propertyText(const World& world, const Property<T>& property, const T& item) {
    constexpr int digestLength = 6;
    const Value value = property.get(item);
    if (property.isPrefabText && !value.text().isEmpty()) {
        return QString::fromLatin1(digestOf(value.text().toUtf8()).toHex().left(digestLength));
    }
    return valueText(world, property.field, value);
}

/// `phrase` has %1 for a property's title, %2 for its value in `a` and %3 for that in `b`.
template <typename T>
QString propertiesText(const QString& phrase, const QStringList& names, const World& worldA, const T& a,
                       const World& worldB, const T& b) {
    QStringList phrases;
    for (const Property<T>& property : T::properties()) {
        const Field& field = property.field;
        if (names.contains(QString::fromStdString(field.name))) {
            phrases.append(
                phrase.arg(fieldTitle(field), propertyText(worldA, property, a), propertyText(worldB, property, b)));
        }
    }
    return phrases.join("; ");
}

QString sentence(const QString& title, const QString& what) {
    return Text::tr("%1: %2.").arg(title, what);
}

QString changePhrase() {
    return Text::tr("%1 from %2 to %3");
}

/// One of the two may be null.
template <typename T>
QString itemChange(const Subject& subject, const World& before, const T* old, const World& after, const T* now) {
    if (!old || !now) {
        return now ? Text::tr("added") : Text::tr("removed");
    }
    return propertiesText(changePhrase(), subject.properties, before, *old, after, *now);
}

QString objectChange(const World& before, const World& after, const Subject& subject) {
    const ObjectId id = subject.object;
    const World& holder = after.contains(id) ? after : before;
    QString what;
    holder.visitObject(id, [&]<typename T>(const T& /*object*/) {
        what = itemChange(subject, before, before.find<T>(id), after, after.find<T>(id));
    });
    return sentence(titleOf(holder, id), what);
}

/// `mine` is null if this side has deleted it.
template <typename T>
QString itemConflict(const World& world, const QStringList& properties, const T* mine, const QJsonObject& side) {
    if (side.isEmpty()) {
        return Text::tr("I changed it, and they deleted it");
    }
    if (!mine) {
        return Text::tr("I deleted it, and they changed it");
    }
    const Result<T> theirs = readProperties<T>(side);
    if (!theirs || properties.empty()) {
        return Text::tr("both sides changed it");
    }
    return propertiesText(Text::tr("%1 is %2 in mine and %3 in theirs"), properties, world, *mine, world, *theirs);
}

QString cellsConflict(const World& world, const Conflict& conflict) {
    const Region& cells = conflict.subject.cells;
    QString text = sentence(cellsTitle(cells), Text::tr("both sides built here"));
    World taken = world;
    if (applySide(taken, conflict.subject, conflict.theirs)) {
        if (const QStringList changes = describeCells(world, taken, cells); !changes.empty()) {
            text += ' ' + sentence(Text::tr("With theirs"), changes.join("; "));
        }
    }
    return text;
}

QString objectConflict(const World& world, const Conflict& conflict) {
    const Subject& subject = conflict.subject;
    const QJsonObject side = itemOfSide(conflict.theirs);
    QString text = sentence(toText(subject.object), Text::tr("both sides changed it"));
    Kinds::forEach([&]<typename T>() {
        if (const T* mine = world.find<T>(subject.object)) {
            text = sentence(titleOf(world, subject.object), itemConflict(world, subject.properties, mine, side));
        } else if (Result<T> theirs = readProperties<T>(side); theirs && side["type"] == T::word) {
            World holder(1, 1);
            theirs->id = subject.object;
            const QString title = titleOf(holder, holder.put(*theirs));
            text = sentence(title, itemConflict<T>(world, subject.properties, nullptr, side));
        }
    });
    return text;
}

} // namespace

QString describeChange(const World& before, const World& after, const Subject& subject) {
    switch (subject.kind) {
    case Subject::Kind::Cells:
        return sentence(cellsTitle(subject.cells), describeCells(before, after, subject.cells).join("; "));
    case Subject::Kind::Object:
        return objectChange(before, after, subject);
    case Subject::Kind::Material:
        return sentence(materialTitle(subject.name), itemChange(subject, before, before.findMaterial(subject.name),
                                                                after, after.findMaterial(subject.name)));
    case Subject::Kind::Setting:
        return sentence(Text::tr("World"), propertiesText(changePhrase(), {subject.name}, before, before.settings(),
                                                          after, after.settings()));
    case Subject::Kind::Script:
        break;
    }
    return sentence(Text::tr("Level script"), Text::tr("changed"));
}

QString describeConflict(const World& world, const Conflict& conflict) {
    const Subject& subject = conflict.subject;
    switch (subject.kind) {
    case Subject::Kind::Cells:
        return cellsConflict(world, conflict);
    case Subject::Kind::Object:
        return objectConflict(world, conflict);
    case Subject::Kind::Material:
        return sentence(
            materialTitle(subject.name),
            itemConflict(world, subject.properties, world.findMaterial(subject.name), itemOfSide(conflict.theirs)));
    case Subject::Kind::Setting:
        return sentence(Text::tr("World"),
                        itemConflict(world, {subject.name}, &world.settings(), itemOfSide(conflict.theirs)));
    case Subject::Kind::Script:
        break;
    }
    return sentence(Text::tr("Level script"), Text::tr("both sides changed the same lines"));
}

} // namespace corbel
